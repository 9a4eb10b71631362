//! Stands in for `crates/masmorra/src/wire.rs`: the program's output is the fuzzer's, and nothing is started.
#![allow(missing_docs)]

use std::collections::VecDeque;
use std::io;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::sync::mpsc::TrySendError;
use std::time::Duration;

pub const LONGEST_LINE: usize = 4096;

static READS: Mutex<VecDeque<Vec<u8>>> = Mutex::new(VecDeque::new());

/// Sets what the program writes. `|` separates reads, one that begins with `!` comes before it is waited for,
/// and each `~` is a quarter of the longest line, so that a short input can overrun it.
pub fn script(bytes: &[u8]) {
    let widen = |&byte: &u8| std::iter::repeat_n(byte, if byte == b'~' { LONGEST_LINE / 4 } else { 1 });
    let read = |read: &[u8]| read.iter().flat_map(widen).take(2 * LONGEST_LINE).collect();
    *READS.lock().unwrap() = bytes.split(|&byte| byte == b'|').map(read).collect();
}

#[derive(Default)]
pub struct Wire {
    pub heard: Vec<u8>,
    pub closed: bool,
}

impl Wire {
    pub fn open(_command: &str) -> io::Result<Self> {
        Ok(Self::default())
    }

    pub fn send(&self, text: String) -> Result<(), TrySendError<String>> {
        assert!(text.ends_with('\n'));
        Ok(())
    }

    pub fn listen(&mut self, patience: Duration) {
        let mut reads = READS.lock().unwrap();
        let is_due = !patience.is_zero() || reads.front().is_some_and(|read| read.starts_with(b"!"));
        if is_due && self.heard.len() <= LONGEST_LINE {
            match reads.pop_front() {
                Some(read) => self.heard.extend(read.strip_prefix(b"!").unwrap_or(&read)),
                None => self.closed = true,
            }
        }
    }

    pub fn close(self, _patience: Duration) -> Option<ExitStatus> {
        None
    }
}

pub fn start_failure(_status: ExitStatus) -> Option<&'static str> {
    None
}
