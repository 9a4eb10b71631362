//! A program and its descendants, on systems that have no `/proc`.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::member::Member;

/// How often all the system's processes are searched for new descendants, which is slow.
const MAX_LIST_AGE: Duration = Duration::from_millis(250);

/// A child and the descendants that it has been seen to have.
pub(crate) struct Tree {
    system: System,
    ids: Vec<Pid>,
    listed_at: Option<Instant>,
}

impl Tree {
    pub(crate) fn new(program: u32, _group: u32) -> Self {
        Self { system: System::new(), ids: vec![Pid::from_u32(program)], listed_at: None }
    }

    pub(crate) fn members(&mut self) -> Vec<Member> {
        if self.listed_at.is_none_or(|at| at.elapsed() >= MAX_LIST_AGE) {
            self.list();
        }
        let figures = ProcessRefreshKind::nothing().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.ids), true, figures);
        self.ids.retain(|&id| self.system.process(id).is_some());
        let processes = self.ids.iter().filter_map(|&id| self.system.process(id));
        let member = |process: &sysinfo::Process| Member {
            id: process.pid().as_u32(),
            started: process.start_time(),
            own_time: Duration::from_millis(process.accumulated_cpu_time()),
            reaped_time: Duration::ZERO,
            threads: 1,
            resident_bytes: process.memory(),
        };
        processes.map(member).collect()
    }

    /// These systems do not say how long a thread has waited for a processor.
    pub(crate) fn waits(&mut self) -> Vec<(u32, Duration)> {
        Vec::new()
    }

    /// These systems do not say what a process shares.
    #[cfg(unix)]
    pub(crate) fn own_bytes(&self, member: &Member) -> u64 {
        member.resident_bytes
    }

    /// These systems do not list a process's open files.
    #[cfg(unix)]
    pub(crate) fn unlinked_bytes(&self) -> u64 {
        0
    }

    fn list(&mut self) {
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, ProcessRefreshKind::nothing());
        let mut next = 0;
        while let Some(&parent) = self.ids.get(next) {
            next += 1;
            let Some(started) = self.system.process(parent).map(sysinfo::Process::start_time) else {
                continue;
            };
            for (&id, process) in self.system.processes() {
                // An older process had an earlier owner of that ID for its parent.
                if process.parent() == Some(parent)
                    && process.start_time() >= started
                    && !self.ids.contains(&id)
                {
                    self.ids.push(id);
                }
            }
        }
        self.listed_at = Some(Instant::now());
    }
}
