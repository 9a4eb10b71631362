//! Confinement by Landlock, seccomp and, for root, a throwaway user.
//!
//! Each of these restricts only the thread that asks for it, and is inherited by what that thread starts. So a child
//! is started by a thread of its own, which then ends.

mod calls;
mod own_thread;
mod paths;
mod user;

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Arc, LazyLock, OnceLock};
use std::{env, fs, io};

use landlock::ABI;
use rustix::process::Pid;

use self::calls::Gaps;
use self::own_thread::in_own_thread;
use self::user::ThrowawayUser;
use crate::confine_options::{ConfineError, ConfineOptions};

/// How many more processes and threads than the system has now a child's user may come to have. The watch has the
/// real bound, and this stops a fork bomb until it looks.
const MAX_ADDED_TASKS: u64 = 2048;

static HAS_SECCOMP: LazyLock<bool> =
    LazyLock::new(|| in_own_thread(|| calls::restrict_thread(Pid::INIT, Gaps::default())).is_ok());

#[derive(Clone, Debug)]
pub(super) struct Sandbox {
    landlock: Option<ABI>,
    user: Option<ThrowawayUser>,
    /// Set once the folder is the user's. Done again, that could follow a link that a running child has just made.
    has_given_folder: Arc<OnceLock<io::Result<()>>>,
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
        let sandbox = Self { landlock, user, has_given_folder: Arc::default() };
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
        let gaps = Gaps {
            has_open_signals: self.blocks_signals(),
            has_open_sockets: self.landlock < Some(ABI::V9),
            has_open_truncation: self.landlock.is_some_and(|version| version < ABI::V3),
        };
        let child = in_own_thread(|| {
            if self.landlock.is_some() {
                paths::restrict_thread(folder, readable).map_err(io::Error::other)?;
            }
            match self.user {
                Some(user) => user.become_in_thread()?,
                None => user::drop_privileges_of_thread()?,
            }
            calls::restrict_thread(group, gaps)?;
            shell.process_group(group.as_raw_pid()).spawn()
        })?;
        // Should memory run out before the watch looks, the system kills the child first.
        fs::write(format!("/proc/{}/oom_score_adj", child.id()), "1000").ok();
        Ok(child)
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

    /// Lets the calling thread see the children's memory and open files.
    pub(super) fn prepare_watcher(&self) {
        if let Some(user) = self.user {
            user.look_as_in_thread().ok();
        }
    }
}
