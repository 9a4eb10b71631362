//! A class in, marks and pages out.
//!
//! [`Class::read`] finds the students in a folder, and [`mark`] plays each one's agent in the same worlds. The
//! [`Ranking`] then gives the marks as JSON and CSV, [`Pages`] gives a page for each student, and [`Grading`] a grade
//! for Gradescope. Nothing here prints, or writes outside a scratch folder.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod class;
mod gradescope;
mod index_page;
mod mark;
mod marking;
mod marks_file;
mod page;
mod pages;
mod ranking;
pub mod spreadsheet;
mod student_page;
mod words;

pub use self::class::{Class, ClassError, Notice};
pub use self::gradescope::{Grading, NoGrade};
pub use self::mark::{Mark, Problem};
pub use self::marking::{MarkError, MarkOptions, mark};
pub use self::marks_file::{CSV_FILE, json_lines, write_csv};
pub use self::pages::{INDEX_FILE, Pages};
pub use self::ranking::{Ranking, WorldsSummary};
