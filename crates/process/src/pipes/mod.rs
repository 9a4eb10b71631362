//! A child's input and output, in a form that can neither block us nor fill our memory.

#[cfg(unix)]
mod polled;
#[cfg(not(unix))]
mod threaded;

#[cfg(unix)]
pub(crate) use self::polled::Pipes;
#[cfg(not(unix))]
pub(crate) use self::threaded::Pipes;
