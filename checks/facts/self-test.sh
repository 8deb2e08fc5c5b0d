# shellcheck shell=sh disable=SC2154 # src/capture/collector sets the variables
if [ -n "$helper" ]; then
  # shellcheck disable=SC2086 # one argument or none
  output=$("$helper" self-test --deadline "$probe_timeout" $no_gpu 2>&1)
  case $output in
    *result=*) say "$output" && exit ;;
    *) helper_problem="the helper did not start (${output:-no message})" ;;
  esac
fi
[ -z "$no_gpu" ] || cannot "$helper_problem"
find_tool nvcc || cannot "$helper_problem, and the target has no nvcc to build the self-test"
in_scratch
say "$self_test_source" >vector_add.cu
# Oldest first: the driver compiles this PTX for any later GPU, and CUDA 13 starts at 75.
for arch in 53 75; do
  output=$("$found" -arch=compute_$arch -o vector_add vector_add.cu 2>&1) && break
done || cannot "$helper_problem, and nvcc could not build the self-test: $output"
# Half of the timeout, since compiling has used part of it.
export CUDA_CACHE_DISABLE=1
run_with_timeout $((probe_timeout / 2 + 1)) ./vector_add
status=$?
case $status in
  137) say 'step=run' && say 'result=hung' ;;
  129 | 13?) say 'step=run' && say "detail=signal $((status - 128))" && say 'result=crashed' ;;
esac
