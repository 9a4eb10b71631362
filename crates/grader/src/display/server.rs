//! A private Xvfb, which lets in only those who have its key.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, thread};

use masmorra_core::text::printable;
use masmorra_process::io_cause;
use masmorra_process::{CapturedChild, ConfineError, Confinement, OutputDevice, Rights};
use x11rb::reexports::x11rb_protocol::parse_display::ConnectAddress;
use x11rb::rust_connection::{DefaultStream, RustConnection};

use crate::error::{GradeError, Result, Tool};

const SCREEN: &str = "1920x1080x24";
const AUTH_PROTOCOL: &[u8] = b"MIT-MAGIC-COOKIE-1";
const START_TIMEOUT: Duration = Duration::from_secs(20);
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Left to itself Xvfb takes the lowest free number, which a desktop may be about to use.
const LOWEST_NUMBER: u32 = 100;

pub(super) struct Xvfb {
    /// Held only to be dropped. The mutex lets threads share the display.
    _process: Mutex<CapturedChild>,
    number: u32,
    cookie: [u8; 16],
    folder: PathBuf,
}

impl Xvfb {
    /// Keeps its key in `folder`.
    pub(super) fn start(folder: &Path) -> Result<Self> {
        Tool::Xvfb.require()?;
        let mut cookie = [0; 16];
        getrandom::fill(&mut cookie).map_err(|error| GradeError::Display(error.to_string()))?;
        fs::write(authority_path(folder), authority_entry(&cookie)).map_err(GradeError::Scratch)?;

        let number = free_number()?;
        let mut command = Command::new(Tool::Xvfb.as_ref());
        command.arg(format!(":{number}")).args(["-screen", "0", SCREEN, "-nolisten", "tcp"]);
        command.arg("-auth").arg(authority_path(folder));
        // It prints its number when it is ready, and ends with its last client even if we are killed.
        command.args(["-displayfd", "1", "-terminate"]);
        let mut process = CapturedChild::spawn(command, &Rights::User, OutputDevice::Pipe, |_| false)
            .map_err(|error| GradeError::Display(io_cause(&error)))?;
        wait_until_ready(&mut process, number)?;
        Ok(Self { _process: Mutex::new(process), number, cookie, folder: folder.to_owned() })
    }

    pub(super) fn connect(&self) -> Result<RustConnection> {
        let address = ConnectAddress::Socket(socket_path(self.number));
        let (stream, _) =
            DefaultStream::connect(&address).map_err(|error| GradeError::Display(io_cause(&error)))?;
        let protocol = AUTH_PROTOCOL.to_vec();
        let cookie = self.cookie.to_vec();
        Ok(RustConnection::connect_to_stream_with_auth_info(stream, 0, protocol, cookie)?)
    }

    pub(super) fn admit(&self, confinement: &mut Confinement) -> std::result::Result<(), ConfineError> {
        confinement.allow_display(Path::new(&socket_path(self.number)), &authority_entry(&self.cookie))
    }

    /// Leaves `command` this display and no other.
    pub(super) fn confine(&self, command: &mut Command) {
        command.env("DISPLAY", format!(":{}", self.number)).env("XAUTHORITY", authority_path(&self.folder));
        command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        // Some libraries look there for a Wayland socket even when no variable names one.
        command.env("XDG_RUNTIME_DIR", &self.folder);
    }
}

/// Starts at random, so that two grades at once do not choose the same.
fn free_number() -> Result<u32> {
    let random = getrandom::u32().map_err(|error| GradeError::Display(error.to_string()))?;
    let mut number = LOWEST_NUMBER + random % 50_000;
    while Path::new(&socket_path(number)).exists() {
        number += 1;
    }
    Ok(number)
}

fn wait_until_ready(process: &mut CapturedChild, number: u32) -> Result<()> {
    let deadline = Instant::now() + START_TIMEOUT;
    let mut printed = String::new();
    loop {
        let exit = process.exit().map_err(GradeError::Watch)?;
        printed += &process.take_recent_output();
        if let Some(exit) = exit {
            let words: Vec<_> = printed.split_whitespace().collect();
            return Err(GradeError::Display(format!("Xvfb {exit}: {}", printable(&words.join(" ")))));
        }
        if printed.lines().any(|line| line == number.to_string()) {
            return Ok(());
        }
        if Instant::now() >= deadline {
            return Err(GradeError::Display(format!("Xvfb was not ready after {START_TIMEOUT:?}")));
        }
        thread::sleep(POLL_INTERVAL);
    }
}

fn socket_path(number: u32) -> String {
    format!("/tmp/.X11-unix/X{number}")
}

fn authority_path(folder: &Path) -> PathBuf {
    folder.join("Xauthority")
}

/// An Xauthority record that holds for any host and display.
fn authority_entry(cookie: &[u8]) -> Vec<u8> {
    const ANY_FAMILY: u16 = 0xffff;
    let address: &[u8] = b"";
    let number: &[u8] = b"";
    let mut entry = ANY_FAMILY.to_be_bytes().to_vec();
    for field in [address, number, AUTH_PROTOCOL, cookie] {
        entry.extend((field.len() as u16).to_be_bytes());
        entry.extend(field);
    }
    entry
}
