facts:
  # Sources: https://github.com/anduril/jetpack-nixos and https://github.com/OE4T/meta-tegra
  tables.profilers:
    description: The profiler packages of each L4T release; `newest_nsys` is absent where the release may still get a newer one
    type: [{l4t: version, newest_nsys: version, nsys_package: string, ncu_package: string, graphics: bool}]
    rows:
      - {l4t: "32", newest_nsys: "2021.5", nsys_package: "nsight-systems-cli-*"}
      - {l4t: "35", newest_nsys: "2024.5", nsys_package: nvidia-nsight-sys, ncu_package: nsight-compute-2022.2.1, graphics: true}
      - {l4t: "36.2", newest_nsys: "2024.5", nsys_package: nvidia-nsight-systems, ncu_package: nsight-compute-2023.2.2, graphics: true}
      - {l4t: "36.3", newest_nsys: "2024.5", nsys_package: nvidia-nsight-systems, ncu_package: nsight-compute-2023.2.2, graphics: true}
      - {l4t: "36.4", newest_nsys: "2024.5", nsys_package: nvidia-nsight-systems, ncu_package: nsight-compute-2024.3.1, graphics: true}
      - {l4t: "36.5.0", newest_nsys: "2024.5", nsys_package: nvidia-nsight-systems, ncu_package: nsight-compute-2024.3.1, graphics: true}
      - {l4t: "36", nsys_package: nvidia-nsight-systems, ncu_package: cuda-nsight-compute-12-6, graphics: true}
      - {l4t: "38", newest_nsys: "2025.6", nsys_package: nvidia-nsight-systems, ncu_package: nsight-compute-2025.3.0}
      - {l4t: "39", nsys_package: nvidia-nsight-systems, ncu_package: cuda-nsight-compute-13-2}
  # Sources: include/crt/host_config.h for the gcc limit, and https://github.com/JuliaGPU/CUDA.jl for the SM range.
  tables.compilers:
    description: The newest gcc and the SM range that nvcc supports, from the toolkit version in `from` until the next row
    type: [{from: version, newest_gcc: int, oldest_sm: int, newest_sm: int}]
    rows:
      - {from: "8.0", newest_gcc: 5, oldest_sm: 20, newest_sm: 62}
      - {from: "9.0", newest_gcc: 6, oldest_sm: 30, newest_sm: 70}
      - {from: "9.2", newest_gcc: 7, oldest_sm: 30, newest_sm: 72}
      - {from: "10.0", newest_gcc: 7, oldest_sm: 30, newest_sm: 75}
      - {from: "10.1", newest_gcc: 8, oldest_sm: 30, newest_sm: 75}
      - {from: "11.0", newest_gcc: 9, oldest_sm: 35, newest_sm: 80}
      - {from: "11.1", newest_gcc: 10, oldest_sm: 35, newest_sm: 86}
      - {from: "11.4", newest_gcc: 11, oldest_sm: 35, newest_sm: 87}
      - {from: "11.8", newest_gcc: 11, oldest_sm: 35, newest_sm: 90}
      - {from: "12.0", newest_gcc: 12, oldest_sm: 50, newest_sm: 90}
      - {from: "12.4", newest_gcc: 13, oldest_sm: 50, newest_sm: 90}
      - {from: "12.8", newest_gcc: 14, oldest_sm: 50, newest_sm: 120}
      - {from: "12.9", newest_gcc: 14, oldest_sm: 50, newest_sm: 121}
      - {from: "13.0", newest_gcc: 15, oldest_sm: 75, newest_sm: 121}
  tables.compilers_reach:
    description: The newest toolkit that tables.compilers is known to describe
    type: version
    rows: "13.3"
