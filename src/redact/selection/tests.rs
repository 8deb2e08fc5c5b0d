use super::*;

/// Returns the selected output of the probe `name`, given the output of `other_probes`.
fn select_with(name: &str, output: &str, other_probes: &[(&str, &str)]) -> String {
    let probes = (other_probes.iter())
        .map(|(name, output)| (format!("target.{name}"), Probe::from_stdout(output)));
    let capture = Capture {
        probes: probes.collect(),
        ..Capture::default()
    };
    let probe = Probe::from_stdout(output);
    String::from_utf8_lossy(&select_output(&capture, &format!("target.{name}"), &probe))
        .into_owned()
}

#[track_caller]
fn assert_selected(name: &str, output: &str, expected: &str) {
    assert_eq!(select_with(name, output, &[]), expected);
}

#[test]
fn daemon_json_keeps_only_named_values() {
    assert_selected(
        probe::DOCKER_DAEMON_FILE,
        r#"{"labels": ["site=acme"], "runtimes": {"nvidia": {"path": "/bin/nv", "args": ["acme"]}},
            "log-opts": {"acme": 4711}, "default-runtime": "nvidia", "iptables": false}"#,
        r#"{"labels": ["[omitted]"], "runtimes": {"nvidia": {"path": "/bin/nv", "args": ["[omitted]"]}},
            "log-opts": {"[omitted]": 0}, "default-runtime": "nvidia", "iptables": false}"#,
    );
}

#[test]
fn an_invalid_daemon_json_keeps_the_line_of_its_error_and_no_private_text() {
    for text in [
        "{\"labels\": [\"acme\"]\n\"debug\": true}",
        "{\n// acme's board\n\"debug\": true}",
        "{\"debug\": true,\n\"labels\": [\"acme\\q\"]}",
        "{\n\"data-root\": \"/ssd, \"labels\": [\"acme\"]}",
        "{\n'labels': ['acme']}",
    ] {
        let selected = select_with(probe::DOCKER_DAEMON_FILE, text, &[]);
        let error = serde_json::from_str::<serde_json::Value>(&selected).unwrap_err();
        assert!(
            error.line() == 2 && !selected.contains("acme"),
            "{selected}"
        );
    }
}

#[test]
fn private_images_keep_only_their_release() {
    assert_selected(
        probe::CONTAINER_IMAGES,
        "image dustynv/ollama:r36.4.0\nimage reg:5000/acme/nav:acme-r35.4.1\nimage acme/l4t-nav:35.1.0\nimage acme:beta\nanswered\n",
        "image dustynv/ollama:r36.4.0\nimage private-1:r35.4.1\nimage private-2-l4t:35.1.0\nimage private-3:omitted\nanswered\n",
    );
}

#[test]
fn package_lists_keep_only_the_nvidia_stack() {
    assert_selected(
        probe::APT_HISTORY,
        "Start-Date: 1\nCommandline: apt install acme-nav\nInstall: acme-nav:arm64 (1.0)\n\n\
         Start-Date: 2\nCommandline: /usr/bin/apt-get -o A=b install ./acme.deb tensorrt\n\
         Install: acme-cuda:arm64 (1.0), libnvinfer10:arm64 (10.3, automatic), acme:all (2)\nRemove: acme:all (1)\n",
        "Start-Date: 2\nCommandline: apt-get install tensorrt\nInstall: libnvinfer10:arm64 (10.3, automatic)\n",
    );
    assert_selected(
        probe::PACKAGE_LIST,
        "ii  acme-cuda-nav 1\nii  python3-libnvinfer 10\n",
        "ii  python3-libnvinfer 10\n",
    );
    assert_selected(
        probe::LOADER_CACHE,
        "\tlibacme.so (libc6) => /lib/libacme.so\n\tlibcuda.so.1 (libc6) => /lib/libcuda.so.1\n",
        "\tlibcuda.so.1 (libc6) => /lib/libcuda.so.1\n",
    );
    assert_selected(
        probe::APT_SOURCES,
        "/a.list # acme\n/a.list deb URL r36.4 main # acme\n",
        "/a.list deb URL r36.4 main\n",
    );
}

#[test]
fn boot_entries_lose_comments_menus_and_unknown_option_values() {
    assert_selected(
        probe::BOOT_ENTRIES,
        "# acme\nMENU TITLE acme\nLABEL primary\n  APPEND ${cbootargs} root=/dev/sda1 site=\"acme lab\" quiet loglevel=4 # acme\n",
        "LABEL primary\n  APPEND ${cbootargs} root=/dev/sda1 site=[omitted] quiet loglevel=4\n",
    );
}

#[test]
fn mounts_keep_what_the_checks_examine() {
    let mounts = "/dev/root / ext4 ro,errors=remount-ro 0 0\nnas:/acme /data/tmp nfs rw,noexec,addr=nas 0 0\n\
                  //nas/acme /mnt/acme cifs rw,username=ines 0 0\n/dev/sda1 /media/acme ext4 rw 0 0\n";
    assert_eq!(
        select_with(
            probe::MOUNTS,
            mounts,
            &[(probe::PROFILER_TEMP, "real=/data/tmp/nsys")]
        ),
        "/dev/root / ext4 ro,errors=remount-ro 0 0\n[omitted] /data/tmp nfs rw,noexec 0 0\n/dev/sda1 /[omitted] ext4 rw 0 0\n"
    );
}

#[test]
fn groups_lose_other_accounts() {
    let groups = "video:x:44:omar,ines\nsudo:x:27:omar\nacme:x:1002:omar\n";
    assert_eq!(
        select_with(
            probe::GROUP_FILE,
            groups,
            &[(probe::ID_OUTPUT, "uid=1000(ines) gid=1000(ines)")]
        ),
        "video:x:44:ines\nsudo:x:27:\n"
    );
}

#[test]
fn the_kernel_log_keeps_hardware_and_faults_without_device_names() {
    let unchanged = [
        "Booting Linux on physical CPU 0x0",
        "Any message of a built-in driver",
        "Freeing unused kernel memory: 7680K",
        "nvgpu: 17000000.gpu ga10b_pmu_isr:42 [ERR] pmu halted",
        "some-sensor 9-0010: probed",
        "some_module: transfer failed",
        "usb usb1: SerialNumber: 3610000.usb",
        "input: gpio-keys as /devices/platform/gpio-keys/input/input0",
        "Call trace:",
        " some_function+0x10/0x20",
        "systemd[1]: nvpmodel.service: Failed with result 'exit-code'.",
    ];
    let changed = [
        (
            "systemd[1]: /etc/a.service:7: Invalid environment assignment, ignoring: tail",
            "systemd[1]: [omitted]",
        ),
        (
            "systemd[1]: Started Customer Tunnel.",
            "systemd[1]: [omitted]",
        ),
        (
            "RTW: rtw_select: candidate: Lab Net(12:34:56:78:9a:be, ch:6)",
            "RTW: rtw_select: candidate: [omitted](12:34:56:78:9a:be, ch:6)",
        ),
        (
            "Kernel command line: ip=::::rover:eth0 rw",
            "Kernel command line: ip=::::[omitted]:eth0 rw",
        ),
        (
            "usb 1-2: Product: Ines's phone",
            "usb 1-2: Product: [omitted]",
        ),
        (
            "input: Ines's keys as /devices/virtual/misc/uhid/input5",
            "input: [omitted] as /devices/virtual/misc/uhid/input5",
        ),
        (
            "sony 0005:054C:09CC.0001: input,hidraw0: BLUETOOTH HID v81.00 Gamepad [Ines's pad] on hci0",
            "sony 0005:054C:09CC.0001: input,hidraw0: BLUETOOTH HID v81.00 Gamepad [[omitted]] on hci0",
        ),
        (
            r#"audit: type=1400 apparmor="DENIED" profile="acme" name="/dev/nvmap" comm="acme""#,
            r#"audit: type=1400 apparmor="DENIED" name="/dev/nvmap""#,
        ),
        (
            "Bluetooth: hci0: paired with 'Ines's pad'",
            "Bluetooth: hci0: paired with '[omitted]'",
        ),
        ("CIFS: VFS: mount of acme failed", OMITTED),
        ("[UFW BLOCK] IN=eth0 OUT= SRC=10.0.0.5", OMITTED),
        ("acme-agent[812]: error in mission 7", OMITTED),
        ("acme_lidar: licensed to Acme", OMITTED),
    ];
    let (log, expected): (String, String) = (unchanged.map(|line| (line, line)).into_iter())
        .chain(changed)
        .map(|(line, selected)| {
            (
                format!("[    1.5] {line}\n"),
                format!("[    1.5] {selected}\n"),
            )
        })
        .unzip();
    assert_selected(probe::KERNEL_LOG, &log, &expected);
}
