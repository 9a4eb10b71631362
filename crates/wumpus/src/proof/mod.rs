//! Propositional logic over a journal: its knowledge base in clauses, and what that entails.
//!
//! No clause ties a pit to a Wumpus, so each question is about one of the two. Once the empty cells are struck
//! out, what is left is a count and some clauses that say "one of these cells". That is decided directly, and
//! only then written down as resolution, which keeps a proof short and the time small.

mod answer;
mod clause;
mod cover;
mod dimacs;
mod entailment;
mod hazard;
mod knowledge_base;
mod literal;
mod refutation;

pub use answer::{Answer, Counting, PossibleMine, Proof, ProofError, Verdict};
pub use clause::{Clause, Justification, Step};
pub use knowledge_base::KnowledgeBase;
pub use literal::{Literal, LiteralError, Symbol};
