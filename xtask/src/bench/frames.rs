//! The time to build a scene and paint it at 1280x800.

use std::time::Duration;

use anyhow::Result;
use masmorra_app::solong::{self, Time};
use masmorra_app::{App, Host, Launch};
use masmorra_canvas::Canvas;
use masmorra_core::Size;
use masmorra_scene::{Application, Key};

use super::common::{median, millis, square_map, timed};

const PICTURE: Size = Size::new(1280, 800);

pub(super) fn run() -> Result<()> {
    let map = |text: String| -> Result<App> {
        Ok(App::open(solong::map(text.parse()?, "", "", Time::TurnBased), Host::default()))
    };
    let from_menu = |keys: &str| {
        let mut app = App::open(Launch::menu(1), Host::default());
        for letter in keys.chars() {
            app.press(if letter == '\n' { Key::Enter } else { Key::letter(letter) }, false, Duration::ZERO);
        }
        app
    };
    let pillars_and_foes = |x, y| match (x % 6, y % 6) {
        (1, 1 | 2) => '1',
        (3, 3) => 'X',
        (5, 4) => 'C',
        _ => '0',
    };
    let mut canvas = Canvas::default();
    let mut pixels = vec![0; PICTURE.area()];
    for (name, app) in [
        ("menu", from_menu("")),
        ("so_long, level 12", from_menu("\n\na\n")),
        ("the editor", from_menu("\nsss\n")),
        ("so_long, 64x64", map(square_map(64, pillars_and_foes))?),
        ("so_long, 4096x4096", map(square_map(4096, pillars_and_foes))?),
        ("so_long, 4096x4096, all Octoroks", map(square_map(4096, |_, _| 'X'))?),
        ("18 Ghosts", from_menu("s\nsssss\n\n\n\n\n")),
        ("18 Ghosts, under the rules", from_menu("s\ns\n")),
        ("Wumpus World, 8x8", from_menu("ss\nss\n\nw\n")),
    ] {
        let mut draw =
            || canvas.draw(&app.scene(Canvas::reach(PICTURE), Duration::ZERO), None, &mut pixels, PICTURE);
        println!("  {name:36}{:6.2} ms", millis(median(301, || Ok(timed(&mut draw)))?));
    }
    Ok(())
}
