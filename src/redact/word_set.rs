//! Static sets of words.

use std::collections::HashSet;
use std::sync::OnceLock;

const MAX_WORD_BYTES: usize = 32;

/// Lowercase words separated by whitespace, indexed on first use.
pub(super) struct WordSet {
    source: &'static str,
    index: OnceLock<HashSet<&'static [u8]>>,
}

impl WordSet {
    pub const fn new(source: &'static str) -> Self {
        Self {
            source,
            index: OnceLock::new(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.source.split_ascii_whitespace()
    }

    /// Ignores ASCII case.
    pub fn contains(&self, word: impl AsRef<[u8]>) -> bool {
        let (word, mut buffer) = (word.as_ref(), [0; MAX_WORD_BYTES]);
        let Some(lowercase) = buffer.get_mut(..word.len()) else {
            return false;
        };
        lowercase.copy_from_slice(word);
        lowercase.make_ascii_lowercase();
        (self.index)
            .get_or_init(|| self.iter().map(str::as_bytes).collect())
            .contains(&*lowercase)
    }

    /// Whether `text` starts with one of the words, ignoring ASCII case.
    pub fn contains_prefix_of(&self, text: impl AsRef<[u8]>) -> bool {
        let text = text.as_ref();
        (1..=text.len().min(MAX_WORD_BYTES)).any(|length| self.contains(&text[..length]))
    }
}
