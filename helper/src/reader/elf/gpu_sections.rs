//! The ELF sections in which nvcc stores GPU code.

use goblin::elf::header;
use goblin::elf::program_header::PT_LOAD;
use goblin::elf::section_header::{SHF_ALLOC, SHF_EXECINSTR, SHT_PROGBITS, SHT_RELA};

use super::headers::Elf;
use crate::protocol::{Binary, FileKind, UnitRole};
use crate::reader::collector::Collector;
use crate::reader::source::{Source, read_le_uint};
use crate::reader::{Result, cubin, fatbin};

/// `.nvFatBinSegment` has a record for each container: a magic number, a version and an address.
const WRAPPER_BYTES: usize = 24;
const LINKED_WRAPPER_VERSION: u64 = 2;

impl<'a> Elf<'a> {
    pub fn read_cubin(&self, collector: &mut Collector<'a>) -> Result<Binary> {
        let read_section_prefix = |name: &[u8]| match self.find_sections(name).next() {
            Some(section) => self
                .get_section_content(section)?
                .slice_clamped(0, 4096)
                .read(),
            None => Ok(Default::default()),
        };
        let header = self.source.slice_clamped(0, 64).read()?;
        let role = if self.header.e_type == header::ET_REL {
            UnitRole::Relocatable
        } else {
            UnitRole::WholeProgram
        };
        collector.add_file(
            cubin::parse_image(&header, &read_section_prefix(b".nv.compat")?),
            role,
            self.source,
        );
        collector.toolkit = cubin::parse_toolkit_version(
            &[header, read_section_prefix(b".note.nv.tkinfo")?].concat(),
        );
        Ok(Binary {
            kind: FileKind::Cubin,
            ..Binary::default()
        })
    }

    pub fn read_fatbins(&self, collector: &mut Collector<'a>) -> Result<bool> {
        let mut has_fatbins = false;
        for section in self.find_sections(b"__nv_relfatbin") {
            has_fatbins = true;
            fatbin::visit_containers(
                self.get_section_content(section)?,
                UnitRole::Relocatable,
                |_, container| collector.add_container(container),
            )?;
        }
        let is_object = self.header.e_type == header::ET_REL;
        let links = if has_fatbins || is_object {
            self.find_device_link_addresses()?
        } else {
            Vec::new()
        };
        for section in self.find_sections(b".nv_fatbin") {
            has_fatbins = true;
            fatbin::visit_containers(
                self.get_section_content(section)?,
                UnitRole::WholeProgram,
                |offset, mut container| {
                    // In an object, no address is known yet.
                    let address = if is_object {
                        0
                    } else {
                        section.sh_addr.wrapping_add(offset)
                    };
                    if links.contains(&address) {
                        container.role = UnitRole::Linked;
                    }
                    collector.add_container(container)
                },
            )?;
        }
        collector.uses_runtime |=
            has_fatbins && self.find_sections(b".nvFatBinSegment").next().is_some();
        Ok(has_fatbins)
    }

    /// Returns the addresses of the containers that a device link produced.
    fn find_device_link_addresses(&self) -> Result<Vec<u64>> {
        const MAX_DEVICE_LINKS: usize = 1000;
        let Some(section) = self.find_sections(b".nvFatBinSegment").next() else {
            return Ok(Vec::new());
        };
        let wrappers = self.get_section_content(section)?.read()?;
        let (mut addresses, mut relocated_offsets) = (Vec::new(), Vec::new());
        let links = (wrappers.chunks(WRAPPER_BYTES).enumerate())
            .filter(|(_, wrapper)| read_le_uint(wrapper, 4, 4) == LINKED_WRAPPER_VERSION);
        for (index, wrapper) in links.take(MAX_DEVICE_LINKS) {
            match read_le_uint(wrapper, 8, 8) {
                0 if self.header.e_type != header::ET_REL => {
                    relocated_offsets.push(
                        section
                            .sh_addr
                            .wrapping_add((index * WRAPPER_BYTES + 8) as u64),
                    );
                }
                address => addresses.push(address),
            }
        }
        // lld stores the address only in a relocation: `r_offset`, `r_info` and `r_addend`.
        for table in self
            .sections
            .iter()
            .filter(|section| section.sh_type == SHT_RELA && !relocated_offsets.is_empty())
        {
            for relocation in self.get_section_content(table)?.read()?.chunks(24) {
                if addresses.len() < MAX_DEVICE_LINKS
                    && relocated_offsets
                        .binary_search(&read_le_uint(relocation, 0, 8))
                        .is_ok()
                {
                    addresses.push(read_le_uint(relocation, 16, 8));
                }
            }
        }
        Ok(addresses)
    }

    /// Returns the ranges that may contain embedded GPU code.
    pub fn list_data_ranges(&self) -> Result<Vec<Source<'a>>> {
        const EXCLUDED_SECTIONS: [&[u8]; 4] = [
            b".nv_fatbin",
            b"__nv_relfatbin",
            b".eh_frame",
            b".gcc_except_table",
        ];
        if self.sections.is_empty() {
            let data = self
                .segments
                .iter()
                .filter(|segment| segment.p_type == PT_LOAD);
            return Ok(data
                .map(|segment| {
                    self.source
                        .slice_clamped(segment.p_offset, segment.p_filesz)
                })
                .collect());
        }
        let data = self.sections.iter().filter(|section| {
            section.sh_type == SHT_PROGBITS
                && section.sh_flags as u32 & (SHF_ALLOC | SHF_EXECINSTR) == SHF_ALLOC
                && !EXCLUDED_SECTIONS
                    .iter()
                    .any(|name| self.get_section_name(section).starts_with(name))
        });
        data.map(|section| self.get_section_content(section))
            .collect()
    }
}
