//! Tests of the real programs, as one program so that it links once.
//!
//! Those in `real_window`, `real_wayland` and `real_terminal` need Xvfb, sway and tmux, and are ignored unless asked for.

#[cfg(unix)]
mod adapters;
mod bad_input;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod course;
#[cfg(unix)]
mod downloads;
#[allow(dead_code, reason = "the screen tests use the rest")]
#[path = "../../../app/tests/suite/driver.rs"]
mod driver;
mod engine;
#[path = "../../../app/tests/suite/files.rs"]
mod files;
mod grading;
#[cfg(target_os = "linux")]
mod grading_display;
#[cfg(target_os = "linux")]
mod grading_play;
#[cfg(target_os = "linux")]
mod grading_project;
#[cfg(unix)]
mod laboratory;
mod links;
#[cfg(unix)]
mod marking;
mod mistakes;
#[cfg(unix)]
mod pages;
mod parity;
mod programs;
mod proofs;
mod random_play;
#[cfg(unix)]
mod real_terminal;
#[cfg(target_os = "linux")]
mod real_wayland;
#[cfg(target_os = "linux")]
mod real_window;
mod records;
mod scoring;
#[cfg(unix)]
mod submissions;
