//! Ctrl-C and other requests to stop, for the commands that have something to save or restore first.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

#[cfg(unix)]
use signal_hook::consts::SIGHUP;
use signal_hook::consts::TERM_SIGNALS;

/// The signal that came, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

fn signals() -> Vec<i32> {
    let mut signals = TERM_SIGNALS.to_vec();
    #[cfg(unix)]
    signals.push(SIGHUP);
    signals
}

/// From now on, a signal to stop only makes [`requested`] true.
pub(crate) fn defer() {
    for signal in signals() {
        // Without the handler the signal ends the program at once, which is the next best thing.
        signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize).ok();
    }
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
            std::thread::sleep(std::time::Duration::from_millis(100));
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
