# nvvp and Eclipse connect through JSch, a Java SSH library that lacks current OpenSSH algorithms.
facts:
  tables.jsch:
    description: The default algorithms of each JSch version, strongest first; nvvp 12.9 bundles 0.1.50, and Eclipse 2026-03 bundles 0.1.55
    type: [{version: version, KexAlgorithms: [string], HostKeyAlgorithms: [string], Ciphers: [string], MACs: [string], PubkeyAcceptedAlgorithms: [string]}]
    rows:
      - version: "0.1.50"
        KexAlgorithms: [diffie-hellman-group14-sha1, diffie-hellman-group-exchange-sha1, diffie-hellman-group1-sha1]
        HostKeyAlgorithms: [ssh-rsa]
        Ciphers: [aes128-ctr, aes256-cbc, aes192-cbc, aes128-cbc, 3des-cbc]
        MACs: &macs [hmac-sha2-256, hmac-sha1, hmac-sha1-96, hmac-md5, hmac-md5-96]
        PubkeyAcceptedAlgorithms: [ssh-rsa]
      - version: "0.1.55"
        KexAlgorithms:
          - ecdh-sha2-nistp256
          - ecdh-sha2-nistp384
          - ecdh-sha2-nistp521
          - diffie-hellman-group-exchange-sha256
          - diffie-hellman-group14-sha1
          - diffie-hellman-group-exchange-sha1
          - diffie-hellman-group1-sha1
        HostKeyAlgorithms: &keys [ecdsa-sha2-nistp256, ecdsa-sha2-nistp384, ecdsa-sha2-nistp521, ssh-rsa]
        Ciphers: [aes256-ctr, aes192-ctr, aes128-ctr, aes256-cbc, aes192-cbc, aes128-cbc, 3des-cbc]
        MACs: *macs
        PubkeyAcceptedAlgorithms: *keys
  ssh.jsch_files:
    description: The JSch jar files of nvvp and Eclipse
    lane: quick
    command: |
      for directory in "$cuda_home/libnvvp" "$cuda_home/libnsight" "$HOME/.p2/pool" "$HOME/eclipse" /opt/eclipse; do
        for jar in "$directory"/plugins/com.jcraft.jsch_*.jar; do [ ! -e "$jar" ] || say "$jar"; done
      done
    type: [string]
    listed: false
  ssh.nvvp_jsch:
    description: The JSch version that nvvp bundles
    expr: version(first(this.ssh.jsch_files.filter(jar, jar.contains('/libnvvp/'))).extract(r'jsch_(\d+\.\d+\.\d+)'))
  ssh.eclipse_jsch:
    description: The JSch version that Eclipse bundles
    expr: version(first(this.ssh.jsch_files.filter(jar, !jar.contains('/libnvvp/'))).extract(r'jsch_(\d+\.\d+\.\d+)'))
  ssh.nvvp_gaps:
    description: The sshd algorithm lists that have no entry in common with nvvp's JSch
    builtin: sshd_algorithm_gaps
    inputs:
      dump: this.ssh.dump
      client: "host.ssh.nvvp_jsch == '0.1.50' ? first(tables.jsch) : last(tables.jsch)"
    type: &gaps [{keyword: string, source: string, is_default: bool, add: string, lacks_key: bool}]
    listed: false
  ssh.eclipse_gaps:
    description: The sshd algorithm lists that have no entry in common with Eclipse's JSch
    builtin: sshd_algorithm_gaps
    inputs:
      dump: this.ssh.dump
      client: "host.ssh.eclipse_jsch == '0.1.50' ? first(tables.jsch) : last(tables.jsch)"
    type: *gaps
    listed: false
