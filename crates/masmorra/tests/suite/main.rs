//! Tests of the whole product, as one program so that it links once.
//!
//! Those in `real_window`, `real_wayland` and `real_terminal` need Xvfb, sway and tmux, and are ignored unless asked for.

mod animation;
mod bad_input;
mod castle;
mod commands;
mod controls;
mod daily;
mod driver;
mod engine;
mod grading;
#[cfg(target_os = "linux")]
mod grading_play;
mod journey;
#[cfg(unix)]
mod laboratory;
mod links;
mod maps;
#[cfg(unix)]
mod marking;
mod mine;
mod mistakes;
mod music;
mod online;
mod origins;
mod programs;
mod proxy;
mod puzzles;
mod random_play;
#[cfg(unix)]
mod real_terminal;
#[cfg(target_os = "linux")]
mod real_wayland;
#[cfg(target_os = "linux")]
mod real_window;
mod records;
mod saves;
mod scoring;
mod screens;
#[cfg(unix)]
mod submissions;
mod techniques;
mod tours;
