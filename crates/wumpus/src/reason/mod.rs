//! What can be concluded from a journal: the chance of each thing in each cell, and the reason for a certainty.

mod counting;
mod deduction;
mod field;
mod odds;

pub use deduction::{Deduction, Evidence};
pub(crate) use field::Field;
pub(crate) use odds::Case;
pub use odds::Odds;
