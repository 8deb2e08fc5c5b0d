# shellcheck shell=sh disable=SC2154 # src/capture/collector sets the variables
# Runs the task's tool on the self-test's kernel, and prints the tool's stdout and stderr.
in_scratch
# The tools write settings and caches to the home directory.
export HOME="$PWD" CUDA_CACHE_DISABLE=1

compile_kernel() { "$nvcc" "$@" -o program kernel.cu 2>&1; }

# Builds SASS, as the driver may be too old for this nvcc's PTX.
build_program() {
  find_tool nvcc || cannot "${helper_problem:+$helper_problem, and }the target has no nvcc"
  nvcc=$found
  say "$self_test_source" >kernel.cu
  if [ -n "$helper" ]; then output=$("$helper" self-test); else compile_kernel || exit 0; output=$(./program); fi
  case $output in *sm=*) sm=${output##*sm=} ;; *) cannot 'the self-test found no GPU to build for' ;; esac
  compile_kernel "-arch=sm_${sm%%[!0-9]*}" || exit 0
}

if [ "$task" = build ] || [ -z "$helper" ]; then
  build_program
  set -- ./program
else
  # The helper's file is unlinked, so a tool could not open it by its resolved path.
  case $helper in /proc/*) cat "$helper_shared" >program && chmod 700 program && helper=./program ;; esac
  set -- "$helper" self-test --in-process
fi

case $task in
  build) "$@" ;;
  ncu)
    for latest_path in /opt/nvidia/nsight-compute/*/ncu; do :; done
    find_tool ncu "$latest_path" || cannot 'the target has no ncu installed'
    "$found" --clock-control none --metrics sm__cycles_elapsed.max "$@"
    ;;
  nsys)
    for latest_path in /opt/nvidia/nsight-systems*/*/bin/nsys; do :; done
    find_tool nsys "$latest_path" || cannot 'the target has no nsys installed'
    "$found" profile --trace=cuda --sample=none --stats=true --output=trial "$@"
    ;;
  nvprof | nvvp)
    find_tool nvprof || cannot 'the target has no nvprof'
    "$found" "$@"
    ;;
  cuda-gdb | eclipse)
    find_tool cuda-gdb || cannot 'the target has no cuda-gdb installed'
    "$found" -nx -batch -ex 'set cuda break_on_launch application' -ex run -ex continue --args "$@"
    ;;
esac 2>&1
exit 0
