//! ELF symbol versions, such as `GLIBCXX_3.4.29`.

use crate::version::Version;

/// Splits `GLIBCXX_3.4.29` into `GLIBCXX_` and 3.4.29.
pub fn split_symbol_version(name: &str) -> Option<(&str, Version)> {
    let (prefix, number) = name.split_at(name.rfind('_')? + 1);
    Some((prefix, Version::parse(number)?))
}

/// Returns the newest of `names`. A name without a number, such as `GLIBC_PRIVATE`, is the oldest.
pub fn find_newest_version<'a>(names: impl Iterator<Item = &'a String>) -> Option<&'a String> {
    names.max_by_key(|name| -> Vec<u64> {
        let number = name.rsplit('_').next().unwrap_or(name);
        (number
            .split('.')
            .map_while(|component| component.parse().ok()))
        .collect()
    })
}
