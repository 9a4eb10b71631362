//! Runs other people's programs so that nothing of them is left behind, and reads their output within limits.
//! Every way to start one takes its [`Rights`]: the user's own, or a [`Confinement`].
//!
//! A child has a process group of its own, so Ctrl-C does not reach it. Whoever starts one must catch that
//! signal, and drop the child when it comes. Nothing here prints: whatever may wait takes a stop condition.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod captured;
mod child;
#[cfg_attr(not(unix), path = "unconfinable.rs")]
mod confine;
mod confine_options;
mod exit;
mod member;
mod piped;
mod pipes;
mod private_folder;
#[cfg(unix)]
mod pty;
mod rights;
pub mod shell;
mod stderr;
mod streams;
mod tree;
mod usage;
#[cfg(unix)]
mod watchdog;

pub use self::captured::{CapturedChild, OutputDevice};
pub use self::child::{Ending, run_with_timeout};
pub use self::confine::Confinement;
pub use self::confine_options::{Bound, ConfineError, ConfineOptions};
pub use self::exit::{Exit, StartError, io_cause};
pub use self::piped::{PipedChild, SendError};
pub use self::private_folder::PrivateFolder;
pub use self::rights::Rights;
pub use self::stderr::{Echo, StderrTail, clean};
pub use self::usage::Usage;
