//! The schema of rule files, and the catalog that indexes them.

pub(crate) mod action;
mod enums;
mod error;
mod loader;
pub mod names;
mod schema;
mod source;
mod validation;
mod waiver;

pub use action::Action;
pub use enums::{Side, Status, Task};
pub use error::RuleError;
pub use loader::Catalog;
pub use schema::*;
pub use source::RuleSource;
pub use waiver::Waiver;
