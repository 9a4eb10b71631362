//! A shell that ends an unconfined child's process group if we are killed.

use std::io::{self, PipeReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// Reads the group's ID, and waits for the end of its input, which comes when we die. If we die before we can name the
/// child, Linux still shows which process has the pipe for its errors. SIGTERM lets an X server remove its socket.
const SCRIPT: &str = r#"trap '' HUP INT TERM
if read -r group; then
    read -r _
else
    for process in /proc/[0-9]*; do
        [ "$process/fd/2" -ef /proc/$$/fd/1 ] && group="$group ${process#/proc/}"
    done
fi
signal() { for id in $group; do kill -s "$1" -- "-$id"; done; }
signal TERM
signal CONT
PATH=/usr/bin:/bin:$PATH sleep 1
signal KILL"#;

/// Dropping it leaves the child alone.
pub(crate) struct Watchdog {
    shell: Child,
}

impl Watchdog {
    /// Starts before the child, so that no moment is unguarded. `errors` reads the child's standard error.
    pub(crate) fn start(errors: PipeReader) -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).current_dir("/").process_group(0);
        shell.stdin(Stdio::piped()).stdout(errors).stderr(Stdio::null());
        Ok(Self { shell: shell.spawn()? })
    }

    pub(crate) fn guard(&mut self, group: u32) -> io::Result<()> {
        let input = self.shell.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        input.write_all(format!("{group}\n").as_bytes())
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.shell.kill().ok();
        self.shell.wait().ok();
    }
}
