//! Running the built programs in a scratch folder, with no display and no terminal.

use std::process::{Command, Stdio};
#[cfg(unix)]
use std::time::{Duration, Instant};

use serde_json::Value;

pub(crate) use crate::files::{Folder, HALL, fixture, fixture_bytes};

pub(crate) const MASMORRA: &str = env!("CARGO_BIN_EXE_masmorra");
pub(crate) const SO_LONG: &str = env!("CARGO_BIN_EXE_so_long");

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Folder {
    /// Waits until another process has made this file.
    #[cfg(unix)]
    pub(crate) fn wait_for(&self, name: &str) {
        eventually(|| self.path(name).exists().then_some(()).ok_or(format!("there is no {name}")));
    }

    /// The arguments are split at spaces, except between single quotes.
    pub(crate) fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        for (index, part) in args.split('\'').enumerate() {
            command.args(if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
        }
        command.current_dir(self.path("")).stdin(Stdio::null()).env("NO_COLOR", "1");
        command.env("MASMORRA_HOME", self.path("home")).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        // No test may make a sound.
        command.env("PULSE_SERVER", self.path("no-sound"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub(crate) fn run(&self, program: &str, args: &str) -> Ran {
        Ran::of(&mut self.command(program, args))
    }

    pub(crate) fn masmorra(&self, args: &str) -> Ran {
        self.run(MASMORRA, args)
    }

    pub(crate) fn json(&self, args: &str) -> Value {
        let ran = self.masmorra(&format!("{args} --json"));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{args}: {ran:?}"))
    }
}

/// Dropping it kills the program.
#[cfg(target_os = "linux")]
pub(crate) struct Running(pub(crate) std::process::Child);

#[cfg(target_os = "linux")]
impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// What Ctrl-C does.
#[cfg(unix)]
pub(crate) fn interrupt(child: &std::process::Child) {
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
}

/// Waits for something that another process does. The limit is only there to end a failing test.
#[cfg(unix)]
pub(crate) fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(state) => assert!(Instant::now() < deadline, "gave up waiting: {state}"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Waits until another process has removed all that is in this folder.
#[cfg(target_os = "linux")]
pub(crate) fn wait_until_empty(folder: &std::path::Path) {
    eventually(|| match std::fs::read_dir(folder).unwrap().next() {
        None => Ok(()),
        Some(entry) => Err(format!("{entry:?} is left")),
    });
}
