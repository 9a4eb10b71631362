//! Ctrl-C and other requests to stop, for the commands that have something to save or restore first.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::Duration;

use signal_hook::consts::TERM_SIGNALS;

/// The signal that came, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether a signal ends the program at once. The first use of this installs the handlers.
static AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let at_once = Arc::new(AtomicBool::new(true));
    for signal in signals() {
        // Without the handlers the signal ends the program at once, which is the next best thing.
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&at_once)).ok();
        signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize).ok();
    }
    at_once
});

fn signals() -> Vec<i32> {
    TERM_SIGNALS.iter().copied().chain(hang_up()).collect()
}

/// Unless `nohup` has asked for it to be ignored, which Linux can tell.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    Some(signal_hook::consts::SIGHUP).filter(|signal| ignored.unwrap_or(0) >> (signal - 1) & 1 == 0)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}

/// Makes a write past `ulimit -f` fail as one to a full disk does, instead of killing the program.
pub(crate) fn survive_file_limit() {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).ok();
}

/// From now on, a signal to stop only makes [`requested`] true.
pub(crate) fn defer() {
    AT_ONCE.store(false, Ordering::Relaxed);
}

/// Ends that after a moment, since `timeout` and others send one request as two signals.
pub(crate) fn obey_the_next() {
    static STARTED: Once = Once::new();
    let rearm = || {
        std::thread::sleep(Duration::from_millis(300));
        AT_ONCE.store(true, Ordering::Relaxed);
    };
    STARTED.call_once(|| drop(std::thread::Builder::new().spawn(rearm)));
}

/// Holds signals back during some work that must not be left half done.
pub(crate) fn after<T>(work: impl FnOnce() -> T) -> T {
    let was_at_once = AT_ONCE.swap(false, Ordering::Relaxed);
    let result = work();
    if was_at_once {
        AT_ONCE.store(true, Ordering::Relaxed);
        obey();
    }
    result
}

/// Like [`defer`], and also calls `wake`, for a program that sleeps rather than polls.
pub(crate) fn defer_and_call(wake: impl Fn() + Send + 'static) {
    defer();
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(signals()) {
        std::thread::spawn(move || signals.forever().for_each(|_| wake()));
    }
    #[cfg(not(unix))]
    std::thread::spawn(move || {
        while !requested() {
            std::thread::sleep(Duration::from_millis(100));
        }
        wake();
    });
}

pub(crate) fn requested() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Takes Ctrl-C as answered, for a command to which it only means "enough".
pub(crate) fn settle() {
    SIGNAL
        .compare_exchange(signal_hook::consts::SIGINT as usize, 0, Ordering::Relaxed, Ordering::Relaxed)
        .ok();
}

/// Ends the program as the signal would have, if one came, so that a calling script stops too.
pub(crate) fn obey() {
    if requested() {
        signal_hook::low_level::emulate_default_handler(SIGNAL.load(Ordering::Relaxed) as i32).ok();
    }
}
