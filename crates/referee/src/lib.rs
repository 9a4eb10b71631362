//! Runs other people's programs, speaks to them, and works out who did better.
//!
//! | module | job |
//! |---|---|
//! | [`process`] | child programs that leave nothing behind, and how they ended |
//! | [`lines`] | bytes to lines, within a limit |
//! | [`agent`] | the Wumpus World agent protocol, as the referee and as the agent |
//! | [`ugi`] | the 18 Ghosts engine protocol, as the referee and as the engine |
//! | [`stats`] | means and their intervals, Elo, and the SPRT |
//!
//! ```
//! use masmorra_wumpus::AgentKind;
//!
//! let mut answers = Vec::new();
//! masmorra_referee::agent::serve(AgentKind::Logic, 0, &b"start rules=uci\nsense breeze\n"[..], &mut answers)?;
//! assert_eq!(answers, b"climb\n");
//! # Ok::<(), masmorra_referee::agent::AgentServerError>(())
//! ```
//!
//! Nothing here prints or handles a signal: whatever may wait takes a stop condition.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

pub mod agent;
pub mod lines;
pub mod process;
pub mod stats;
pub mod ugi;

/// The system's reason for an error, as a clause and without its number.
pub fn io_cause(error: &std::io::Error) -> String {
    let message = error.to_string();
    let reason = message.split(" (os error").next().unwrap_or_default().trim_end_matches('.');
    let mut characters = reason.chars();
    match characters.next() {
        Some(first) => first.to_lowercase().chain(characters).collect(),
        None => String::new(),
    }
}
