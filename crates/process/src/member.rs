//! One of a child's processes, at one moment.

use std::time::Duration;

/// What the system says of a process.
#[cfg_attr(not(unix), allow(dead_code, reason = "only a confined child is watched"))]
pub(crate) struct Member {
    pub(crate) id: u32,
    /// When it started, in the system's own unit. This tells apart two processes that had the same ID.
    pub(crate) started: u64,
    /// The processor time of all its threads.
    pub(crate) own_time: Duration,
    /// The processor time of the children that it has waited for.
    pub(crate) reaped_time: Duration,
    /// Its threads, or 1 where the system does not say.
    pub(crate) threads: u64,
    /// The memory that it has in use, with what it shares.
    pub(crate) resident_bytes: u64,
}
