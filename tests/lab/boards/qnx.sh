# shellcheck shell=bash disable=SC2034
STOCK=qnx HOST=sim-drive MACHINE=aarch64 KERNEL=7.0.4 CUDA=10.2.244 LOGIN=root LOGIN_HOME=/root
# These only select a base layer. The stock setup removes glibc.
GLIBC=2.27 GLIBCXX=3.4.25
