//! The shell that a confined child begins as. It sets the child's resource limits, which safe code cannot do between
//! `fork` and `exec`, and waits for a line before it becomes the program.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Resource, getrlimit};

/// The child's `TMPDIR`, within its folder.
pub(super) const TEMPORARY_FOLDER: &str = "tmp";
const MAX_OPEN_FILES: u64 = 1024;
/// The unit of `ulimit -f`, in bytes.
const BLOCK_SIZE: u64 = 512;

/// Has `shell` run `command`, with the variables that are set on that and a few plain ones.
pub(super) fn command(
    mut shell: Command,
    command: &Command,
    folder: &Path,
    max_file_size: u64,
    max_tasks: Option<u64>,
    has_broker: bool,
) -> Command {
    let blocks = within_own(Resource::Fsize, max_file_size) / BLOCK_SIZE;
    let open_files = within_own(Resource::Nofile, MAX_OPEN_FILES);
    let mut steps = vec![format!("ulimit -c 0 && ulimit -f {blocks} && ulimit -n {open_files}")];
    if let Some(max_tasks) = max_tasks {
        let tasks = within_own(Resource::Nproc, max_tasks);
        // The first is bash's name for it, and the second is dash's.
        steps.push(format!("{{ ulimit -u {tasks} 2>/dev/null || ulimit -p {tasks}; }}"));
    }
    // The shim looks for the broker's socket at 9.
    let redirections = if has_broker { "9<&0 </dev/null" } else { "" };
    steps.push(format!("read -r _ && exec \"$@\" {redirections}"));
    shell.args(["-c", &steps.join(" && "), "sh"]).arg(command.get_program()).args(command.get_args());

    shell.env_clear().env("HOME", folder).env("TMPDIR", folder.join(TEMPORARY_FOLDER));
    shell.env("PATH", "/usr/local/bin:/usr/bin:/bin").env("USER", "student");
    shell.env("LANG", if cfg!(target_os = "linux") { "C.UTF-8" } else { "en_US.UTF-8" });
    shell.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.current_dir(command.get_current_dir().unwrap_or(folder)).stdin(Stdio::piped());
    shell
}

/// Sends the line that the shell waits for. Unless the program `has_input`, its input ends there.
pub(super) fn open(shell: &mut Child, has_input: bool) -> io::Result<()> {
    shell.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(b"\n")?;
    if !has_input {
        shell.stdin = None;
    }
    Ok(())
}

/// A limit cannot be raised past our own.
fn within_own(resource: Resource, limit: u64) -> u64 {
    getrlimit(resource).maximum.map_or(limit, |own| own.min(limit))
}
