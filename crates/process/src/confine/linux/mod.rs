//! Confinement by Landlock, seccomp and, for root, a throwaway user.
//!
//! Each of these restricts only the thread that asks for it, and is inherited by what that thread starts. So a child
//! is started by a thread of its own, which then ends.

mod broker;
mod calls;
mod next_pid;
mod own_thread;
mod paths;
mod shim;
mod user;

use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Arc, LazyLock, OnceLock};
use std::{env, fs, io};

use landlock::ABI;
use rustix::process::Pid;

use self::calls::Gaps;
use self::next_pid::NextPid;
use self::own_thread::in_own_thread;
use self::shim::Shim;
use self::user::ThrowawayUser;
use crate::confine_options::{ConfineError, ConfineOptions};

/// How many more processes and threads than the system has now a child's user may come to have. The watch has the
/// real bound, and this stops a fork bomb until it looks.
const MAX_ADDED_TASKS: u64 = 2048;
/// How often a child is started in the hope of a foreseen ID, before it has to do without.
const MAX_PID_GUESSES: u32 = 50;

static HAS_SECCOMP: LazyLock<bool> =
    LazyLock::new(|| in_own_thread(|| calls::restrict_thread(Pid::INIT, Gaps::default())).is_ok());

#[derive(Clone, Debug)]
pub(super) struct Sandbox {
    landlock: Option<ABI>,
    user: Option<ThrowawayUser>,
    /// Set once the folder is the user's. Done again, that could follow a link that a running child has just made.
    has_given_folder: Arc<OnceLock<io::Result<()>>>,
    shim: Option<Arc<Shim>>,
    display: Option<Display>,
}

/// The X server that children may draw on.
#[derive(Clone, Debug)]
struct Display {
    socket: PathBuf,
    /// The children's copy of its Xauthority file.
    authority: PathBuf,
}

impl Sandbox {
    pub(super) fn new(options: &ConfineOptions) -> Result<Self, ConfineError> {
        if !*HAS_SECCOMP {
            return Err(ConfineError::Unsupported(
                "this system does not let programs filter their system calls",
            ));
        }
        let landlock = paths::version();
        let user = ThrowawayUser::new(landlock.is_some());
        let sandbox = Self { landlock, user, has_given_folder: Arc::default(), shim: None, display: None };
        if landlock.is_some() {
            return Ok(sandbox);
        }
        let Some(user) = user else {
            return Err(ConfineError::Unsupported(
                "this system has no Landlock (Linux 5.13 or later, with it switched on), and only root can do without",
            ));
        };
        if options.has_secret_arguments {
            return Err(ConfineError::ArgumentsExposed);
        }
        for secret in options.secrets.iter().chain(&env::home_dir()) {
            if user.can_touch(secret)? {
                return Err(ConfineError::SecretExposed(secret.clone()));
            }
        }
        Ok(sandbox)
    }

    pub(super) fn allow_building(&mut self) -> Result<(), ConfineError> {
        self.shim().map(drop)
    }

    pub(super) fn allow_display(&mut self, socket: &Path, authority: &[u8]) -> Result<(), ConfineError> {
        let authority = self.shim()?.share("Xauthority", authority)?;
        self.display = Some(Display { socket: socket.to_owned(), authority });
        Ok(())
    }

    fn shim(&mut self) -> Result<&Shim, ConfineError> {
        let shim = match self.shim.take() {
            Some(shim) => shim,
            None => Arc::new(Shim::compile(self.user.map(ThrowawayUser::id))?),
        };
        Ok(self.shim.insert(shim))
    }

    /// Whether a child's standard input is the broker's socket, which the gate must move aside.
    pub(super) fn has_broker(&self) -> bool {
        self.display.is_some()
    }

    pub(super) fn shell(&self, _folder: &Path, _readable: &[PathBuf]) -> Command {
        Command::new("/bin/sh")
    }

    pub(super) fn spawn(
        &self,
        mut shell: Command,
        group: Pid,
        folder: &Path,
        readable: &[PathBuf],
    ) -> io::Result<Child> {
        if let Some(user) = self.user
            && let Err(error) = self.has_given_folder.get_or_init(|| user.give(folder))
        {
            return Err(error.kind().into());
        }
        if self.blocks_signals() {
            shell.env("MASMORRA_SIGNAL_REQUESTS", folder);
        }
        let mut readable = readable.to_vec();
        if let Some(shim) = &self.shim {
            shim.preload(&mut shell);
            readable.push(shim.folder().to_owned());
        }
        shell.process_group(group.as_raw_pid());
        let child = match &self.display {
            Some(display) => self.spawn_on_display(shell, display, group, folder, &readable)?,
            None => in_own_thread(|| {
                self.restrict_thread(group, folder, &readable)?;
                self.restrict_signals(None)?;
                shell.spawn()
            })?,
        };
        // Should memory run out before the watch looks, the system kills the child first.
        fs::write(format!("/proc/{}/oom_score_adj", child.id()), "1000").ok();
        Ok(child)
    }

    fn spawn_on_display(
        &self,
        mut shell: Command,
        display: &Display,
        group: Pid,
        folder: &Path,
        readable: &[PathBuf],
    ) -> io::Result<Child> {
        // The graphics card is out of reach.
        shell.env("XAUTHORITY", &display.authority).env("LIBGL_ALWAYS_SOFTWARE", "1");
        if self.blocks_signals() {
            // Valgrind ends a program's threads by signals, so Mesa must start none.
            shell.env("LP_NUM_THREADS", "0");
        }
        let (ours, childs) = UnixStream::pair()?;
        shell.stdin(OwnedFd::from(childs));
        broker::serve_in_thread(ours.try_clone()?, display.socket.clone())?;
        let mut child = self.spawn_able_to_signal_itself(shell, group, folder, readable)?;
        child.stdin = Some(OwnedFd::from(ours).into());
        Ok(child)
    }

    /// `abort` and valgrind end a process by a signal to itself, which a filter can allow only by its ID. A child
    /// with another ID than was foreseen is killed at its gate, before any of its program has run.
    fn spawn_able_to_signal_itself(
        &self,
        mut shell: Command,
        group: Pid,
        folder: &Path,
        readable: &[PathBuf],
    ) -> io::Result<Child> {
        let next_pid = if self.blocks_signals() { NextPid::open().ok() } else { None };
        let mut guesses = 0;
        loop {
            let (mut child, guess) = in_own_thread(|| {
                self.restrict_thread(group, folder, readable)?;
                let guess =
                    if guesses < MAX_PID_GUESSES { next_pid.as_ref().and_then(NextPid::guess) } else { None };
                self.restrict_signals(guess)?;
                Ok((shell.spawn()?, guess))
            })?;
            if guess.is_none_or(|guess| guess == Pid::from_child(&child)) {
                return Ok(child);
            }
            child.kill()?;
            child.wait()?;
            guesses += 1;
        }
    }

    fn restrict_thread(&self, group: Pid, folder: &Path, readable: &[PathBuf]) -> io::Result<()> {
        if self.landlock.is_some() {
            // Valgrind and the sanitizers read `/proc/self`, for which no rule can be made before the child exists.
            let unlisted = self.display.is_some().then_some("/proc");
            paths::restrict_thread(folder, readable, unlisted).map_err(io::Error::other)?;
        }
        match self.user {
            Some(user) => user.become_in_thread()?,
            None => user::drop_privileges_of_thread()?,
        }
        let gaps = Gaps {
            has_open_sockets: self.landlock < Some(ABI::V9),
            has_open_truncation: self.landlock.is_some_and(|version| version < ABI::V3),
        };
        calls::restrict_thread(group, gaps)
    }

    fn restrict_signals(&self, target: Option<Pid>) -> io::Result<()> {
        if self.blocks_signals() { calls::restrict_signals(target) } else { Ok(()) }
    }

    /// Says whether a child can run this program, or enter this folder.
    pub(super) fn check_reach(&self, path: &Path) -> Result<(), ConfineError> {
        match self.user {
            Some(user) if self.landlock.is_none() && !user.can_run(path)? => {
                Err(ConfineError::OutOfReach(path.to_owned()))
            }
            _ => Ok(()),
        }
    }

    /// The children's user, if they can write wherever any user can.
    pub(super) fn stray_owner(&self) -> Option<u32> {
        if self.landlock.is_some() { None } else { self.user.map(ThrowawayUser::id) }
    }

    /// The limit counts all that the user runs, which is at most all that the system does.
    pub(super) fn max_tasks(&self) -> Option<u64> {
        let load = fs::read_to_string("/proc/loadavg").ok()?;
        let tasks: u64 = load.split_once('/')?.1.split(' ').next()?.parse().ok()?;
        Some(if self.user.is_some() { MAX_ADDED_TASKS } else { tasks + MAX_ADDED_TASKS })
    }

    /// Whether a child can send no signal at all, since nothing can tell its own processes from the user's others.
    pub(super) fn blocks_signals(&self) -> bool {
        self.user.is_none() && self.landlock < Some(ABI::V6)
    }

    /// A call that lets its thread see the children's memory and open files. That thread is never joined, so the call
    /// holds nothing that must be dropped, such as the shim's folder.
    pub(super) fn watcher_setup(&self) -> impl FnOnce() + use<> {
        let user = self.user;
        move || {
            if let Some(user) = user {
                user.look_as_in_thread().ok();
            }
        }
    }
}
