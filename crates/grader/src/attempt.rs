//! One run of the program, and waiting for it to do something.

use std::thread;
use std::time::{Duration, Instant};

use masmorra_process::{CapturedChild, Exit};

use crate::display::{Display, Picture};
use crate::error::{GradeError, Result};
use crate::supervisor::Supervisor;
use crate::trial::Trial;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

pub(crate) struct Attempt<'h> {
    child: CapturedChild,
    display: Option<&'h Display>,
    supervisor: &'h dyn Supervisor,
}

impl<'h> Attempt<'h> {
    pub(crate) fn new(
        child: CapturedChild,
        display: Option<&'h Display>,
        supervisor: &'h dyn Supervisor,
    ) -> Self {
        Self { child, display, supervisor }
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
        self.child.take_recent_output()
    }

    /// What its window shows. `None` if it has none, or is not on the private display.
    pub(crate) fn picture(&self) -> Result<Option<Picture>> {
        self.display.map_or(Ok(None), Display::picture)
    }

    /// Whether `is_done` held before the program ended or the time ran out.
    pub(crate) fn wait_until(
        &mut self,
        timeout: Duration,
        is_done: impl Fn(&Self) -> Result<bool>,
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
        self.wait_until(timeout, |attempt| Ok(attempt.child.has_recent_output()))
    }

    /// Whether it drew something in a window.
    pub(crate) fn wait_for_picture(&mut self, timeout: Duration) -> Result<bool> {
        self.wait_until(timeout, |attempt| Ok(attempt.picture()?.is_some_and(|picture| !picture.is_blank())))
    }

    /// Ends the program if it still runs.
    pub(crate) fn finish(mut self) -> Result<Trial> {
        let exit = self.child.exit().map_err(GradeError::Watch)?;
        Ok(Trial { exit, lines: self.child.finish() })
    }
}
