//! A player's way through each part of the collection. The driver checks at every step that the text fits,
//! and a missing text panics, so the tours that take a language show that it is complete.

use masmorra_app::ghosts;
use masmorra_app::solong::{self, MapFile, Time};
use masmorra_core::{Dir, Pos};
use masmorra_scene::{Application, Input, Key, Language};
use masmorra_solong::{Dialect, campaign, endless};

use crate::driver::{Driver, LANGUAGES, LEVEL_1_KEYS, fixed_mine, menu, route};
use crate::files::Folder;

fn click(x: i32, y: i32) -> Input {
    Input::Click(Pos::new(x, y))
}

#[test]
fn every_entry_of_the_menu_and_its_help_fits_in_both_languages() {
    fn visit(path: &[usize], language: Language, lists: &mut usize) {
        let at = || {
            let mut driver = Driver::hosted(menu(), language, None);
            path.iter().for_each(|&index| _ = driver.send(Input::Choose(index)).wait(50));
            driver
        };
        at().keys("\x1b?\n\n\n");
        let (mut driver, title) = (at(), at().text().lines().next().unwrap().to_owned());
        if !title.starts_with(" masmorra") || path.len() == 3 {
            driver.keys("?\n\n\n");
            return;
        }
        *lists += 1;
        for index in 0..13 {
            driver.send(Input::HoverEntry(index));
            let before = driver.text();
            if driver.send(Input::HoverEntry(index + 1)).text() == before {
                break;
            }
            visit(&[path, &[index]].concat(), language, lists);
        }
    }
    for language in LANGUAGES {
        let mut lists = 0;
        visit(&[], language, &mut lists);
        assert!(lists >= 7, "{lists}");
    }
}

#[test]
fn the_whole_campaign_is_won_at_par() {
    let words = [("Gold: the par is", "Gold on every level"), ("Ouro: o par é", "Ouro em todas as fases")];
    for (language, (gold, all_gold)) in LANGUAGES.into_iter().zip(words) {
        let mut driver = Driver::hosted(solong::campaign(0, Time::TurnBased), language, None);
        for chapter in campaign() {
            driver
                .keys(&route(&chapter.level))
                .wait(1000)
                .shows(&format!("{gold} {}.", chapter.par))
                .keys("\n");
        }
        assert!(!driver.keys("\n").app.is_done());
        driver.wait(8000).shows(all_gold);
        assert!(driver.keys("\n").app.is_done());
    }
}

#[test]
fn medals_and_bests_follow_the_moves_and_undo_is_marked() {
    let mut driver = Driver::menu();
    driver.pick("so_long").pick("Campaign").pick("First Steps");
    let mut win = |detour: &str| driver.keys("r").keys(detour).keys(LEVEL_1_KEYS).wait(1000).text();
    assert!(win("dada").contains("Bronze. Silver takes 16 moves."));
    assert!(win("da").contains("Silver. Gold takes 14 moves."));
    assert!(win("dadada").contains("Your best: 16"));
    assert!(win("du").contains("* with undo"));
    assert!(win("da").contains("Your best: 14*"));
    assert!(win("").contains("A new best!"));
    driver.keys("b").wait(10_000).shows("You reached the door in 14 moves").keys("\x1b").shows("A new best!");
    driver.keys("\x1b").shows(">  2 ").keys("a").shows("Best 14.");
}

#[test]
fn undo_in_real_time_takes_back_a_step_and_stops_the_clock() {
    let mut driver = Driver::launch(solong::campaign(3, Time::Running));
    driver.keys("ddd").wait(400).keys("www").wait(20_000).shows("So long, hero");
    driver.keys("u").wait(20_000).shows("Paused").shows("Undos 1").shows("Moves 5");
    driver.keys("y").shows("Moves 6").keys("r").shows("Moves 0").lacks("Undos");
}

#[test]
fn an_endless_run_goes_on_across_runs_and_counts_its_levels() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.pick("so_long").pick("Time").pick("Endless").keys(&route(&endless(1, 0))).close();
    let mut driver = Driver::at_home(&home);
    driver.pick("Continue").keys("\n").shows("Endless: level 2").keys("\x1b").pick("Continue");
    driver.keys(".r").keys(&route(&endless(1, 1))).keys("\x1b").pick("so_long").shows("2* ");
}

#[test]
fn a_map_is_drawn_judged_tried_and_saved() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.pick("so_long").pick("Map editor").wait(100).shows("Par 10");
    driver.send(click(4, 1)).send(Input::Drag(Pos::new(4, 9))).shows("A piece is out of reach");
    driver.keys("t").shows("Mend the problems first").keys("u").wait(100).shows("Par 10").keys("y");
    driver.send(Input::Mark(Pos::new(4, 2))).wait(100).shows("Par 16");
    driver.send(Input::Drag(Pos::new(4, 4))).wait(100).shows("Par 12").keys("u");
    driver.send(Input::Mark(Pos::new(4, 2))).keys("2").send(click(0, 3)).shows("The border must be wall");
    driver.keys("t").keys("dwwwddsssddddddd").wait(1000).shows("Gold: the par is 16").keys("\n");
    driver.keys("r<<<>>").press(Key::Arrow(Dir::Up)).keys("\n").shows("14x10").close();

    let mut driver = Driver::at_home(&home);
    driver.pick("so_long").pick("Map editor").shows("14x10").keys("s../Porão\n").shows("Saved:");
    driver.keys("nfs").press(Key::Backspace).keys("O\n").shows("Replace that map?").keys("\x1b\x1b\x1b");
    driver
        .pick("My maps")
        .pick("Porão")
        .wait(100)
        .shows("Par 9")
        .keys("\x1be")
        .shows("[V] revert")
        .keys("v")
        .wait(100)
        .shows("Par 16")
        .close();
    assert!(solong::is_strictly_valid("Porão.ber", &home.read("maps/Porão.ber")));
}

#[test]
fn the_editor_names_every_problem_in_both_languages() {
    for language in LANGUAGES {
        for map in [
            "111\n101\n111",
            "1111111\n1PPCEE1\n1111111",
            "11111\n0PCE1\n1",
            "1111111\n1P1C1E1\n1111111",
            "111111\n1PCXE1\n111111",
        ] {
            let write = std::rc::Rc::new(|_: &str| Err(std::io::ErrorKind::PermissionDenied.into()));
            let file = MapFile::Outside {
                name: "語/".repeat(99),
                read: std::rc::Rc::new(|| map.parse().ok()),
                write,
                well_named: None,
            };
            Driver::hosted(solong::editor(file, Dialect::default()), language, None)
                .wait(100)
                .lacks("Par ")
                .keys("ts\x1bbnsp>>\nr\ng?\n\n\x1b");
        }
    }
}

#[test]
fn the_lessons_are_passed_by_their_hints_and_lead_to_a_game() {
    for (language, again) in LANGUAGES.into_iter().zip(["Enter try again", "Enter tentar de novo"]) {
        let mut driver = Driver::hosted(ghosts::tutorial(), language, None);
        for lesson in 1..=7 {
            driver
                .shows(&format!("{lesson} {}", if language == Language::English { "of 7" } else { "de 7" }));
            if lesson != 6 {
                driver.keys("2").wait(2000).shows(again).keys("\nh ");
            } else {
                driver.keys("h").shows(" 1 ").keys("1");
            }
            driver.wait(2000).lacks(again).keys("\n");
        }
        driver.shows(if language == Language::English { "Computer 1" } else { "Computador 1" });
    }
}

#[test]
fn a_click_walks_through_visited_cells_only_and_never_delays_a_key() {
    let mut driver = fixed_mine(Language::English);
    driver.keys("dss").send(click(3, 3)).wait(2000).shows("Here, in b3");
    driver.send(click(0, 0)).wait(2000).shows("Here, in a1").shows("Actions 6");
    driver.send(click(1, 2)).keys("w").shows("Here, in b2").shows("Actions 10");
}

#[test]
fn a_flag_holds_back_one_step_and_a_death_is_explained() {
    let mut driver = fixed_mine(Language::English);
    driver
        .keys("sdw")
        .send(Input::Mark(Pos::new(2, 0)))
        .keys("d")
        .shows("You flagged that cell")
        .shows("Actions 3");
    driver.keys("d").wait(2000).shows("What could be known").shows("c1 is a pit: b1 has a").shows(" is safe");
    driver.keys("u").shows("Here, in b1").shows("Undos 1").keys("y").shows("A pit!");
    fixed_mine(Language::English).keys("c").shows("You have no gold").keys("c").shows("empty-handed");
    fixed_mine(Language::English).keys("dd").shows("% chance of").shows("a2 is safe");
}

#[test]
fn unsaved_changes_stay_with_their_own_file() {
    let home = Folder::new();
    let edit = |name: &str| {
        let file = MapFile::Outside {
            name: name.to_owned(),
            read: std::rc::Rc::new(|| None),
            write: std::rc::Rc::new(|_| Ok(())),
            well_named: None,
        };
        Driver::hosted(
            solong::editor(file, Dialect::default()),
            Language::English,
            Some(Box::new(masmorra_storage::Folders::at(&home.path("")))),
        )
    };
    edit("x/m.ber").keys("r>\nn").shows("16x11").close();
    edit("x.m.ber").shows("15x11").close();
    edit("x/m.ber").shows("16x11").close();
}
