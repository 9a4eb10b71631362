//! The agent lab's WebAssembly module, which is loaded twice.
//!
//! In the sandboxed worker, a [`Referee`] plays a student's Python through `arena`, and gives each game as a trace.
//! In the page, a [`Replay`] draws and words a trace. Values cross to the scripts as JSON, whose types are in
//! `site/types.d.ts`.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod course;
mod link;
mod picture;
mod proof;
mod python;
mod referee;
mod replay;
mod scores;
mod trace;
mod words;
mod worlds;

pub use self::course::stages;
pub use self::link::{code_from_file, pack_code, unpack_code};
pub use self::python::{Python, file_name};
pub use self::referee::Referee;
pub use self::replay::Replay;
pub use self::words::Words;
pub use self::worlds::check_worlds;

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
