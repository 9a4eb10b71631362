//! Other people's programs, run so that nothing of them is left behind.
//!
//! A child has a process group of its own, so Ctrl-C does not reach it. A command that starts one must
//! [defer](crate::interrupt::defer) signals, and drop the child when one comes.

use std::io;
use std::process::{self, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::{Duration, Instant};

use crate::interrupt;

const POLL: Duration = Duration::from_millis(5);

/// A running program. Dropping it kills the program and all that it started.
pub(crate) struct Child {
    process: process::Child,
    /// Once it is reaped its number may be another's, and must get no signal.
    reaped: bool,
}

impl Child {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self { process: command.spawn()?, reaped: false })
    }

    /// The pipes that the command asked for. Each is given once.
    pub(crate) fn pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (self.process.stdin.take(), self.process.stdout.take(), self.process.stderr.take())
    }

    /// Lets the program run for so long at most, or until a request to stop, and then kills its group.
    /// Returns its status if it ended by itself.
    pub(crate) fn finish(mut self, patience: Duration) -> io::Result<Option<ExitStatus>> {
        let began = Instant::now();
        while !self.has_ended()? {
            if began.elapsed() >= patience || interrupt::requested() {
                return Ok(None);
            }
            std::thread::sleep(POLL);
        }
        self.kill().map(Some)
    }

    /// Does not reap it, so that the group's number stays ours until the group is killed.
    #[cfg(unix)]
    fn has_ended(&mut self) -> io::Result<bool> {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.process)), options)?.is_some())
    }

    #[cfg(not(unix))]
    fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.process.try_wait()?.is_some())
    }

    fn kill(&mut self) -> io::Result<ExitStatus> {
        if !std::mem::replace(&mut self.reaped, true) {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                kill_process_group(Pid::from_child(&self.process), Signal::KILL).ok();
            }
            // The process is only the shell, and Windows has no groups to kill.
            #[cfg(windows)]
            Command::new("taskkill").args(["/T", "/F", "/PID", &self.process.id().to_string()]).output().ok();
            // It may have moved to another group.
            self.process.kill().ok();
        }
        self.process.wait()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.kill().ok();
    }
}

/// The name of the signal that ended a program, if one did.
#[cfg(unix)]
pub(crate) fn fatal_signal(status: ExitStatus) -> Option<String> {
    use std::os::unix::process::ExitStatusExt;

    use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};

    // A shell script around the program passes its crash on as 128 plus the signal.
    let is_crash = |signal: &i32| [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV].contains(signal);
    let signal = status.signal().or_else(|| status.code().map(|code| code - 128).filter(is_crash))?;
    Some(
        signal_hook::low_level::signal_name(signal).map_or_else(|| format!("signal {signal}"), str::to_owned),
    )
}

#[cfg(not(unix))]
pub(crate) fn fatal_signal(_: ExitStatus) -> Option<String> {
    None
}
