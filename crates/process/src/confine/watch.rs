//! Kills a confined child that passes a bound.
//!
//! The system's own limits are for one process or one file, count address space rather than memory, and do not say
//! which was met. So the child is measured as it runs, and those limits only catch what is quicker than that.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Weak;
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::disk::Disk;
use crate::confine_options::Bound;
use crate::member::Member;
use crate::tree::Tree;
use crate::usage::Usage;

/// The processes and threads that a child may have at once.
const MAX_TASKS: u64 = 256;
const INTERVAL: Duration = Duration::from_millis(20);
/// Files are measured less often, since a hand-in may hold thousands.
const DISK_INTERVAL: Duration = Duration::from_millis(100);

pub(super) struct Watch {
    pub(super) usage: Usage,
    pub(super) group: Pid,
    /// The watch may outlast the child by a moment, and must not keep its files from being removed.
    pub(super) disk: Weak<Disk>,
    pub(super) max_mebibytes: u64,
    /// The folder in which a child that can send no signal asks us to, with a file named `.signal-PID-NUMBER`.
    pub(super) signal_requests: Option<PathBuf>,
}

impl Watch {
    /// Returns when the child has ended.
    pub(super) fn run(self) {
        let mut disk_measured_at = Instant::now();
        loop {
            thread::sleep(INTERVAL);
            let Some(mut bound) = self.usage.inspect(|tree, members| self.check(tree, members)) else {
                return;
            };
            if bound.is_none() && disk_measured_at.elapsed() >= DISK_INTERVAL {
                let unlinked = self.usage.inspect(|tree, _| tree.unlinked_bytes());
                bound = self.disk.upgrade().and_then(|disk| disk.passed_bound(unlinked?));
                disk_measured_at = Instant::now();
            }
            if let Some(bound) = bound {
                self.usage.record(bound);
                // While the child can be inspected, the group's ID is still its own.
                self.usage.inspect(|_, _| kill_process_group(self.group, Signal::KILL));
                return;
            }
        }
    }

    fn check(&self, tree: &Tree, members: &[Member]) -> Option<Bound> {
        if members.iter().map(|member| member.threads).sum::<u64>() > MAX_TASKS {
            return Some(Bound::Processes(MAX_TASKS));
        }
        let max_bytes = self.max_mebibytes << 20;
        // The quick figure counts libraries, and counts twice what a fork shares.
        if members.iter().map(|member| member.resident_bytes).sum::<u64>() > max_bytes
            && members.iter().map(|member| tree.own_bytes(member)).sum::<u64>() > max_bytes
        {
            return Some(Bound::Memory(self.max_mebibytes));
        }
        if let Some(folder) = &self.signal_requests {
            send_requested_signals(folder, members);
        }
        None
    }
}

fn send_requested_signals(folder: &Path, members: &[Member]) {
    let request = |name: &str| {
        let (id, number) = name.strip_prefix(".signal-")?.split_once('-')?;
        let member = members.iter().find(|member| id.parse() == Ok(member.id))?;
        Some((Pid::from_raw(member.id.cast_signed())?, Signal::from_named_raw(number.parse().ok()?)?))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if let Some((id, signal)) = request(&entry.file_name().to_string_lossy()) {
            kill_process(id, signal).ok();
            fs::remove_file(entry.path()).ok();
        }
    }
}
