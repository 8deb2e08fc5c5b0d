//! Selects the boot configuration: extlinux.conf, nv_boot_control.conf and the kernel command line.

use itertools::Itertools;

use super::{OMITTED, filter_lines, map_lines, strip_comments};
use crate::redact::word_set::WordSet;

static EXTLINUX_DIRECTIVES: WordSet =
    WordSet::new("timeout default label linux kernel initrd fdt fdtdir fdtoverlays overlays");
/// Options of the kernel and of NVIDIA's bootloaders whose values are kept.
static KERNEL_OPTIONS: WordSet = WordSet::new(
    "root rootfstype rootflags resume init console earlycon fbcon video vt ip nfsroot mem cma vmalloc
     coherent_pool swiotlb iommu hugepagesz default_hugepagesz transparent_hugepage isolcpus nohz nohz_full
     rcu_nocbs irqaffinity preempt mitigations pci pcie_aspm acpi efi security lsm cgroup_enable
     cgroup_disable crashkernel log_buf_len os boot_image section memtype ddr_die debug_uartport
     power_supply earlyprintk touch_id androidboot.presilicon androidboot.serialno boot.slot_suffix
     boot.ratchetvalues modprobe.blacklist module_blacklist systemd.unit",
);
/// Prefixes of such options, most of which are module names.
static KERNEL_OPTION_PREFIXES: WordSet = WordSet::new(
    "tegra nv core_edp_ lut_mem bl_ lp0_ vpr firmware_class. usbcore. usb-storage. sdhci pcie arm-smmu. iommu. cpufreq. cpuidle.",
);

/// Keeps the directives that select a kernel, without comments and menu text.
pub(super) fn select_boot_entries(text: &str) -> String {
    map_lines(&strip_comments(text), |line| {
        let directive = line.split_whitespace().next()?;
        match directive.eq_ignore_ascii_case("append") {
            true => Some(select_kernel_options(line)),
            false => EXTLINUX_DIRECTIVES
                .contains(directive)
                .then(|| line.to_owned()),
        }
    })
}

pub(super) fn select_boot_control(text: &str) -> String {
    filter_lines(text, |line| {
        ["TNSPEC ", "COMPATIBLE_SPEC ", "TEGRA_"]
            .iter()
            .any(|key| line.starts_with(key))
    })
}

/// Keeps the name of each option, and its value if the option is known or the value is a switch or size.
pub(super) fn select_kernel_options(line: &str) -> String {
    // Inside the quotes of a value, a space does not separate options.
    let (mut is_quoted, mut previous) = (false, ' ');
    let is_separator = move |character: char| {
        if character == '"' {
            is_quoted = !is_quoted && previous == '=';
        }
        previous = character;
        character == ' ' && !is_quoted
    };
    let select_option = |option: &str| match option.split_once('=') {
        Some(("ip", value)) => format!("ip={}", omit_host_name(value)),
        Some((name, value)) if !is_public_option(name.trim_start_matches('"'), value) => {
            format!("{name}={OMITTED}")
        }
        _ => option.to_owned(),
    };
    line.split(is_separator).map(select_option).join(" ")
}

/// `value` is `CLIENT:SERVER:GATEWAY:NETMASK:HOST_NAME:DEVICE:...`. The addresses get aliases later.
fn omit_host_name(value: &str) -> String {
    const HOST_NAME_INDEX: usize = 4;
    (value.split(':').enumerate())
        .map(
            |(index, field)| match index == HOST_NAME_INDEX && !field.is_empty() {
                true => OMITTED,
                false => field,
            },
        )
        .join(":")
}

fn is_public_option(name: &str, value: &str) -> bool {
    let number = value
        .trim_start_matches('-')
        .trim_end_matches(['K', 'M', 'G']);
    KERNEL_OPTIONS.contains(name)
        || KERNEL_OPTION_PREFIXES.contains_prefix_of(name)
        || (number.len() <= 3 && number.bytes().all(|byte| byte.is_ascii_digit()))
        || (value.starts_with("0x") && value.len() <= 10)
        || matches!(value, "on" | "off" | "true" | "false" | "Y" | "N")
}
