//! One run of the program, and waiting for it to do something.

use std::cell::RefCell;
use std::thread;
use std::time::{Duration, Instant};

use masmorra_process::{CapturedChild, Exit};

use crate::display::{Display, Picture};
use crate::error::{GradeError, Result};
use crate::supervisor::Supervisor;
use crate::trial::Trial;

const POLL_INTERVAL: Duration = Duration::from_millis(10);
const MAX_OUTPUT_BYTES: usize = 4096;

pub(crate) struct Attempt<'h> {
    child: CapturedChild,
    display: Option<&'h Display>,
    supervisor: &'h dyn Supervisor,
    /// The end of what it has printed since that was last taken.
    output: RefCell<String>,
    has_drawn: bool,
}

impl<'h> Attempt<'h> {
    pub(crate) fn new(
        child: CapturedChild,
        display: Option<&'h Display>,
        supervisor: &'h dyn Supervisor,
    ) -> Self {
        Self { child, display, supervisor, output: RefCell::default(), has_drawn: false }
    }

    /// The private display, which the checks that play always have.
    pub(crate) fn display(&self) -> &'h Display {
        self.display.expect("the harness has a display for these checks")
    }

    pub(crate) fn exit(&mut self) -> Result<Option<Exit>> {
        self.child.exit().map_err(GradeError::Watch)
    }

    /// What it printed since the last call.
    pub(crate) fn take_output(&self) -> String {
        let output = self.peek_output();
        self.output.take();
        output
    }

    /// What [`take_output`](Self::take_output) would give.
    pub(crate) fn peek_output(&self) -> String {
        let mut output = self.output.borrow_mut();
        if output.len() > MAX_OUTPUT_BYTES && self.child.has_recent_output() {
            output.clear();
        }
        *output += &self.child.take_recent_output();
        output.clone()
    }

    /// What its window shows. `None` if it has none, or is not on the private display.
    pub(crate) fn picture(&self) -> Result<Option<Picture>> {
        self.display.map_or(Ok(None), Display::picture)
    }

    /// Whether `is_done` held before the program ended or the time ran out.
    pub(crate) fn wait_until(
        &mut self,
        timeout: Duration,
        mut is_done: impl FnMut(&Self) -> Result<bool>,
    ) -> Result<bool> {
        let deadline = Instant::now() + timeout;
        loop {
            if self.supervisor.should_stop() {
                return Err(GradeError::Stopped);
            }
            if self.exit()?.is_some() {
                return Ok(false);
            }
            if is_done(self)? {
                return Ok(true);
            }
            if Instant::now() >= deadline {
                return Ok(false);
            }
            thread::sleep(POLL_INTERVAL);
        }
    }

    pub(crate) fn wait_for_exit(&mut self, timeout: Duration) -> Result<Option<Exit>> {
        self.wait_until(timeout, |_| Ok(false))?;
        self.exit()
    }

    pub(crate) fn wait_for_output(&mut self, timeout: Duration) -> Result<bool> {
        self.wait_until(timeout, |attempt| Ok(!attempt.peek_output().is_empty()))
    }

    /// Whether it drew something in a window.
    pub(crate) fn wait_for_picture(&mut self, timeout: Duration) -> Result<bool> {
        let has_drawn = |attempt: &Self| Ok(attempt.picture()?.is_some_and(|picture| !picture.is_blank()));
        self.has_drawn = self.wait_until(timeout, has_drawn)?;
        Ok(self.has_drawn)
    }

    /// Ends the program if it still runs.
    pub(crate) fn finish(mut self) -> Result<Trial> {
        let exit = self.child.exit().map_err(GradeError::Watch)?;
        let has_passed_bound = self.child.passed_bound().is_some();
        Ok(Trial { exit, has_passed_bound, has_drawn: self.has_drawn, lines: self.child.finish() })
    }
}
