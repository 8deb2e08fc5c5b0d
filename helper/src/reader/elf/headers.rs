//! An ELF file's header, segments and sections.
//!
//! goblin parses each table separately, since the whole file may be a gigabyte.

use goblin::container::Ctx;
use goblin::elf::program_header::PT_LOAD;
use goblin::elf::section_header::SHN_XINDEX;
use goblin::elf::{Header, ProgramHeader, SectionHeader};

use crate::protocol::ReadError;
use crate::reader::Result;
use crate::reader::source::{Source, truncate_at_nul};

pub struct Elf<'a> {
    pub source: Source<'a>,
    pub header: Header,
    pub context: Ctx,
    pub segments: Vec<ProgramHeader>,
    pub sections: Vec<SectionHeader>,
    names: Vec<u8>,
}

impl<'a> Elf<'a> {
    pub fn new(source: Source<'a>) -> Result<Self> {
        let to_header_error = |_| ReadError::from_corruption("its ELF header is not valid");
        let to_table_error =
            |_| ReadError::from_corruption("its program or section header table is not valid");
        let start = source.slice(0, 64, "the ELF header")?.read()?;
        let header = goblin::elf::Elf::parse_header(&start).map_err(to_header_error)?;
        let context = Ctx::new(
            header.container().map_err(to_header_error)?,
            header.endianness().map_err(to_header_error)?,
        );

        let count = usize::from(header.e_phnum);
        let length = (count * ProgramHeader::size(context)) as u64;
        let table = source.slice(header.e_phoff, length, "the program header table")?;
        let segments =
            ProgramHeader::parse(&table.read()?, 0, count, context).map_err(to_table_error)?;
        for segment in segments
            .iter()
            .filter(|segment| segment.p_type == PT_LOAD && segment.p_filesz > 0)
        {
            source.slice(segment.p_offset, segment.p_filesz, "a segment")?;
        }

        let mut elf = Self {
            source,
            header,
            context,
            segments,
            sections: Vec::new(),
            names: Vec::new(),
        };
        if header.e_shoff == 0 {
            return Ok(elf);
        }
        let read_sections = |count: u64| {
            let length = count.saturating_mul(SectionHeader::size(context) as u64);
            let table = source.slice(header.e_shoff, length, "the section header table")?;
            SectionHeader::parse_from(&table.read()?, 0, count as usize, context)
                .map_err(to_table_error)
        };
        // Section 0 stores the counts that overflow the ELF header's fields.
        elf.sections = match header.e_shnum {
            0 => read_sections(read_sections(1)?[0].sh_size.max(1))?,
            count => read_sections(count.into())?,
        };
        let index = match u32::from(header.e_shstrndx) {
            SHN_XINDEX => elf.sections[0].sh_link,
            index => index,
        };
        let names = elf.sections.get(index as usize);
        let names = elf
            .get_section_content(
                names.ok_or_else(|| ReadError::from_corruption("it has no section name table"))?,
            )?
            .read()?;
        if !names.starts_with(&[0])
            || elf
                .sections
                .iter()
                .any(|section| section.sh_name >= names.len())
        {
            return Err(ReadError::from_corruption(
                "its section name table is not valid",
            ));
        }
        elf.names = names.into_owned();
        Ok(elf)
    }

    pub fn get_section_name(&self, section: &SectionHeader) -> &[u8] {
        const MAX_SECTION_NAME_BYTES: usize = 32;
        let name = &self.names[section.sh_name..];
        truncate_at_nul(&name[..name.len().min(MAX_SECTION_NAME_BYTES)])
    }

    pub fn find_sections(&self, name: &[u8]) -> impl Iterator<Item = &SectionHeader> {
        self.sections
            .iter()
            .filter(move |section| self.get_section_name(section) == name)
    }

    pub fn get_section_content(&self, section: &SectionHeader) -> Result<Source<'a>> {
        self.source
            .slice(section.sh_offset, section.sh_size, "a section")
    }
}
