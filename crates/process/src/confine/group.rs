//! A confined child's process group, which ends with us even if we are killed.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;

use process_wrap::std::ChildWrapper;
use rustix::process::{Pid, Signal, kill_process_group};

use super::disk::Disk;
use crate::usage::Usage;

/// Kills its own group when its input ends, which it does when we die. It survives what the group is sent before that.
const LEADER_SCRIPT: &str = "trap '' HUP INT TERM; read -r _; kill -s KILL 0";

/// A process group, led by a shell that is not confined, and so is out of the other members' reach.
#[derive(Debug)]
pub(super) struct Group {
    leader: Child,
}

impl Group {
    pub(super) fn new() -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", LEADER_SCRIPT]).env_clear().current_dir("/").process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { leader: shell.spawn()? })
    }

    /// The ID stays this group's until the group is dropped.
    pub(super) fn id(&self) -> Pid {
        Pid::from_child(&self.leader)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill_process_group(self.id(), Signal::KILL).ok();
        self.leader.wait().ok();
    }
}

/// A confined program. A signal for it goes to its whole group.
pub(super) struct ConfinedChild {
    pub(super) program: Child,
    pub(super) group: Group,
    pub(super) usage: Usage,
    pub(super) disk: Arc<Disk>,
}

impl std::fmt::Debug for ConfinedChild {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.program.fmt(f)
    }
}

impl ChildWrapper for ConfinedChild {
    fn inner(&self) -> &dyn ChildWrapper {
        &self.program
    }

    fn inner_mut(&mut self) -> &mut dyn ChildWrapper {
        &mut self.program
    }

    fn into_inner(self: Box<Self>) -> Box<dyn ChildWrapper> {
        Box::new(self.program)
    }

    fn start_kill(&mut self) -> io::Result<()> {
        self.signal(Signal::KILL.as_raw())
    }

    fn signal(&self, signal: i32) -> io::Result<()> {
        let signal = Signal::from_named_raw(signal).ok_or(io::ErrorKind::InvalidInput)?;
        Ok(kill_process_group(self.group.id(), signal)?)
    }

    /// A program that meets the limit on one file's size fails by itself, perhaps before the watch has looked.
    fn wait(&mut self) -> io::Result<ExitStatus> {
        let status = self.program.wait();
        if let Some(bound) = self.disk.passed_bound(0) {
            self.usage.record(bound);
        }
        status
    }
}
