//! A game in a real Wayland window, under a headless sway, driven by wtype.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::driver::FIXED_MINE_KEYS;
use crate::programs::{Folder, MASMORRA, Running, eventually};

const NOBODY: u32 = 65534;

fn on_desktop(folder: &Folder, program: &str, args: &str) -> Command {
    let mut command = folder.command(program, args);
    command.env("XDG_RUNTIME_DIR", folder.path("")).env("WAYLAND_DISPLAY", "wayland-1");
    command
}

#[test]
#[ignore = "needs sway and wtype"]
fn wumpus_is_won() {
    let config = "xwayland disable\nswaybg_command -\nfor_window [app_id=masmorra] exec touch shown\n";
    let folder = Folder::new().with("config", config);
    let mut sway = on_desktop(&folder, "sway", "--config config --unsupported-gpu");
    sway.env_remove("WAYLAND_DISPLAY").env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman");
    if folder.path("").metadata().unwrap().uid() == 0 {
        // sway does not run as root.
        chown(folder.path(""), Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let _sway = Running(sway.stderr(Stdio::null()).spawn().expect("sway is installed"));
    folder.wait_for("wayland-1");
    // There is a keyboard only while wtype runs, and a game that found none would miss the first keys.
    let _keyboard = Running(on_desktop(&folder, "wtype", "-s 600000 x").spawn().expect("wtype is installed"));

    let mut game =
        Running(on_desktop(&folder, MASMORRA, "wumpus play --fixed --record game").spawn().unwrap());
    folder.wait_for("shown");
    let keys = format!("-s 500 '{FIXED_MINE_KEYS}' -k Escape -s 300");
    assert!(on_desktop(&folder, "wtype", &keys).status().unwrap().success());

    assert!(eventually(|| game.0.try_wait().unwrap().ok_or("still running".to_owned())).success());
    assert_eq!(folder.json("replay game")["score"], 1991);
}
