//! The slow checks of other systems and compilers, from Linux. `.ci/run` has the quick ones.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::parts::{self, Part};
use crate::programs::{self, Running, xvfb};
use crate::workspace;

const WINDOWS: &str = "x86_64-pc-windows-gnu";
/// The keys that win the fixed mine, and the score that they earn.
const WINNING_KEYS: &str = "dssfagwwac";
const WINNING_SCORE: i64 = 1991;

const PARTS: [Part; 2] = [("windows", windows), ("oldest-rust", oldest_rust)];

pub(crate) fn run(wanted: &[String]) -> Result<()> {
    for (name, part) in parts::chosen(&PARTS, wanted)? {
        part()?;
        println!("{name}: passed");
    }
    Ok(())
}

/// Runs the tests and a game under Wine. It needs mingw-w64, Wine, Xvfb, openbox and xdotool.
fn windows() -> Result<()> {
    call(Command::new("rustup").args(["target", "add", WINDOWS]))?;
    let (_xvfb, display) = xvfb()?;
    let on_desktop = |program: &str| {
        let mut command = Command::new(program);
        command.env("DISPLAY", &display).env("WINEPREFIX", target("wine")).env("WINEDEBUG", "-all");
        // Wine would offer to download Mono and Gecko.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml=").env("PULSE_SERVER", "/no-sound");
        command
    };
    let _window_manager = Running(on_desktop("openbox").spawn().context("this needs openbox")?);
    call(on_desktop("wine").arg("wineboot"))?;
    let library = target("wine/drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        let mut compile = Command::new("x86_64-w64-mingw32-gcc");
        call(compile.args(["-shared", "xtask/src/bcryptprimitives.c", "-o"]).arg(library))?;
    }

    let mut tests = on_desktop(env!("CARGO"));
    tests.args(["test", "--locked", "--no-fail-fast", "--tests", "--target", WINDOWS]);
    // Within Wine there is no cargo to ask, and the root folder is drive Z.
    tests.env("INSTA_WORKSPACE_ROOT", format!("Z:{}", workspace::root().canonicalize()?.display()));
    call(tests.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine"))?;
    play_in_wine(&on_desktop)
}

fn play_in_wine(on_desktop: &dyn Fn(&str) -> Command) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let masmorra = |args: &str| {
        let mut command = on_desktop("wine");
        command.arg(target(WINDOWS).join("debug/masmorra.exe")).args(args.split(' '));
        command.current_dir(&folder).env("MASMORRA_HOME", "home");
        command
    };
    let mut game = Running(masmorra("wumpus play --fixed --record game").spawn()?);
    let find_window = "30 xdotool search --sync --onlyvisible --name Wumpus windowactivate --sync";
    call(on_desktop("timeout").args(find_window.split(' ')))?;
    call(on_desktop("xdotool").args(["sleep", "1", "type", "--delay", "100", WINNING_KEYS]))?;
    call(on_desktop("xdotool").args(["key", "Escape"]))?;
    std::thread::sleep(Duration::from_secs(3));
    ensure!(game.0.try_wait()?.is_some_and(|status| status.success()), "the game did not end well");

    let result: serde_json::Value = serde_json::from_slice(&masmorra("replay game --json").output()?.stdout)?;
    ensure!(result["score"] == WINNING_SCORE, "the game was not won: {result}");
    Ok(())
}

/// Runs the tests with the oldest Rust that the README names, which micromamba gets from conda-forge.
fn oldest_rust() -> Result<()> {
    let version = env!("CARGO_PKG_RUST_VERSION");
    let prefix = target(&format!("rust-{version}"));
    if !prefix.exists() {
        let mut install = Command::new("micromamba");
        install.args(["create", "--yes", "--quiet", "--channel", "conda-forge", &format!("rust={version}")]);
        call(install.arg("--prefix").arg(&prefix))?;
    }
    let mut tests = Command::new(prefix.join("bin/cargo"));
    tests.env("RUSTC", prefix.join("bin/rustc")).env("RUSTDOC", prefix.join("bin/rustdoc"));
    // That Rust would look for conda-forge's own C compiler.
    tests.env("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER", "cc");
    call(tests.args(["test", "--locked", "--target-dir"]).arg(prefix.join("target")))
}

fn target(name: &str) -> PathBuf {
    workspace::root().join("target").join(name)
}

fn call(command: &mut Command) -> Result<()> {
    programs::call(command.current_dir(workspace::root()))
}
