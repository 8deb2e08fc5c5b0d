#!/bin/bash
# `inspect` beside `cuobjdump -lelf -lptx`, on inputs from PyPI that are kept in $INPUTS.
#
# cuobjdump takes neither a wheel nor a directory, so it gets each shared library in them, and a wheel's
# decompression counts towards its time.
set -eu
cd "$(dirname "$0")/.."
# shellcheck source=bench/measure.sh
. bench/measure.sh
INPUTS=${INPUTS:-target/bench-inputs}
CUOBJDUMP=${CUOBJDUMP:-$(command -v cuobjdump || :)}
ROUNDS=5

if [ -z "$CUOBJDUMP" ]; then
  report_skipped 'the comparison with cuobjdump. Put version 12 on PATH, or name it in CUOBJDUMP'
  exit
fi
if [ ! -d "$INPUTS/site-packages" ]; then
  pip download -q --no-deps --only-binary :all: --platform manylinux2014_aarch64 --python-version 3.8 --dest "$INPUTS" cupy-cuda11x==12.3.0
  pip install -q --target "$INPUTS/site-packages" torch==2.7.1 torchvision cupy-cuda12x nvmath-python
fi
if [ ! -f "$INPUTS/libcublasLt.so.12" ]; then
  pip install -q --no-deps --target "$WORK/cublas" 'nvidia-cublas-cu12==12.9.*'
  mv "$WORK/cublas/nvidia/cublas/lib/libcublasLt.so.12" "$INPUTS"
fi

compare_with_cuobjdump() { # what input peer-command
  compare "\`inspect\`, $1 of $(du -shL --apparent-size --si "$2" | cut -f 1)B" "$JETSON_DOCTOR inspect $2 --sm 90 --driver 13.0" cuobjdump "$3"
}
format_cuobjdump_loop() { echo "find $1 -type f -name '*.so*' -exec $CUOBJDUMP -lelf -lptx {} ';'"; }

program=tests/binaries/bin/aarch64-cuda12.6-sass87-ptx87
library=$INPUTS/libcublasLt.so.12
wheel=$(echo "$INPUTS"/cupy_cuda11x-*.whl)
compare_with_cuobjdump 'a program' $program "$CUOBJDUMP -lelf -lptx $program"
compare_with_cuobjdump libcublasLt.so.12 "$library" "$CUOBJDUMP -lelf -lptx $library"
ROUNDS=3 compare_with_cuobjdump "CuPy's JetPack 5 wheel" "$wheel" "unzip -qo $wheel '*.so*' -d $WORK/wheel && $(format_cuobjdump_loop "$WORK/wheel")"
ROUNDS=1 compare_with_cuobjdump site-packages "$INPUTS/site-packages" "$(format_cuobjdump_loop "$INPUTS/site-packages")"
