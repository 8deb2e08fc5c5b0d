#!/bin/sh
# Builds the files of more-verdicts.tsv into OUT, from toolkits in TOOLKITS/cudaX.Y, as made by
#   micromamba create -p TOOLKITS/cudaX.Y -c conda-forge cuda-nvcc-impl=X.Y cuda-cudart-static=X.Y
# Each program prints its CUDA error code. For a cubin, fatbin or PTX file, run `load FILE`.
# usage: build.sh TOOLKITS OUT
# shellcheck disable=SC2086 # flags are lists of arguments
set -eu
toolkits=$(realpath "$1") out=$(realpath "$2") sources=$(realpath "$(dirname "$0")/sources")
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
cd "$temporary_directory"
cp "$sources"/* .

nvcc() {
  home=$toolkits/cuda$version
  "$home/bin/nvcc" -ccbin g++ -Wno-deprecated-gpu-targets -I"$home/targets/x86_64-linux/include" \
    -L"$home/targets/x86_64-linux/lib" "$@"
}
print_sass_flag() { echo "-gencode arch=compute_$1,code=sm_$1"; }
print_ptx_flag() { echo "-gencode arch=compute_$1,code=compute_$1"; }
print_lto_flag() { echo "-gencode arch=compute_$1,code=lto_$1"; }

# NAME FLAGS
build_one_unit() { nvcc -cudart shared $2 add.cu -o "$out/x86_64-cuda$version-$1"; }
# NAME FLAGS SECOND-SOURCE ITS-FLAGS LINK-FLAGS
build_two_units() {
  nvcc -c -DSECOND_UNIT $2 add.cu -o first.o
  nvcc -c $4 "$3.cu" -o second.o
  nvcc -cudart shared $5 first.o second.o -o "$out/x86_64-cuda$version-$1"
}
# NAME.KIND FLAGS: the image alone, and a program that embeds it
build_image() {
  file=$out/cuda$version-$1
  nvcc "-${1##*.}" $2 add.cu -o "$file"
  gcc -O -s -DIMAGE="\"$file\"" load.c -o "$out/x86_64-cuda$version-embedded-${1%.*}-${1##*.}"
}

gcc -O -DIMAGE=\"add.cu\" load.c -o "$out/load"
for version in 12.0 12.4 12.6 12.8 13.1; do
  build_one_unit default ''
  build_one_unit sass86 "$(print_sass_flag 86)"
  build_one_unit lineinfo-sass90a-ptx90a '-lineinfo -arch=sm_90a'
  build_one_unit rdc-sass86-ptx86 '-rdc=true -arch=sm_86'
  build_one_unit rdc-sass86 "-rdc=true $(print_sass_flag 86)"
  build_two_units stub75-sass90 "$(print_sass_flag 90)" second "$(print_sass_flag 90)" -arch=sm_75
done
for version in 12.6 13.0 13.1; do
  build_two_units stub90-sass80 "$(print_sass_flag 80)" second "$(print_sass_flag 80)" -arch=sm_90
  build_two_units hostonly-sass80 "$(print_sass_flag 90)" host_only "$(print_sass_flag 80)" ''
  build_two_units hostonly-debug-ptx80 "$(print_sass_flag 90)" host_only "-G $(print_ptx_flag 80)" ''
  build_two_units rdc-ptx80-and-sass80 '-rdc=true -arch=sm_80' second "-rdc=true $(print_sass_flag 80)" -arch=sm_80
  build_two_units rdc-ptx80-and-hostonly '-rdc=true -arch=sm_80' host_only "-rdc=true $(print_sass_flag 80)" -arch=sm_80
  build_two_units rdc-sass90-linked80 "-rdc=true $(print_sass_flag 80) $(print_sass_flag 90)" second "-rdc=true $(print_sass_flag 80) $(print_sass_flag 90)" -arch=sm_80
  build_two_units rdc-mixed-linked80 '-rdc=true -arch=sm_80' second "-rdc=true $(print_sass_flag 80) $(print_sass_flag 90)" -arch=sm_80
  build_two_units rdc-ptx80-linked90 "-rdc=true $(print_ptx_flag 80)" second "-rdc=true $(print_ptx_flag 80)" -arch=sm_90
  build_two_units rdc-sass90-and-ptx80-linked90 "-rdc=true $(print_sass_flag 90)" second "-rdc=true $(print_ptx_flag 80)" -arch=sm_90
  build_two_units rdc-ptx80-whole-sass87 '-rdc=true -arch=sm_80' second "$(print_sass_flag 87)" -arch=sm_80
  build_two_units rdc-sass90-whole-ptx75 "-rdc=true $(print_sass_flag 90)" second "$(print_ptx_flag 75)" -arch=sm_90
  build_two_units lto80-linked80 "-dc $(print_lto_flag 80)" second "-dc $(print_lto_flag 80)" '-dlto -arch=sm_80'
  build_two_units lto80-linked90 "-dc $(print_lto_flag 80)" second "-dc $(print_lto_flag 80)" '-dlto -arch=sm_90'
  build_one_unit ptx90a "$(print_ptx_flag 90a)"
  build_one_unit compressall-debug-sass80 "-G -Xfatbin -compress-all $(print_sass_flag 80)"
  build_image sass90.cubin -arch=sm_90
  build_image sass80.cubin -arch=sm_80
  build_image ptx80.ptx -arch=sm_80
  build_image sass80-ptx80.fatbin -arch=sm_80
  build_image sass87.fatbin "$(print_sass_flag 87)"
done
version=12.6
build_two_units nested-ptx80 '-rdc=true -arch=sm_80' nested '-rdc=true -arch=sm_80' -arch=sm_80
build_two_units lld-rdc-sass80-ptx80 '-rdc=true -arch=sm_80' second '-rdc=true -arch=sm_80' '-arch=sm_80 -Xcompiler -fuse-ld=lld'
version=13.0
build_one_unit ptx100f "$(print_ptx_flag 100f)"
build_one_unit all -arch=all
build_image ptx100.ptx -arch=sm_100
