//! The programs in a real window, under Xvfb and openbox, driven by xdotool and wmctrl.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use masmorra_canvas::{Canvas, PICTURE_SIZE};
use masmorra_core::Pos;
use masmorra_scene::Input;

use crate::driver::{Driver, FIXED_MINE_KEYS, LEVEL_1_KEYS, ghosts_keys};
use crate::files::fixture;
use crate::programs::{Folder, HALL, MASMORRA, Running, SO_LONG, eventually};

/// A display of its own with one program's window on it.
struct Desktop {
    folder: Folder,
    display: String,
    window: String,
    /// The X server, the window manager and the program.
    children: Vec<Running>,
}

impl Desktop {
    fn start(program: &str, args: &str) -> Self {
        let folder = Folder::new().with("hall.ber", HALL);
        let mut xvfb = folder.command("Xvfb", "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset");
        let mut xvfb = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            folder,
            display: format!(":{number}"),
            window: String::new(),
            children: vec![Running(xvfb)],
        };

        desktop.spawn("openbox", "--startup 'touch ready'", "openbox.log");
        eventually(|| {
            desktop.folder.path("ready").exists().then_some(()).ok_or("no window manager".to_owned())
        });
        let pid = desktop.spawn(program, args, "said");
        desktop.window = eventually(|| desktop.tool("xdotool", &format!("search --onlyvisible --pid {pid}")));
        desktop.activate();
        desktop
    }

    fn spawn(&mut self, program: &str, args: &str, output: &str) -> u32 {
        let mut command = self.folder.command(program, args);
        command.env("DISPLAY", &self.display).env("HOME", self.folder.path(""));
        command.stdout(File::create(self.folder.path(output)).unwrap());
        self.children.push(Running(command.spawn().unwrap()));
        self.children.last().unwrap().0.id()
    }

    fn tool(&self, program: &str, args: &str) -> Result<String, String> {
        let mut command = self.folder.command(program, &args.replace("WINDOW", &self.window));
        let output =
            command.env("DISPLAY", &self.display).output().expect("xdotool and wmctrl are installed");
        let said = String::from_utf8(output.stdout).unwrap().trim().to_owned();
        if output.status.success() { Ok(said) } else { Err(format!("{program} {args} failed")) }
    }

    fn xdotool(&self, args: &str) -> &Self {
        self.tool("xdotool", args).unwrap();
        self
    }

    fn activate(&self) -> &Self {
        eventually(|| {
            let focus = self.xdotool("windowactivate WINDOW").tool("xdotool", "getwindowfocus")?;
            if focus == self.window { Ok(self) } else { Err("no focus".to_owned()) }
        })
    }

    /// Each key comes up at once, so that none is held however busy the machine is.
    fn keys(&self, keys: &str) -> &Self {
        self.xdotool(&format!("type --delay 0 '{keys}'"))
    }

    fn has_said(&self, line: &str) -> &Self {
        eventually(|| {
            Some(self).filter(|_| self.folder.read("said").contains(line)).ok_or(format!("no `{line}`"))
        })
    }

    fn has_title(&self, start: &str) -> &Self {
        eventually(|| {
            let title = self.tool("xdotool", "getwindowname WINDOW")?;
            if title.starts_with(start) { Ok(self) } else { Err(format!("the title is `{title}`")) }
        })
    }

    fn ends_well(&mut self) -> &Folder {
        let status = eventually(|| self.children[2].0.try_wait().unwrap().ok_or("still running".to_owned()));
        assert!(status.success(), "{status}");
        &self.folder
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // The program goes first, and its display last.
        self.children.reverse();
        self.children.clear();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn so_long_is_won() {
    let mut desktop = Desktop::start(MASMORRA, "solong play --turn-based --record game");
    desktop.keys(LEVEL_1_KEYS).xdotool("key Escape");
    assert_eq!(desktop.ends_well().json("replay game")["outcome"], "won");
}

#[test]
#[ignore = "needs Xvfb"]
fn ghosts_is_won_from_the_menu() {
    let mut desktop = Desktop::start(MASMORRA, "--record game");
    desktop
        .xdotool("key Down Return Down Down Down Down Down Return Return Return")
        .keys("Ana")
        .xdotool("key Return Return");
    desktop.keys(&ghosts_keys()).xdotool("key Escape Escape Escape");
    let folder = desktop.ends_well();
    assert_eq!(folder.json("replay game")["result"], "a");
    assert!(folder.read("game").contains("note a Ana"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_ghost_is_dragged() {
    let record = fixture("ghosts-v1.record").replace(" b4b5", "");
    let mut canvas = Canvas::default();
    let scene = Driver::menu().open(&record).scene(PICTURE_SIZE);
    canvas.draw(&scene, None, &mut vec![0; PICTURE_SIZE.area()], PICTURE_SIZE);
    let move_to = |cell: Pos| {
        let is_middle =
            |pixel: &Pos| canvas.spot(*pixel).is_some_and(|spot| spot.distance(cell.into()) < 0.1);
        let pixel = PICTURE_SIZE.cells().find(is_middle).unwrap();
        format!("mousemove --sync --window WINDOW {} {}", pixel.x, pixel.y)
    };

    let saved = Folder::new().with("start", record);
    let mut desktop =
        Desktop::start(MASMORRA, &format!("open {} --record game", saved.path("start").display()));
    desktop.has_title("18 Ghosts").xdotool(&move_to(Pos::new(1, 3))).xdotool("mousedown 1");
    desktop.xdotool(&move_to(Pos::new(1, 4))).xdotool("mouseup 1").xdotool("key Escape");
    assert_eq!(desktop.ends_well().json("replay game")["result"], "a");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_name_is_typed_with_a_dead_key() {
    let mut desktop = Desktop::start(MASMORRA, "--record game");
    desktop
        .xdotool("key Down Return Down Down Down Down Down Return Return Return")
        .tool("setxkbmap", "br")
        .unwrap();
    desktop.xdotool("key --delay 100 J o dead_tilde a o Return Return");
    desktop.keys(&ghosts_keys()).xdotool("key Escape Escape Escape");
    assert!(desktop.ends_well().read("game").contains("note a João\n"));
}

#[test]
#[ignore = "needs Xvfb"]
fn under_colemak_r_restarts_and_s_walks_down() {
    let mut desktop = Desktop::start(MASMORRA, "solong play --turn-based --record game");
    desktop.xdotool("key Shift_L").tool("setxkbmap", "us -variant colemak").unwrap();
    desktop.keys("aars").xdotool("key Escape");
    assert!(desktop.ends_well().read("game").ends_with("actions\ns\nend\n"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_double_click_opens_one_list_and_the_wheel_moves_through_the_next() {
    let mut canvas = Canvas::default();
    canvas.draw(&Driver::menu().scene(PICTURE_SIZE), None, &mut vec![0; PICTURE_SIZE.area()], PICTURE_SIZE);
    let corner = PICTURE_SIZE.cells().find(|&pixel| canvas.click(pixel) == Some(Input::Choose(0))).unwrap();

    let desktop = Desktop::start(MASMORRA, "");
    desktop.xdotool(&format!("mousemove --sync --window WINDOW {} {}", corner.x + 50, corner.y + 5));
    desktop.xdotool("click --repeat 2 --delay 1 1").xdotool("key Return");
    // winit counts each of xdotool's notches twice, so the wheel runs to the list's end.
    desktop.xdotool("click --repeat 20 --delay 1 5").xdotool("key Return").has_title("12. ");
}

#[test]
#[ignore = "needs Xvfb"]
fn wumpus_is_won() {
    let mut desktop = Desktop::start(MASMORRA, "wumpus play --fixed --record game");
    desktop.keys(FIXED_MINE_KEYS).xdotool("key Escape");
    assert_eq!(desktop.ends_well().json("replay game")["score"], 1991);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_so_long_program_survives_the_window_manager() {
    let mut desktop = Desktop::start(SO_LONG, "hall.ber");
    desktop
        .keys("wd")
        .has_said("Moves: 1")
        .xdotool("windowsize --sync WINDOW 1 1")
        .keys("d")
        .has_said("Moves: 2");
    desktop.xdotool("windowminimize --sync WINDOW").activate().keys("d").has_said("Moves: 3");
    desktop.tool("wmctrl", "-ir WINDOW -b add,maximized_vert,maximized_horz").unwrap();
    desktop.keys("d").has_said("You won").tool("wmctrl", "-ic WINDOW").unwrap();
    assert_eq!(
        desktop.ends_well().read("said"),
        "Moves: 1\nMoves: 2\nMoves: 3\nMoves: 4\nYou won in 4 moves.\n"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn escape_abandons_the_quest() {
    let mut desktop = Desktop::start(SO_LONG, "hall.ber");
    desktop.xdotool("key Escape");
    assert_eq!(desktop.ends_well().read("said"), "Error\nThe quest was abandoned.\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lost_display_loses_no_game() {
    let mut desktop = Desktop::start(MASMORRA, "solong play --level 12 --record game");
    desktop.keys(" ");
    eventually(|| desktop.folder.read("game").contains("\n.").then_some(()).ok_or("no record".to_owned()));
    desktop.children[0].0.kill().unwrap();
    let status = eventually(|| desktop.children[2].0.try_wait().unwrap().ok_or("still running".to_owned()));
    assert!(matches!(status.code(), Some(1 | 2)), "{status}");
    assert_eq!(desktop.folder.json("replay game")["outcome"], "playing");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_program_is_watched_in_the_window() {
    let agent = "while read line; do case $line in sense*) echo climb;; end*) echo > ended;; esac; done";
    let mut desktop = Desktop::start(MASMORRA, &format!("wumpus play --fixed --exec '{agent}'"));
    desktop.folder.wait_for("ended");
    desktop.xdotool("key Escape");
    desktop.ends_well();
}
