//! Who handed something in, and what it was.

use masmorra_core::text::printable;
use masmorra_submission::{FindError, Service, Submission};

/// A student or a group, before the marking.
pub(crate) struct Student {
    pub(crate) name: String,
    /// A name that no other student has, for one with a namesake.
    pub(crate) longer_name: String,
    pub(crate) work: Work,
    pub(crate) submission: Result<Submission, FindError>,
}

/// What is known of a student's work without playing it.
#[derive(Clone, Debug, Default)]
pub struct Work {
    /// The service's id for the student.
    pub id: Option<String>,
    /// The service whose gradebook takes a grade by that id.
    pub gradebook: Option<Service>,
    /// Whether it was late, if the service tells.
    pub is_late: Option<bool>,
    /// The file that was taken for the agent. The text is printable.
    pub file: Option<String>,
    /// The file that was taken first, and then passed over because it does not compile. The text is printable.
    pub uncompiled_file: Option<String>,
    /// Whether the agent is the one that came with a course's shell.
    pub is_stub: bool,
    /// The names of the other students whose agents have the same code. Only the teacher may see them.
    pub identical_to: Vec<String>,
}

/// The printable name of the file that was taken for the agent.
pub(crate) fn file_of(submission: &Submission) -> String {
    printable(&submission.main_file().to_string_lossy())
}

impl Student {
    pub(crate) fn new(name: String, longer_name: String, submission: Result<Submission, FindError>) -> Self {
        let mut work = Work::default();
        if let Ok(submission) = &submission {
            work.file = Some(file_of(submission));
            work.is_stub = submission.is_stub();
        }
        Self { name, longer_name, work, submission }
    }
}
