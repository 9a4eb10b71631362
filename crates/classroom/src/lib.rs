//! A class in, marks and pages out.
//!
//! [`Class::read`] finds the students in a folder or an archive, and [`mark`] plays each one's agent in the same
//! worlds. The [`Ranking`] then gives the marks as JSON and CSV, [`Pages`] gives a page for each student, and a
//! [`Gradebook`] the grades for a course's web site. Nothing here prints, or writes outside a temporary folder.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod class;
mod class_folder;
mod download;
mod frames;
mod gradebook;
mod gradescope;
mod grading;
mod index_page;
mod mark;
mod marking;
mod marks_file;
mod page;
mod pages;
mod ranking;
mod replay;
mod scale;
pub mod spreadsheet;
mod student;
mod student_page;
mod words;

pub use self::class::{Class, ClassError, Notice};
pub use self::gradebook::{GRADEBOOK_FILES, Gradebook};
pub use self::gradescope::NoGrade;
pub use self::grading::Grading;
pub use self::mark::{Mark, Problem};
pub use self::marking::{MarkError, MarkOptions, mark};
pub use self::marks_file::{CSV_FILE, json_lines, write_csv};
pub use self::pages::{INDEX_FILE, Pages};
pub use self::ranking::{Ranking, WorldsSummary};
pub use self::student::Work;
