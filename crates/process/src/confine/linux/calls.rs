//! seccomp's filters: the system calls that reach past Landlock.

use std::collections::BTreeMap;
use std::io;

use nix::libc::{self, c_long};
use rustix::process::Pid;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

/// Calls from this number on are newer than these lists, or are x32's. A C library does without them.
const FIRST_UNKNOWN_CALL: u32 = 452;
const F_SETOWN_EX: i32 = 15;
/// `TCGETS2`, by which newer C libraries ask whether a file is a terminal.
const GET_TERMINAL_MODE: u64 = 0x802C_542A;

/// Calls that reach other processes, or objects that the whole system shares and that outlive a process.
const FORBIDDEN: &[c_long] = &[
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_process_madvise,
    libc::SYS_pidfd_getfd,
    libc::SYS_kcmp,
    libc::SYS_migrate_pages,
    libc::SYS_move_pages,
    libc::SYS_perf_event_open,
    libc::SYS_bpf,
    libc::SYS_userfaultfd,
    libc::SYS_syslog,
    libc::SYS_unshare,
    libc::SYS_setns,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_inotify_add_watch,
    libc::SYS_fanotify_init,
];

/// Calls that copying a file or starting a helper makes in passing. A failure would stop honest programs.
const IGNORED: &[c_long] = &[
    libc::SYS_setsid,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setattr,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// Calls whose arguments a filter cannot see, or whose memory the watch cannot. Programs fall back on older ones.
const ABSENT: &[c_long] = &[
    libc::SYS_clone3,
    libc::SYS_openat2,
    libc::SYS_io_uring_setup,
    libc::SYS_memfd_create,
    libc::SYS_memfd_secret,
];

/// Calls that some file systems lack too, so that programs do without.
const UNSUPPORTED: &[c_long] = &[
    libc::SYS_fallocate,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
];

/// What neither this kernel's Landlock nor a user of the child's own guards, and so must be forbidden outright.
#[derive(Clone, Copy, Default)]
pub(super) struct Gaps {
    /// Whether a Unix socket could connect to one outside the child's folder.
    pub(super) has_open_sockets: bool,
    pub(super) has_open_truncation: bool,
}

/// Filters the calling thread's system calls. What it starts can join `group`, and never leave it.
pub(super) fn restrict_thread(group: Pid, gaps: Gaps) -> io::Result<()> {
    for filter in filters(group, gaps).map_err(io::Error::other)? {
        seccompiler::apply_filter(&filter).map_err(io::Error::other)?;
    }
    Ok(())
}

/// Forbids the calling thread, and what it starts, to signal any process but `target`.
pub(super) fn restrict_signals(target: Option<Pid>) -> io::Result<()> {
    let filter = signals(target).and_then(|calls| calls.answer(libc::EPERM)).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

fn signals(target: Option<Pid>) -> Result<Calls, BackendError> {
    let mut calls =
        Calls::always(&[libc::SYS_pidfd_send_signal, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo]);
    // Signal 0 only asks whether a process exists.
    let is_signal = (1, Ne, 0);
    let Some(target) = target else {
        calls.add(libc::SYS_kill, [is_signal])?;
        calls.add_always(&[libc::SYS_tkill, libc::SYS_tgkill]);
        return Ok(calls);
    };
    let is_another = (0, Ne, target.as_raw_pid());
    calls.add(libc::SYS_kill, [is_another.clone(), is_signal])?;
    calls.add(libc::SYS_tkill, [is_another.clone()])?;
    calls.add(libc::SYS_tgkill, [is_another])?;
    Ok(calls)
}

fn filters(group: Pid, gaps: Gaps) -> Result<[BpfProgram; 5], BackendError> {
    let mut ignored = Calls::always(IGNORED);
    ignored.add(libc::SYS_setpgid, [(1, Ne, group.as_raw_pid())])?;
    // A folder that its owner cannot read could be neither measured nor removed.
    for bit in [0o400, 0o200, 0o100] {
        ignored.add(libc::SYS_umask, [(0, MaskedEq(bit), bit as i32)])?;
    }
    Ok([
        unknown_calls(),
        forbidden(gaps)?.answer(libc::EPERM)?,
        ignored.answer(0)?,
        Calls::always(ABSENT).answer(libc::ENOSYS)?,
        Calls::always(UNSUPPORTED).answer(libc::EOPNOTSUPP)?,
    ])
}

fn forbidden(gaps: Gaps) -> Result<Calls, BackendError> {
    let mut calls = Calls::always(FORBIDDEN);
    calls.add(libc::SYS_prlimit64, [(0, Ne, 0)])?;
    calls.add(libc::SYS_sched_setaffinity, [(0, Ne, 0)])?;
    // It would hide the process's memory and open files from the watch.
    calls.add(libc::SYS_prctl, [(0, Eq, libc::PR_SET_DUMPABLE)])?;
    for flag in [libc::CLONE_NEWUSER, libc::CLONE_PARENT] {
        calls.add(libc::SYS_clone, [(0, MaskedEq(flag as u64), flag)])?;
    }
    // These have the kernel signal another process, hold up its files, or report on them.
    for command in [libc::F_SETOWN, F_SETOWN_EX, libc::F_SETLEASE, libc::F_NOTIFY] {
        calls.add(libc::SYS_fcntl, [(1, Eq, command)])?;
    }
    let harmless =
        [libc::TCGETS, libc::TIOCGWINSZ, libc::FIONREAD, libc::FIONBIO, libc::FIOCLEX, libc::FIONCLEX];
    let harmless = harmless.map(|request| request as i32).into_iter().chain([GET_TERMINAL_MODE as i32]);
    calls.add(libc::SYS_ioctl, harmless.map(|request| (1, Ne, request)))?;
    for bit in [0o400, 0o200, 0o100] {
        calls.add(libc::SYS_mkdirat, [(2, MaskedEq(bit), 0)])?;
        #[cfg(target_arch = "x86_64")]
        calls.add(libc::SYS_mkdir, [(1, MaskedEq(bit), 0)])?;
    }

    calls.add(libc::SYS_socketpair, [(0, Ne, libc::AF_UNIX)])?;
    if gaps.has_open_sockets {
        calls.add_always(&[libc::SYS_socket, libc::SYS_bind, libc::SYS_connect]);
        // One of a pair of datagram sockets can send to any address. A raw Unix socket is a datagram socket.
        for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
            calls.add(libc::SYS_socketpair, [(1, MaskedEq(0xf), kind)])?;
        }
    } else {
        calls.add(libc::SYS_socket, [(0, Ne, libc::AF_UNIX)])?;
    }
    if gaps.has_open_truncation {
        calls.add_always(&[libc::SYS_truncate]);
        // Linux truncates even a file that is not opened for writing.
        let mode_and_truncation = MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
        for flags in [libc::O_TRUNC, libc::O_ACCMODE | libc::O_TRUNC] {
            calls.add(libc::SYS_openat, [(2, mode_and_truncation.clone(), flags)])?;
            #[cfg(target_arch = "x86_64")]
            calls.add(libc::SYS_open, [(1, mode_and_truncation.clone(), flags)])?;
        }
    }
    Ok(calls)
}

/// seccompiler cannot compare a call's number with a bound.
fn unknown_calls() -> BpfProgram {
    let step = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, FIRST_UNKNOWN_CALL, 1),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ALLOW, 0),
    ]
}

/// System calls that get the same answer, each with the cases in which it does. With no case, it always does.
struct Calls(BTreeMap<c_long, Vec<SeccompRule>>);

impl Calls {
    fn always(calls: &[c_long]) -> Self {
        Self(calls.iter().map(|&call| (call, Vec::new())).collect())
    }

    fn add_always(&mut self, calls: &[c_long]) {
        self.0.append(&mut Self::always(calls).0);
    }

    /// Adds the case in which all these comparisons hold, each of an argument by its index.
    fn add(
        &mut self,
        call: c_long,
        comparisons: impl IntoIterator<Item = (u8, SeccompCmpOp, i32)>,
    ) -> Result<(), BackendError> {
        let condition = |(index, comparison, value): (u8, SeccompCmpOp, i32)| {
            SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value.cast_unsigned().into())
        };
        let conditions = comparisons.into_iter().map(condition).collect::<Result<_, _>>()?;
        self.0.entry(call).or_default().push(SeccompRule::new(conditions)?);
        Ok(())
    }

    /// The filter under which these calls do nothing and return `error`, of which 0 is success.
    fn answer(self, error: i32) -> Result<BpfProgram, BackendError> {
        let architecture = std::env::consts::ARCH.try_into()?;
        let action = SeccompAction::Errno(error.cast_unsigned());
        SeccompFilter::new(self.0, SeccompAction::Allow, action, architecture)?.try_into()
    }
}
