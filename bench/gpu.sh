#!/bin/bash
# `run` on this machine's real GPU, beside the least that a CUDA program does.
set -eu
cd "$(dirname "$0")/.."
# shellcheck source=bench/measure.sh
. bench/measure.sh

if ! command -v nvcc >/dev/null || ! nvidia-smi -L >/dev/null 2>&1; then
  report_skipped 'the GPU benchmark, which needs nvcc and an NVIDIA GPU'
  exit
fi
nvcc -arch=native -o "$WORK/vector_add" kernels/vector_add.cu
"$WORK/vector_add" | grep -qx result=pass
ROUNDS=11 compare "\`run\` on a real GPU" "$JETSON_DOCTOR run" 'vector_add.cu, built for that GPU' "$WORK/vector_add"
