//! A process group on Unix, or a job object on Windows, that is killed when it is dropped.

use std::fs::File;
use std::io::{self, PipeReader};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::confine::Confinement;
use crate::confine_options::Bound;
use crate::exit::Exit;
use crate::rights::Rights;
use crate::streams::Streams;
use crate::tree::Tree;
use crate::usage::Usage;
#[cfg(unix)]
use crate::watchdog::Watchdog;

const POLL_INTERVAL: Duration = Duration::from_millis(5);
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Confined children start one at a time, since they cannot try again as [`spawn_when_free`] does.
static CONFINED_START: Mutex<()> = Mutex::new(());

/// A running program. Dropping it kills the program and all that it started.
pub(crate) struct Child {
    group: Box<dyn ChildWrapper>,
    usage: Usage,
    /// A reaped process's ID may be reused, and must get no signal.
    is_reaped: bool,
    #[cfg(unix)]
    watchdog: Option<Watchdog>,
}

impl Child {
    pub(crate) fn spawn(command: Command, rights: &Rights, streams: Streams) -> io::Result<Self> {
        if let Rights::Confined(confinement) = rights {
            return Self::spawn_confined(&command, confinement, streams);
        }
        let mut command = CommandWrap::from(streams.attach(command));
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Self::spawn_wrapped(command)
    }

    /// Starts a program that gets no input, cannot open the user's terminal, and on Unix ends even if we are killed.
    /// Returns the pipe of its standard error too.
    pub(crate) fn spawn_in_session(
        command: Command,
        rights: &Rights,
        stdout: Stdio,
    ) -> io::Result<(Self, PipeReader)> {
        let (errors, stderr) = io::pipe()?;
        let streams = Streams { has_input: false, stdout, stderr: stderr.into() };
        let child = match rights {
            Rights::Confined(confinement) => Self::spawn_confined(&command, confinement, streams)?,
            Rights::User => Self::spawn_guarded(streams.attach(command).into(), &errors)?,
        };
        Ok((child, errors))
    }

    #[cfg(unix)]
    fn spawn_guarded(mut command: CommandWrap, errors: &PipeReader) -> io::Result<Self> {
        let mut watchdog = Watchdog::start(errors.try_clone()?)?;
        command.wrap(process_wrap::std::ProcessSession);
        let mut child = Self::spawn_wrapped(command)?;
        watchdog.guard(child.group.id())?;
        child.watchdog = Some(watchdog);
        Ok(child)
    }

    #[cfg(windows)]
    fn spawn_guarded(mut command: CommandWrap, _errors: &PipeReader) -> io::Result<Self> {
        command.wrap(process_wrap::std::JobObject);
        Self::spawn_wrapped(command)
    }

    fn spawn_confined(command: &Command, confinement: &Confinement, streams: Streams) -> io::Result<Self> {
        let _alone = CONFINED_START.lock();
        let (group, usage) = confinement.spawn(command, streams)?;
        Ok(Self::new(group, usage))
    }

    fn spawn_wrapped(mut command: CommandWrap) -> io::Result<Self> {
        let group = command.spawn_with(spawn_when_free)?;
        let usage = Usage::new(Tree::new(group.id(), group.id()));
        Ok(Self::new(group, usage))
    }

    fn new(group: Box<dyn ChildWrapper>, usage: Usage) -> Self {
        Self {
            group,
            usage,
            is_reaped: false,
            #[cfg(unix)]
            watchdog: None,
        }
    }

    pub(crate) fn usage(&self) -> Usage {
        self.usage.clone()
    }

    pub(crate) fn take_stdin(&mut self) -> io::Result<ChildStdin> {
        self.group.stdin().take().ok_or_else(missing_pipe)
    }

    pub(crate) fn take_stdout(&mut self) -> io::Result<ChildStdout> {
        self.group.stdout().take().ok_or_else(missing_pipe)
    }

    pub(crate) fn take_stderr(&mut self) -> io::Result<ChildStderr> {
        self.group.stderr().take().ok_or_else(missing_pipe)
    }

    /// Lets the program run until `timeout` or `stop`, and then kills its group. `None` if it was still running.
    pub(crate) fn wait_then_kill(
        mut self,
        timeout: Duration,
        stop: impl Fn() -> bool,
    ) -> io::Result<Option<Exit>> {
        let started = Instant::now();
        while !self.has_exited()? {
            if started.elapsed() >= timeout || stop() {
                return Ok(None);
            }
            std::thread::sleep(POLL_INTERVAL);
        }
        self.kill().map(Some)
    }

    /// Sends the group SIGTERM, and says whether it could.
    #[cfg(unix)]
    pub(crate) fn ask_to_end(&self) -> bool {
        use signal_hook::consts::{SIGCONT, SIGTERM};

        // A stopped process handles no signal until it is continued.
        self.group.signal(SIGTERM).and_then(|()| self.group.signal(SIGCONT)).is_ok()
    }

    /// Windows has no such request for a program with no console of its own.
    #[cfg(not(unix))]
    pub(crate) fn ask_to_end(&self) -> bool {
        false
    }

    /// `try_wait` would reap the leader, which would free the group's ID before the group is killed.
    #[cfg(unix)]
    pub(crate) fn has_exited(&mut self) -> io::Result<bool> {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

        let leader = Pid::from_raw(self.group.id().cast_signed()).ok_or(io::ErrorKind::NotFound)?;
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(leader), options)?.is_some())
    }

    /// Asks about the program alone. The job object would wait for all that the program started.
    #[cfg(not(unix))]
    pub(crate) fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.group.inner_mut().try_wait()?.is_some())
    }

    /// Kills the group, and says how the program ended.
    pub(crate) fn kill(&mut self) -> io::Result<Exit> {
        self.usage.finish();
        self.group.start_kill().ok();
        // The leader may have moved to another group.
        self.group.inner_mut().start_kill().ok();
        // Once the leader is reaped, the ID that the watchdog holds may be another group's.
        #[cfg(unix)]
        drop(self.watchdog.take());
        self.is_reaped = true;
        self.group.wait().map(Exit::from)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.is_reaped {
            self.kill().ok();
        }
    }
}

/// How [`run_with_timeout`] ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    /// The program ended by itself.
    Exited(Exit),
    /// The program was confined, and passed this bound.
    PassedBound(Bound),
    /// The timeout or the stop condition came first.
    Stopped,
}

/// Runs a command to its end, with no input and all its output in `log`, and leaves nothing of it behind.
pub fn run_with_timeout(
    command: Command,
    rights: &Rights,
    log: File,
    timeout: Duration,
    stop: impl Fn() -> bool,
) -> io::Result<Ending> {
    let streams = Streams { has_input: false, stdout: log.try_clone()?.into(), stderr: log.into() };
    let child = Child::spawn(command, rights, streams)?;
    let usage = child.usage();
    let exit = child.wait_then_kill(timeout, stop)?;
    Ok(match (usage.passed_bound(), exit) {
        (Some(bound), _) => Ending::PassedBound(bound),
        (None, Some(exit)) => Ending::Exited(exit),
        (None, None) => Ending::Stopped,
    })
}

/// A program cannot start while its file is open for writing. One that we have just copied still is, if another
/// thread has forked meanwhile and that child is yet to run its own program.
fn spawn_when_free(command: &mut Command) -> io::Result<std::process::Child> {
    let started = Instant::now();
    loop {
        match command.spawn() {
            Err(error)
                if error.kind() == io::ErrorKind::ExecutableFileBusy && started.elapsed() < BUSY_TIMEOUT =>
            {
                std::thread::sleep(POLL_INTERVAL);
            }
            spawned => return spawned,
        }
    }
}

fn missing_pipe() -> io::Error {
    io::Error::other("it has no pipes")
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_program_starts_once_its_file_is_closed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("agent");
        let mut file = std::fs::File::options().create_new(true).write(true).mode(0o755).open(&path).unwrap();
        file.write_all(b"#!/bin/sh\nexit 7\n").unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(100));
            drop(file);
        });
        let log = tempfile::tempfile().unwrap();
        let exit =
            run_with_timeout(Command::new(path), &Rights::User, log, Duration::from_secs(30), || false)
                .unwrap();
        assert_eq!(exit, Ending::Exited(Exit::Status(7)));
    }
}
