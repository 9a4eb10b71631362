//! Confinement by macOS's `sandbox-exec`.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use rustix::process::Pid;

use crate::confine_options::{ConfineError, ConfineOptions};

/// `system.sb` has what any program needs to start. Python's `multiprocessing` names its semaphores `/mp-...`.
const PROFILE: &str = r#"(version 1)
(deny default)
(import "system.sb")
(deny network*)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(deny process-info*)
(allow process-info* signal (target same-sandbox))
(allow process-exec process-fork file-read-metadata)
(allow ipc-posix-sem (ipc-posix-name-prefix "/mp-"))
(allow file-read* file-write* file-map-executable (subpath (param "FOLDER")))
"#;

/// Whether a shell starts under the profile.
static WORKS: LazyLock<bool> = LazyLock::new(|| {
    let mut shell = Sandbox.shell(Path::new("/var/empty"), &["/bin".into(), "/usr/lib".into()]);
    shell.args(["-c", ":"]).current_dir("/").stdin(Stdio::null()).stderr(Stdio::null());
    shell.status().is_ok_and(|status| status.success())
});

#[derive(Clone, Debug)]
pub(super) struct Sandbox;

impl Sandbox {
    pub(super) fn new(_options: &ConfineOptions) -> Result<Self, ConfineError> {
        if *WORKS {
            Ok(Self)
        } else {
            Err(ConfineError::Unsupported("`sandbox-exec` is missing, or does not work"))
        }
    }

    /// The profile lets a child change the modes and times in its folder.
    pub(super) fn allow_building(&mut self) -> Result<(), ConfineError> {
        Ok(())
    }

    pub(super) fn allow_display(&mut self, _socket: &Path, _authority: &[u8]) -> Result<(), ConfineError> {
        Err(ConfineError::Unsupported("a confined program can have a display only on Linux"))
    }

    pub(super) fn has_broker(&self) -> bool {
        false
    }

    /// Paths are given as parameters, so that none is read as a part of the profile.
    pub(super) fn shell(&self, folder: &Path, readable: &[PathBuf]) -> Command {
        let mut command = Command::new("/usr/bin/sandbox-exec");
        let mut define = |name: &str, path: &Path| {
            let mut definition = OsString::from(format!("{name}="));
            definition.push(path);
            command.arg("-D").arg(definition);
        };
        define("FOLDER", folder);
        let mut profile = PROFILE.to_owned();
        for (index, path) in readable.iter().enumerate() {
            define(&format!("READ{index}"), path);
            profile += &format!("(allow file-read* file-map-executable (subpath (param \"READ{index}\")))\n");
        }
        command.args(["-p", &profile, "/bin/sh"]);
        command
    }

    pub(super) fn spawn(&self, mut shell: Command, group: Pid, _: &Path, _: &[PathBuf]) -> io::Result<Child> {
        shell.process_group(group.as_raw_pid()).spawn()
    }

    /// A child has our own user.
    pub(super) fn check_reach(&self, _path: &Path) -> Result<(), ConfineError> {
        Ok(())
    }

    pub(super) fn stray_owner(&self) -> Option<u32> {
        None
    }

    /// macOS has a low limit for each user already.
    pub(super) fn max_tasks(&self) -> Option<u64> {
        None
    }

    pub(super) fn blocks_signals(&self) -> bool {
        false
    }

    pub(super) fn watcher_setup(&self) -> impl FnOnce() + use<> {
        || {}
    }
}
