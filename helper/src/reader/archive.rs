//! Static libraries. The members' GPU code is collected together, as a link would combine it.

use goblin::archive::{Member, SIZEOF_HEADER, SIZEOF_MAGIC};
use goblin::elf::header::ELFMAG;

use super::collector::Collector;
use super::source::{Source, decode_c_string};
use super::{ReadOptions, Result, elf};
use crate::protocol::{Binary, FileKind, ReadError};

pub fn read<'a>(
    source: Source<'a>,
    options: &ReadOptions,
    collector: &mut Collector<'a>,
) -> Result<Binary> {
    let mut cpu = None;
    let mut long_names = source.slice_clamped(0, 0);
    let mut offset = SIZEOF_MAGIC as u64;
    while offset < source.length {
        let header = source
            .slice(offset, SIZEOF_HEADER as u64, "an archive member's header")?
            .read()?;
        let member = (Member::parse(&header, &mut 0)
            .ok()
            .filter(|_| header.ends_with(b"`\n")))
        .ok_or_else(|| ReadError::from_corruption("an archive member's header is not valid"))?;
        offset += SIZEOF_HEADER as u64;
        let content = source.slice(offset, member.size() as u64, "an archive member")?;
        offset += content.length.next_multiple_of(2);

        let name = member.raw_name().trim_end();
        if name == "//" {
            long_names = content;
        } else if *content.slice_clamped(0, 4).read()? == *ELFMAG {
            let name = match name.strip_prefix('/').and_then(|index| index.parse().ok()) {
                Some(index) => decode_c_string(&long_names.slice_clamped(index, 256).read()?),
                None => name.to_owned(),
            };
            collector.member = name
                .split('\n')
                .next()
                .map(|name| name.trim_end_matches('/').to_owned());
            let member_cpu = elf::read(content, options, collector)?.cpu;
            if let (Some(first), Some(other)) = (cpu, member_cpu)
                && first != other
            {
                return Err(ReadError::Corrupt(format!(
                    "mixes objects for {first} and {other}"
                )));
            }
            cpu = cpu.or(member_cpu);
        }
    }
    if cpu.is_none() {
        return Err(ReadError::NotBinary(
            "is an archive with no ELF object in it".into(),
        ));
    }
    Ok(Binary {
        kind: FileKind::Archive,
        cpu,
        ..Binary::default()
    })
}
