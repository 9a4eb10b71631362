//! The menu's controls, and the first minute of each game.

use masmorra_app::solong::{self, MapFile};
use masmorra_app::{App, Host, Launch};
use masmorra_core::{Dir, Pos, Record};
use masmorra_ghosts::{Ghosts, Level, notes};
use masmorra_layout::Page;
use masmorra_scene::{Application, EntryKind, Input, Key, Medal, Sprite};
use masmorra_solong::Dialect;

use crate::driver::{Driver, TERMINAL};
use crate::files::Folder;

fn in_browser(launch: Launch) -> Driver {
    let host = Host { can_download: true, never_quits: true, ..Host::default() };
    Driver { app: App::open(launch, host), now: std::time::Duration::ZERO }
}

fn editing(map: &str) -> Driver {
    let file = MapFile::Dropped { file_name: "m.ber".to_owned(), draft: map.parse().unwrap() };
    in_browser(solong::editor(file, Dialect::default()))
}

fn level_medals(driver: &Driver) -> Vec<Option<Sprite>> {
    let level = driver.listed().into_iter().find(|entry| entry.label == "Level").unwrap();
    let EntryKind::Choice { values, .. } = level.kind else { panic!("Level is no choice") };
    values.into_iter().map(|value| value.badge.map(|(sprite, _)| sprite)).collect()
}

/// A game that the first player is about to win, with the computer at level 3 in this seat.
fn nearly_won(computer: &str) -> String {
    let position = "variant standard\n..#../..R../....#/R..../y.#.. 100 RBBYYrrrbbbyy BY A -";
    let mut record = Record::<Ghosts>::new(position.parse().unwrap());
    record.notes.set(notes::COMPUTERS[usize::from(computer == "b")], Level::ALL[2]);
    record.to_string()
}

#[test]
fn a_level_a_side_and_a_tap_start_a_game_and_the_rules_come_once() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.pick("18 Ghosts").set("Level", "3").set("You go", "second").pick("Play the computer");
    driver.shows("The rules, 1 of 2").keys("\x1b").shows("Computer 3 to act").wait(1000);
    driver.shows("Your turn").shows("Place a ghost on").lacks("Player").close();

    let mut driver = Driver::at_home(&home);
    driver.pick("18 Ghosts").pick("Play the computer").lacks("The rules").shows("Computer 3 to act");
    driver.keys("?").shows("The rules, 1 of 2").keys("\x1b\x1b");
    driver.pick("Two players").lacks("The rules").keys("\n\n").shows("White to act");
}

#[test]
fn all_the_ghosts_still_in_hand_can_be_placed_at_once() {
    let mut driver = Driver::menu();
    driver.pick("18 Ghosts").pick("Play the computer").keys("\x1b").send(Input::Click(Pos::new(0, 0)));
    driver
        .shows("place all")
        .keys("f")
        .wait(1000)
        .shows("Choose a ghost.")
        .lacks("place all")
        .lacks("In hand");
}

#[test]
fn a_level_is_marked_when_the_player_beats_it() {
    let gold = Some(Sprite::Medal(Medal::Gold));
    let silver = Some(Sprite::Medal(Medal::Silver));
    let win = [Pos::new(0, 3), Pos::new(0, 4)].map(Input::Click);
    for (computer, keys, is_received, medal) in
        [("b", "", false, gold), ("b", "h", false, silver), ("b", "", true, None), ("a", "", false, None)]
    {
        let mut home = Folder::new();
        if !is_received {
            home = home.with("games/000001-ghosts.record", nearly_won(computer));
        }
        let mut driver = Driver::at_home(&home);
        if is_received {
            driver.open(&nearly_won(computer));
        } else {
            driver.pick("Continue");
        }
        if computer == "a" {
            driver.wait(5000).shows("Computer 3 wins!");
        } else {
            driver.keys(keys).send(win[0].clone()).send(win[1].clone()).shows("You win!");
        }
        driver.close();
        let medals = level_medals(Driver::at_home(&home).pick("18 Ghosts"));
        assert_eq!(medals, [None, None, medal, None, None], "{computer} {keys} {is_received}");
    }
}

#[test]
fn a_newcomer_is_led_to_the_lessons_until_they_have_played() {
    for (game, lessons, start, keys) in
        [("18 Ghosts", "Learn to play", "Play the computer", "\x1bf"), ("Wumpus", "Lessons", "New mine", "d")]
    {
        let primary = |driver: &Driver| {
            Vec::from_iter(
                driver.listed().into_iter().filter(|entry| entry.is_primary).map(|entry| entry.label),
            )
        };
        let mut driver = Driver::menu();
        assert_eq!(primary(driver.pick(game)), [lessons]);
        assert_eq!(driver.listed()[0].label, lessons);
        driver.pick(start).keys(keys).keys("\x1b");
        assert!(!primary(&driver).contains(&lessons.to_owned()));
        assert_eq!(primary(&driver).len(), 1);
    }
}

#[test]
fn every_value_of_a_setting_is_on_show_and_takes_one_click() {
    let mut driver = Driver::menu();
    driver.pick("Wumpus").shows(" 4  5 [6] 7  8  9  10").shows(" easy [normal] hard  custom");
    let page = Page::new(&driver.app.scene(TERMINAL, driver.now), TERMINAL);
    let last_size = page.controls().find(|run| run.click == Some(Input::Select(2, 6))).unwrap();
    driver.send(page.click(last_size.area.corner()).unwrap()).shows(" 9 [10]");
    driver.keys("<<").shows("[8]").send(Input::Select(2, 7)).send(Input::Select(0, 0)).shows("[8]");
}

#[test]
fn the_arrows_go_through_a_grid_by_rows_and_columns() {
    let mut driver = Driver::menu();
    driver.pick("so_long").pick("Campaign").shows("First Steps");
    driver
        .keys("s")
        .shows("Look Both Ways")
        .keys("d")
        .shows("Fair Warning")
        .keys("sss")
        .shows("The Gauntlet");
    driver.keys("dd").shows("First Steps").keys("w").shows("First Steps").keys("\x1b").shows("Endless");
}

#[test]
fn a_list_closes_when_its_last_entry_goes() {
    let mut driver = in_browser(Launch::menu(1));
    driver
        .pick("so_long")
        .pick("Map editor")
        .keys("scave\n")
        .shows("Saved in My maps: cave.ber")
        .keys("\x1b");
    assert_eq!(driver.pick("My maps").entries(), ["cave 15x11"]);
    driver.pick("cave").keys("x\n").shows("The map is deleted.").shows("Campaign").lacks("My maps");
}

#[test]
fn control_z_undoes_in_the_editor_and_in_a_game() {
    let mut driver = editing("111111\n1P0CE1\n111111");
    driver.send(Input::Click(Pos::new(2, 1))).shows("out of reach").press(Key::Undo).shows("A valid map");
    driver.press(Key::Redo).shows("out of reach").press(Key::Undo).keys("t");
    driver.press(Key::Arrow(Dir::Right)).shows("Moves 1").press(Key::Undo).shows("Moves 0");
}

#[test]
fn the_editor_lists_every_problem() {
    let mut driver = editing("11111\n10000\n11111");
    for problem in ["A gap in the border", "No start", "No door", "No piece"] {
        driver.shows(problem);
    }
    let mut driver = editing("1111111\n1PP0CE1\n1010111");
    driver.shows("all problems").keys("i").shows("Line 2, column 3: More than one start");
    driver.shows("Line 3, column 2: A gap in the border").shows("Line 3, column 4: A gap");
}

#[test]
fn an_invalid_map_is_downloaded_only_after_a_warning() {
    let mut driver = editing("11111\n1P0E1\n11111");
    driver.keys("fl").shows("Download a map that has problems?").keys("\x1b");
    assert!(driver.app.take_downloads().is_empty());
    driver.keys("fl\n").shows("Downloaded: m.ber");
    assert_eq!(driver.app.take_downloads().len(), 1);
    assert_eq!(driver.keys("3").send(Input::Click(Pos::new(2, 1))).keys("fl").app.take_downloads().len(), 1);
}
