//! /etc/ld.so.cache, in which ldconfig lists each library's name and path.

use crate::reader::source::{decode_c_string, read_le_uint};

const OLD_MAGIC: &[u8] = b"ld.so-1.7.0";
const MAGIC: &[u8] = b"glibc-ld.so.cache1.1";
const HEADER_BYTES: usize = 48;
const ENTRY_BYTES: usize = 24;

/// Returns names and paths in the loader's order. An invalid cache is ignored, as the loader does.
pub fn parse(file: &[u8]) -> Vec<(String, String)> {
    // Before glibc 2.32, a table in an older format comes first.
    let start = match file.starts_with(OLD_MAGIC) {
        true => (16 + read_le_uint(file, 12, 4) as usize * 12).next_multiple_of(8),
        false => 0,
    };
    let Some(cache) = file.get(start..).filter(|cache| cache.starts_with(MAGIC)) else {
        return Vec::new();
    };
    let read_string = |entry: &[u8], field| {
        let rest = cache.get(read_le_uint(entry, field, 4) as usize..)?;
        Some(decode_c_string(
            &rest[..rest.len().min(libc::PATH_MAX as usize)],
        ))
    };
    let (entries, _) = (cache.get(HEADER_BYTES..).unwrap_or_default()).as_chunks::<ENTRY_BYTES>();
    (entries.iter().take(read_le_uint(cache, 20, 4) as usize))
        .filter_map(|entry| Some((read_string(entry, 4)?, read_string(entry, 8)?)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build_cache() -> Vec<u8> {
        let mut cache = [MAGIC, &1_u32.to_le_bytes()].concat();
        cache.resize(HEADER_BYTES, 0);
        cache.extend(
            [0x0a03_u32, 77, 72, 0, 0, 0]
                .iter()
                .flat_map(|field| field.to_le_bytes()),
        );
        [&cache, b"/lib/libz.so.1\0".as_slice()].concat()
    }

    #[test]
    fn both_layouts_parse_to_the_same_entries() {
        let expected = [("libz.so.1".to_owned(), "/lib/libz.so.1".to_owned())];
        let old_table = [OLD_MAGIC, &[0], &1_u32.to_le_bytes(), &[0; 16]].concat();
        assert_eq!(parse(&build_cache()), expected);
        assert_eq!(parse(&[old_table, build_cache()].concat()), expected);
    }

    #[test]
    fn a_truncated_cache_has_no_entries() {
        let cache = build_cache();
        for length in 0..HEADER_BYTES + ENTRY_BYTES {
            assert_eq!(parse(&cache[..length]), []);
        }
    }
}
