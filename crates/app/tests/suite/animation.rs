//! Every frame of every animation can be drawn, and the last is the picture of the game as loaded.

use std::time::Duration;

use masmorra_app::{App, Host, Recording};
use masmorra_canvas::Canvas;
use masmorra_core::Size;
use masmorra_scene::Application;

const MINE: &str = "rules mine\nexplorer program\nE . P .\n. . . .\nW G P .\n. . . P";

fn check(game: &str, setup: &str, actions: &str) {
    let text =
        format!("masmorra record 1\ngame {game}\nrules-version 1\nsetup\n{setup}\nactions\n{actions}\nend\n");
    let recording = Recording::load(&text).unwrap();
    let replay = |cursor| App::open(recording.clone().at(cursor).headless_replay(), Host::default());
    let size = Size::new(480, 330);
    let (reach, mut canvas, mut pixels) = (Canvas::reach(size), Canvas::default(), vec![0; size.area()]);
    for cursor in 0..recording.cursor() {
        let mut app = replay(cursor);
        let acted_at = app.wake(Duration::ZERO).unwrap();
        app.advance(acted_at);
        for millis in (0..1200).step_by(70) {
            canvas.draw(&app.scene(reach, acted_at + Duration::from_millis(millis)), None, &mut pixels, size);
        }
        let loaded = replay(cursor + 1).scene(reach, Duration::ZERO).board;
        assert!(app.scene(reach, Duration::from_secs(3600)).board == loaded, "{game}, action {cursor}");
    }
}

#[test]
fn so_long_settles() {
    check("solong", "111111\n1PC0E1\n111111", "w d d d");
    check("solong", "1111\n1CE1\n1PX1\n1111", "d");
}

#[test]
fn the_castle_settles() {
    let actions = "@d3 @a4 @d1 @b3 @c2 @c4 @e4 @a3 @a5 @b1 @a1 @a2 @e1 @e5 @c3 @d5 @e2 @b5 e5e4 a1b1 b3c3 c3c2 \
                   b5a5 a4a5 a3a2 e2e1 c4b4 d1e1 a2b2 e1d1 +b @b3 d1e1 b3b2 a5a4 b2c2 a4b4 +r @b5 b4b5";
    check("ghosts", "variant standard\n..#../...../....#/...../..#.. 000 - - A -", actions);
}

#[test]
fn the_mine_settles() {
    check("wumpus", MINE, "up grab down right down shoot-left grab up up left climb");
    check("wumpus", MINE, "right right");
    check("wumpus", MINE, "down down");
}
