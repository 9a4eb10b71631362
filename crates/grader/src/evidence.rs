//! What backs a finding.

use crate::invocation::Invocation;
use crate::test_map::TestMap;

/// A run that shows something, and how to repeat it.
#[derive(Clone)]
pub struct Evidence {
    /// What the run shows, where the message above it does not say it all.
    pub details: Vec<String>,
    /// Some lines that the program printed. They may not be printable.
    pub output: Vec<String>,
    /// What to do before the run, if anything.
    pub setup: Option<String>,
    /// What to run.
    pub repeat: Repeat,
    /// What to do then, if anything.
    pub action: Option<String>,
}

/// What to run in order to see a finding again.
#[derive(Clone)]
pub enum Repeat {
    /// The program under test.
    Program(Invocation),
    /// A printable line for a POSIX shell, in the project's folder.
    Shell(String),
}

impl Evidence {
    pub(crate) fn new(invocation: Invocation, output: Vec<String>) -> Self {
        Self { details: Vec::new(), output, setup: None, repeat: Repeat::Program(invocation), action: None }
    }

    /// What a tool such as `make` shows, when `line` runs it.
    pub(crate) fn of_tool(line: impl Into<String>, details: Vec<String>) -> Self {
        Self { details, output: Vec::new(), setup: None, repeat: Repeat::Shell(line.into()), action: None }
    }

    pub(crate) fn after(self, setup: impl Into<String>) -> Self {
        Self { setup: Some(setup.into()), ..self }
    }

    pub(crate) fn then(self, action: impl Into<String>) -> Self {
        Self { action: Some(action.into()), ..self }
    }

    /// The maps that the run is given.
    pub fn maps(&self) -> &[TestMap] {
        match &self.repeat {
            Repeat::Program(invocation) => &invocation.maps,
            Repeat::Shell(_) => &[],
        }
    }
}
