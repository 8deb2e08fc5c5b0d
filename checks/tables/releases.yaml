facts:
  tables.releases:
    description: The JetPack and stock CUDA version of each L4T release; the first matching row applies
    type: [{l4t: version, jetpack: version, cuda: version}]
    rows:
      - {l4t: "28.1", jetpack: "3.1", cuda: "8.0"}
      - {l4t: "28.2.1", jetpack: "3.3", cuda: "9.0"}
      - {l4t: "28.2", jetpack: "3.2", cuda: "9.0"}
      - {l4t: "28.3", jetpack: "3.3", cuda: "9.0"}
      - {l4t: "28.4", jetpack: "3.3.3", cuda: "9.0"}
      - {l4t: "31.1", jetpack: "4.1.1", cuda: "10.0"}
      - {l4t: "32.1", jetpack: "4.2", cuda: "10.0"}
      - {l4t: "32.2.0", jetpack: "4.2.1", cuda: "10.0"}
      - {l4t: "32.2.1", jetpack: "4.2.2", cuda: "10.0"}
      - {l4t: "32.2.3", jetpack: "4.2.3", cuda: "10.0"}
      - {l4t: "32.3.1", jetpack: "4.3", cuda: "10.0"}
      - {l4t: "32.4.2", jetpack: "4.4", cuda: "10.2"}
      - {l4t: "32.4.3", jetpack: "4.4", cuda: "10.2"}
      - {l4t: "32.4.4", jetpack: "4.4.1", cuda: "10.2"}
      - {l4t: "32.5.0", jetpack: "4.5", cuda: "10.2"}
      - {l4t: "32.5", jetpack: "4.5.1", cuda: "10.2"}
      - {l4t: "32.6.1", jetpack: "4.6", cuda: "10.2"}
      - {l4t: "32.7.1", jetpack: "4.6.1", cuda: "10.2"}
      - {l4t: "32.7.2", jetpack: "4.6.2", cuda: "10.2"}
      - {l4t: "32.7.3", jetpack: "4.6.3", cuda: "10.2"}
      - {l4t: "32.7.4", jetpack: "4.6.4", cuda: "10.2"}
      - {l4t: "32.7.5", jetpack: "4.6.5", cuda: "10.2"}
      - {l4t: "32.7.6", jetpack: "4.6.6", cuda: "10.2"}
      - {l4t: "34.1.0", jetpack: "5.0", cuda: "11.4"}
      - {l4t: "34.1.1", jetpack: "5.0.1", cuda: "11.4"}
      - {l4t: "35.1", jetpack: "5.0.2", cuda: "11.4"}
      - {l4t: "35.2.1", jetpack: "5.1", cuda: "11.4"}
      - {l4t: "35.3.1", jetpack: "5.1.1", cuda: "11.4"}
      - {l4t: "35.4.1", jetpack: "5.1.2", cuda: "11.4"}
      - {l4t: "35.5", jetpack: "5.1.3", cuda: "11.4"}
      - {l4t: "35.6.0", jetpack: "5.1.4", cuda: "11.4"}
      - {l4t: "35.6.1", jetpack: "5.1.5", cuda: "11.4"}
      - {l4t: "35.6.2", jetpack: "5.1.5", cuda: "11.4"}
      - {l4t: "35.6.3", jetpack: "5.1.5", cuda: "11.4"}
      - {l4t: "35.6.4", jetpack: "5.1.6", cuda: "11.4"}
      # NVIDIA's package index has nvidia-jetpack 5.1.6 for this release. Other sources differ.
      - {l4t: "35.6.5", jetpack: "5.1.6", cuda: "11.4"}
      - {l4t: "35.7.0", jetpack: "5.1.8", cuda: "11.4"}
      - {l4t: "36.2", jetpack: "6.0", cuda: "12.2"}
      - {l4t: "36.3", jetpack: "6.0", cuda: "12.2"}
      - {l4t: "36.4.0", jetpack: "6.1", cuda: "12.6"}
      - {l4t: "36.4.2", jetpack: "6.1", cuda: "12.6"}
      - {l4t: "36.4.3", jetpack: "6.2", cuda: "12.6"}
      - {l4t: "36.4.4", jetpack: "6.2.1", cuda: "12.6"}
      - {l4t: "36.4.7", jetpack: "6.2.1", cuda: "12.6"}
      - {l4t: "36.5.0", jetpack: "6.2.2", cuda: "12.6"}
      - {l4t: "36.5.1", jetpack: "6.2.2", cuda: "12.6"}
      - {l4t: "36.5.2", jetpack: "6.2.3", cuda: "12.6"}
      - {l4t: "38.2", jetpack: "7.0", cuda: "13.0"}
      - {l4t: "38.4", jetpack: "7.1", cuda: "13.0"}
      - {l4t: "39.2.0", jetpack: "7.2", cuda: "13.2"}
      - {l4t: "39.2.1", jetpack: "7.2.1", cuda: "13.2"}
      - {l4t: "39.2.2", jetpack: "7.2.2", cuda: "13.2"}
  # Source: https://docs.nvidia.com/cuda/cuda-for-tegra-appnote
  tables.upgrades:
    description: The toolkits for which each JetPack version has a cuda-compat package
    type: [{jetpack: version, toolkits: [version]}]
    rows:
      - {jetpack: "5", toolkits: ["11.8", "12.0", "12.1", "12.2"]}
      - {jetpack: "6", toolkits: ["12.4", "12.5", "12.6", "12.8", "12.9"]}
      - {jetpack: "7.2", toolkits: ["13.3", "13.4"]}
