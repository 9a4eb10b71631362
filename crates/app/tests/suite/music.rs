//! Which tune plays, and when none does.

use masmorra_scene::{Application, Input, Tune};

use crate::driver::Driver;

#[test]
fn the_menu_and_each_game_have_their_own_tune() {
    let mut driver = Driver::menu();
    assert_eq!(driver.app.tune(), Some(Tune::Title));
    for (entries, tune) in [
        (&["so_long", "Endless"], Tune::Quest),
        (&["18 Ghosts", "Learn to play"], Tune::Castle),
        (&["Wumpus", "The first mine"], Tune::Mine),
    ] {
        driver.pick(entries[0]).pick(entries[1]);
        assert_eq!(driver.app.tune(), Some(tune));
        driver.keys("\x1b\x1b");
        assert_eq!(driver.app.tune(), Some(Tune::Title));
    }
}

#[test]
fn music_has_its_own_switch_and_obeys_that_of_all_sound() {
    let mut driver = Driver::menu();
    assert_eq!(driver.keys("m").app.tune(), None);
    assert!(driver.keys("m").app.tune().is_some());

    assert_eq!(driver.pick("Settings").pick("Music").app.tune(), None);
    driver.app.take_cues();
    assert!(!driver.keys("s").app.take_cues().is_empty());
}

#[test]
fn music_stops_while_the_player_is_away() {
    let mut driver = Driver::menu();
    assert_eq!(driver.send(Input::FocusLost).app.tune(), None);
    assert_eq!(driver.send(Input::HoverEntry(1)).app.tune(), None);
    assert_eq!(driver.send(Input::FocusGained).app.tune(), Some(Tune::Title));
}

#[test]
fn music_never_wakes_a_still_game() {
    let mut driver = Driver::menu();
    driver.pick("Settings").pick("Animation").keys("\x1b").pick("Wumpus").pick("The first mine").wait(1000);
    assert_eq!((driver.app.tune(), driver.app.wake(driver.now)), (Some(Tune::Mine), None));
    assert_eq!((driver.keys("m").app.tune(), driver.app.wake(driver.now)), (None, None));
}
