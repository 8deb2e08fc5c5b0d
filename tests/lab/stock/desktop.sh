# shellcheck shell=bash source-path=SCRIPTDIR
# A PC with one NVIDIA card, its driver and a toolkit.
# shellcheck source=ubuntu.sh
. /.lab/stock/ubuntu.sh

card=/sys/bus/pci/devices/0000:01:00.0
put $card/vendor 0x10de
put $card/class 0x030000
install_nvidia_module "$DRIVER_LABEL"
module nvidia_uvm
node 666 root /dev/nvidia-uvm
put /proc/driver/nvidia/gpus/0000:01:00.0/information "Model: $GPU"
driver needs=/dev/nvidiactl:100 needs=/dev/nvidia0:100 needs=/dev/nvidia-uvm:999
install_nvidia_smi /usr/bin/nvidia-smi "$DRIVER_LABEL" "$GPU"
new_package "nvidia-driver-${DRIVER_LABEL%%.*}" "$DRIVER_LABEL-0ubuntu1"
libcuda "$LIBCUDA_DIR"
library "$LIBCUDA_DIR/libcudadebugger.so.1"
toolkit "$CUDA"
install_nsight_tools target-linux-x64
