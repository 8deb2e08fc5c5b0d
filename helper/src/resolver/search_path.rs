//! Expands RPATH, RUNPATH and `LD_LIBRARY_PATH`.

use crate::path::HOST_PREFIX;
use crate::protocol::Cpu;

/// Returns the value of `$ORIGIN` for the file at `path`.
pub fn get_origin(path: &str) -> &str {
    match path.rsplit_once('/') {
        Some((directory, _)) => directory,
        None if path.starts_with(HOST_PREFIX) => "host:.",
        None => ".",
    }
}

/// Returns the directories in `list`. An empty entry is the current directory.
pub fn expand_search_path(list: &str, origin: &str, cpu: Option<Cpu>) -> Vec<String> {
    if list.is_empty() {
        return Vec::new();
    }
    let platform = cpu.map(|cpu| cpu.to_string()).unwrap_or_default();
    let lib = format!("lib/{platform}-linux-gnu");
    let expand_tokens = |directory: &str| {
        let mut directory = if directory.is_empty() { "." } else { directory }.to_owned();
        for (name, value) in [
            ("LIB", lib.as_str()),
            ("PLATFORM", &platform),
            ("ORIGIN", origin),
        ] {
            directory = directory
                .replace(&format!("${{{name}}}"), value)
                .replace(&format!("${name}"), value);
        }
        directory
    };
    list.split(':').map(expand_tokens).collect()
}
