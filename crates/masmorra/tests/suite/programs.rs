//! Running the built programs in a scratch folder, with no display and no terminal.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
#[cfg(unix)]
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const MASMORRA: &str = env!("CARGO_BIN_EXE_masmorra");
pub(crate) const SO_LONG: &str = env!("CARGO_BIN_EXE_so_long");
pub(crate) const HALL: &str = "1111111\n1PCCCE1\n1111111\n";

pub(crate) struct Folder(TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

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
        command.current_dir(self.0.path()).stdin(Stdio::null()).env("NO_COLOR", "1");
        command.env("MASMORRA_HOME", self.path("home")).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        // No test may make a sound.
        command.env("PULSE_SERVER", self.path("no-sound"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub(crate) fn run(&self, program: &str, args: &str) -> Ran {
        let output = self.command(program, args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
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

pub(crate) fn fixture(name: &str) -> String {
    String::from_utf8(fixture_bytes(name)).unwrap()
}

pub(crate) fn fixture_bytes(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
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
