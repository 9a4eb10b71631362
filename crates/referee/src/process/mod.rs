//! Other people's programs, run so that nothing of them is left behind.
//!
//! A child has a process group of its own, so Ctrl-C does not reach it. Whoever starts one must catch that
//! signal, and drop the child when it comes.

mod captured;
mod child;
mod exit;
mod piped;
#[cfg(unix)]
mod pty;
pub(crate) mod shell;
mod stderr;
mod trial;

pub use self::captured::{CapturedChild, OutputDevice};
pub use self::child::run_with_timeout;
pub use self::exit::{Exit, StartError};
pub(crate) use self::piped::{PipedChild, SendError};
pub(crate) use self::stderr::StderrTail;
pub use self::stderr::{Echo, clean};
pub use self::trial::Trial;
