//! Foreseeing a child's process ID, for a filter that must be in place before the child exists.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

use rustix::process::Pid;

/// The kernel's count of process IDs, opened before Landlock hides it.
pub(super) struct NextPid(File);

impl NextPid {
    pub(super) fn open() -> io::Result<Self> {
        File::open("/proc/loadavg").map(Self)
    }

    /// The ID that the next process gets, unless another program starts one first.
    pub(super) fn guess(&self) -> Option<Pid> {
        let mut line = [0; 128];
        let length = self.0.read_at(&mut line, 0).ok()?;
        let newest: i32 = str::from_utf8(&line[..length]).ok()?.split_whitespace().last()?.parse().ok()?;
        Pid::from_raw(newest.checked_add(1)?)
    }
}
