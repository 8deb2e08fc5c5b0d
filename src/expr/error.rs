//! An error in an expression or a template, and its offset there.

use itertools::Itertools;

#[derive(Debug)]
pub struct CompileError {
    pub message: String,
    /// The byte offset of the offending token in the source, or of the expression if that is not known.
    pub offset: usize,
    /// The parser's tree has no offsets, so [`Self::locate_token`] searches the source for this.
    token: Option<String>,
}

impl CompileError {
    pub(super) fn at_offset(offset: usize, message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            offset,
            token: None,
        }
    }

    pub(super) fn at_token(token: &str, message: String) -> Self {
        Self {
            token: Some(token.to_owned()),
            ..message.into()
        }
    }

    /// Sets `offset` to the token's, if it is among `candidate_offsets` in `source`. A name is located
    /// at its first use. An operator that occurs twice is not located, since either may be valid.
    pub(super) fn locate_token(
        mut self,
        source: &str,
        candidate_offsets: impl Iterator<Item = usize>,
    ) -> Self {
        let Some(token) = self.token.take() else {
            return self;
        };
        let is_name = token.starts_with(char::is_alphabetic);
        let extends_token = |character: char| match is_name {
            true => character.is_alphanumeric() || character == '_',
            false => "<>=!".contains(character),
        };
        let mut offsets = candidate_offsets.filter(|offset| {
            let (before, rest) = source.split_at(*offset);
            rest.strip_prefix(&token).is_some_and(|after| {
                !after.starts_with(extends_token) && !before.ends_with(extends_token)
            })
        });
        let offset = if is_name {
            offsets.next()
        } else {
            offsets.exactly_one().ok()
        };
        Self {
            offset: offset.unwrap_or(0),
            ..self
        }
    }
}

impl From<String> for CompileError {
    fn from(message: String) -> Self {
        Self::at_offset(0, message)
    }
}

impl From<&str> for CompileError {
    fn from(message: &str) -> Self {
        Self::at_offset(0, message)
    }
}
