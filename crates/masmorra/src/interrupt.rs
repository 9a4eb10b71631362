//! Ctrl-C and other requests to stop, for the commands that have something to save or restore first.
//!
//! A command that starts a child program must [`defer`] them, since the child gets no signal of its own.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, TERM_SIGNALS};

/// `timeout` and others send one request as two signals, which come within this time.
const REARM_DELAY: Duration = Duration::from_millis(300);

/// The signal that came, or 0.
static PENDING_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether a signal ends the program at once. The first use of this installs the handlers.
static IS_ARMED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let is_armed = Arc::new(AtomicBool::new(true));
    for signal in stop_signals() {
        // Without the handlers the signal ends the program at once, which is the next best thing.
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&is_armed)).ok();
        signal_hook::flag::register_usize(signal, Arc::clone(&PENDING_SIGNAL), signal as usize).ok();
    }
    is_armed
});

fn stop_signals() -> Vec<i32> {
    let signals = TERM_SIGNALS.to_vec();
    // Under `nohup` a hang-up must stay ignored.
    #[cfg(unix)]
    if !is_ignored(signal_hook::consts::SIGHUP) {
        return [signals, vec![signal_hook::consts::SIGHUP]].concat();
    }
    signals
}

/// Only Linux can tell. Elsewhere the answer is no.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let Some(mask) = status.lines().find_map(|line| line.strip_prefix("SigIgn:")) else { return false };
    let mask = u64::from_str_radix(mask.trim(), 16).unwrap_or(0);
    mask & (1 << (signal - 1)) != 0
}

/// Makes a write past `ulimit -f` fail as one to a full disk does, instead of killing the program.
pub(crate) fn survive_file_limit() {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).ok();
}

/// From now on, a signal to stop only makes [`requested`] true.
pub(crate) fn defer() {
    IS_ARMED.store(false, Ordering::Relaxed);
}

/// Undoes [`defer`] after a moment, so that a second request ends the program at once.
pub(crate) fn rearm() {
    static TIMER: Once = Once::new();
    TIMER.call_once(|| {
        let rearm_later = || {
            thread::sleep(REARM_DELAY);
            IS_ARMED.store(true, Ordering::Relaxed);
        };
        thread::Builder::new().spawn(rearm_later).ok();
    });
}

/// Holds signals back during some work that must not be left half done.
pub(crate) fn defer_during<T>(work: impl FnOnce() -> T) -> T {
    let was_armed = IS_ARMED.swap(false, Ordering::Relaxed);
    let result = work();
    if was_armed {
        IS_ARMED.store(true, Ordering::Relaxed);
        reraise();
    }
    result
}

/// Like [`defer`], and also calls `wake`, for a program that sleeps rather than polls.
pub(crate) fn defer_and_call(wake: impl Fn() + Send + 'static) {
    defer();
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(stop_signals()) {
        thread::spawn(move || {
            for _ in signals.forever() {
                wake();
            }
        });
    }
    #[cfg(not(unix))]
    thread::spawn(move || {
        while !requested() {
            thread::sleep(Duration::from_millis(100));
        }
        wake();
    });
}

pub(crate) fn requested() -> bool {
    PENDING_SIGNAL.load(Ordering::Relaxed) != 0
}

/// Forgets a Ctrl-C, but no other signal, for a command to which it only means "stop searching".
pub(crate) fn clear_ctrl_c() {
    PENDING_SIGNAL.compare_exchange(SIGINT as usize, 0, Ordering::Relaxed, Ordering::Relaxed).ok();
}

/// Ends the program as the signal would have, if one came, so that a calling script stops too.
pub(crate) fn reraise() {
    let signal = PENDING_SIGNAL.load(Ordering::Relaxed);
    if signal != 0 {
        signal_hook::low_level::emulate_default_handler(signal as i32).ok();
    }
}
