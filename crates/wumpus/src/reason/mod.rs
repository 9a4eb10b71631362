//! What can be concluded from a journal: the chance of each thing in each cell, and the reason for a certainty.

mod constraints;
mod counting;
mod deduction;
mod marginals;
mod odds;

pub use deduction::{Deduction, Evidence};
pub(crate) use marginals::Marginals;
pub(crate) use odds::Hypothesis;
pub use odds::Odds;
