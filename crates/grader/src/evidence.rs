//! What backs a finding.

use crate::invocation::Invocation;

/// A run that shows something, and how to repeat it.
#[derive(Clone)]
pub struct Evidence {
    /// What the run shows, where the message above it does not say it all.
    pub details: Vec<String>,
    /// Some lines that the program printed. They may not be printable.
    pub output: Vec<String>,
    /// How to start the program.
    pub invocation: Invocation,
    /// What to do then, if anything.
    pub action: Option<String>,
}

impl Evidence {
    pub(crate) fn new(invocation: Invocation, output: Vec<String>) -> Self {
        Self { details: Vec::new(), output, invocation, action: None }
    }

    pub(crate) fn then(self, action: impl Into<String>) -> Self {
        Self { action: Some(action.into()), ..self }
    }
}
