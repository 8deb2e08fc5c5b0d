//! The files that configure a run: the project file and its trust, target lists and inventories.

pub mod inventory;
mod project;
mod targets;
mod targets_file;
pub mod trust;

pub use project::{Project, ProjectChoice};
pub use targets::TargetSources;
