//! Where a game came from decides whether it is saved and what it earns, whichever way the player came to it.

use std::collections::{HashSet, VecDeque};

use masmorra_app::Recording;
use masmorra_core::{Game, Pos, Session, link};
use masmorra_scene::{Input, Language};
use masmorra_solong::{Outcome, SoLong, endless};
use masmorra_storage::Folders;
use masmorra_wumpus::{AgentKind, Solver, Wumpus};

use crate::driver::{Driver, LANGUAGES, LEVEL_1_KEYS, ghosts_keys, menu, route};
use crate::files::{Folder, HALL, fixture};
use crate::saves::games;

/// The menu's first endless run, turn by turn.
fn first_run(home: &Folder) -> Driver {
    let mut driver = Driver::at_home(home);
    driver.pick("so_long").pick("Time").pick("Endless");
    driver
}

/// Keys that get the hero hit in that run's level at this depth.
pub(crate) fn fatal_keys(depth: u64) -> String {
    let mut queue = VecDeque::from([(SoLong::new(&endless(1, depth)), String::new())]);
    let mut seen = HashSet::new();
    loop {
        let (game, keys) = queue.pop_front().unwrap();
        if game.status().outcome() == Some(Outcome::Dead) {
            return keys;
        }
        for action in game.legal_actions() {
            let mut next = game.clone();
            next.play(action, drop).unwrap();
            if seen.insert((next.view().hero, next.view().tick)) {
                queue.push_back((next, format!("{keys}{}", action.letter())));
            }
        }
    }
}

/// Keys that win the mine in this link.
fn winning_keys(link: &str) -> String {
    let mut session = Session::<Wumpus>::load(&link::decode(link).unwrap()).unwrap();
    let mut agent = AgentKind::Planner.start(0, &Solver::default());
    let mut keys = String::new();
    while !session.game().status().is_over() {
        let action = agent.act(session.game().view().journal);
        session.play(action, drop).unwrap();
        for word in action.name().split('-') {
            let index = ["up", "left", "down", "right", "shoot", "grab", "climb"]
                .iter()
                .position(|&each| each == word);
            keys.push(['w', 'a', 's', 'd', 'f', 'g', 'c'][index.unwrap()]);
        }
    }
    keys
}

/// A link to the recorded game of 18 Ghosts after its first `actions` actions, and those of `then`.
fn ghosts_link(actions: usize, then: &str) -> String {
    let text = Recording::load(&fixture("ghosts-v1.record")).unwrap().to_string();
    let text = text.replace("setup\n", "note seed 7\nsetup\n");
    let (heading, played) = text.trim_end_matches("end\n").split_once("actions\n").unwrap();
    let played: Vec<&str> = played.split_whitespace().take(actions).collect();
    link::encode(&format!("{heading}actions\n{} {then}\nend\n", played.join(" "))).unwrap()
}

fn best(home: &Folder, name: &str) -> Option<String> {
    std::fs::read_to_string(home.path(&format!("best/{name}.record"))).ok()
}

#[test]
fn a_level_tried_from_its_best_route_earns_its_medal() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.pick("so_long").pick("Campaign").pick("First Steps").keys("da").keys(LEVEL_1_KEYS).wait(1000);
    driver.shows("Silver").keys("b").shows("the best route").keys("g").shows("1. First Steps");
    driver.keys(LEVEL_1_KEYS).wait(1000).shows("Gold").shows("A new best!");
    driver.keys("\x1b").shows("Last Things Last").keys("a").shows("Best 14.").close();
    assert!(!best(&home, "level-01").unwrap().contains("solver"));
}

#[test]
fn a_game_begun_from_a_replay_is_saved() {
    let home = Folder::new();
    Driver::at_home(&home).pick("Wumpus").pick("The first mine").keys("ddvgs").close();
    Driver::at_home(&home).pick("Continue").shows("Here, in a2").shows("Seen before").close();

    let mut driver = Driver::at_home(&home);
    driver.pick("so_long").pick("Campaign").pick("First Steps").keys(LEVEL_1_KEYS).keys("vgaa").close();
    Driver::at_home(&home).pick("Continue").shows("1. First Steps").shows("Moves 2").close();
}

#[test]
fn a_dead_run_that_is_revived_has_a_star_by_any_way() {
    for way_back in ["vg", "r", "\x1bRecent games"] {
        let home = Folder::new();
        let mut driver = first_run(&home);
        driver.keys(&route(&endless(1, 0))).keys("\n").keys(&fatal_keys(1)).wait(1000).shows("So long, hero");
        match way_back.strip_prefix('\x1b') {
            Some(list) => driver.keys("\x1b").pick(list).pick("Endless: level 2").keys("g"),
            None => driver.keys(way_back),
        };
        driver.shows("Seen before").lacks("Undos").keys(&route(&endless(1, 1))).close();
        Driver::at_home(&home).pick("so_long").shows("2* ");
    }
}

#[test]
fn a_lost_run_keeps_its_record_when_the_next_begins() {
    let home = Folder::new();
    let mut driver = first_run(&home);
    driver.keys(&route(&endless(1, 0))).keys("\n").keys(&fatal_keys(1)).keys("\n").shows("Endless: level 1");
    driver.keys(".\x1b").pick("Recent games");
    assert_eq!(driver.entries(), ["Endless: level 1 under way 0 moves", "Endless: level 2 lost 19 moves"]);
}

#[test]
fn a_shared_endless_level_gives_neither_the_senders_depth_nor_their_time() {
    let link = first_run(&Folder::new()).keys(&route(&endless(1, 0))).keys("\n").link();

    let mut in_running_time = Driver::menu();
    in_running_time.open(&link).shows("Watch the Octoroks");

    let home = Folder::new().with("settings.txt", "time turn-based");
    let mut driver = Driver::at_home(&home);
    driver
        .open(&link)
        .shows("Practice")
        .keys(&route(&endless(1, 1)))
        .wait(1000)
        .shows("earns no best")
        .close();
    // Neither a restart of the program, nor the next level, nor a replay makes the run the receiver's own.
    let mut driver = Driver::at_home(&home);
    driver.pick("Continue").keys("\n").shows("Endless: level 3").keys(&route(&endless(1, 2)));
    driver.keys("vg").shows("Practice").keys(&route(&endless(1, 2))).close();
    assert_eq!(best(&home, "endless"), None);
}

#[test]
fn a_shared_level_earns_a_medal_only_from_its_start() {
    let mut sender = Driver::menu();
    sender.pick("so_long").pick("Campaign").pick("First Steps").keys(&LEVEL_1_KEYS[..13]);
    let (start, nearly_won) = (sender.link(), sender.app.record().unwrap());

    let home = Folder::new();
    Driver::at_home(&home).open(&nearly_won).shows("Practice").keys(&LEVEL_1_KEYS[13..]).close();
    assert_eq!(best(&home, "level-01"), None);
    Driver::at_home(&home).open(&start).keys(LEVEL_1_KEYS).wait(1000).shows("A new best!").close();
    assert!(best(&home, "level-01").is_some());
}

#[test]
fn a_players_own_link_keeps_the_undo_mark() {
    let mut driver = Driver::menu();
    let link = driver.pick("Wumpus").pick("New mine").link();
    driver.keys("dud").open(&link).shows("You have begun this already").shows("Undos 1").shows("Actions 1");

    // A mine that was played to its end has no secret left.
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.pick("Wumpus").pick("New mine").keys("cc").open(&link).shows("Seen before").shows("Actions 0");
    driver.keys(&winning_keys(&link)).shows("A new best!").close();
    assert!(best(&home, "graded-mine-6x6-normal").unwrap().contains("note seen-before yes"));

    let mut driver = Driver::menu();
    let link = driver.pick("18 Ghosts").pick("Two players").keys("\x1bAna\nRui\n ").link();
    driver.keys("u").open(&link).shows("Rui to act").shows("Undos 1");
}

#[test]
fn someone_elses_mine_earns_no_best() {
    let link = Driver::menu().pick("Wumpus").pick("New mine").link();
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.open(&link).shows("Practice").keys(&winning_keys(&link)).shows("with the gold!").lacks("new best");
    driver.keys("n").lacks("Practice").close();
    assert!(!home.path("best").exists());
}

#[test]
fn a_second_try_does_not_lead_to_a_mine_that_was_seen() {
    let mut driver = Driver::menu();
    driver.pick("Wumpus").pick("New mine").keys("ccn").shows("Seed 2").wait(5000).keys("cc\x1b");
    driver
        .pick("Recent games")
        .send(Input::Choose(1))
        .keys("g")
        .shows("Seed 1")
        .keys("ccn")
        .shows("Seed 5002");
}

#[test]
fn a_second_copy_keeps_the_drawing_that_the_first_left_unsaved() {
    let home = Folder::new();
    let [mut one, mut other] = [Driver::at_home(&home), Driver::at_home(&home)];
    other.pick("so_long").pick("Map editor");
    one.pick("so_long").pick("Map editor").keys("r>>\n").close();
    other.keys(" ").wait(1000).keys("u").close();
    Driver::at_home(&home).pick("so_long").pick("My maps").pick("new map*").shows("17x11");
}

#[test]
fn files_that_are_only_opened_push_out_no_game() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.pick("so_long").pick("Campaign").pick("First Steps").keys("aa");
    for width in 1..=12 {
        let (wall, floor) = ("1".repeat(width + 5), "0".repeat(width));
        driver.open(&format!("{wall}\n1P{floor}CE1\n{wall}")).shows("Moves 0");
    }
    driver.keys("\x1b\x1b\x1b").pick("Continue").shows("1. First Steps").shows("Moves 2").close();
    assert_eq!(games(&home).len(), 1);

    // Nor do records with actions in them, each opened in a tab that is closed without a word.
    for width in 1..=12 {
        let (wall, floor) = ("1".repeat(width + 5), "0".repeat(width));
        let heading = "masmorra record 1\ngame solong\nrules-version 1";
        Driver::at_home(&home)
            .open(&format!("{heading}\nsetup\n{wall}\n1P{floor}CE1\n{wall}\nactions\nd\nend"));
    }
    Driver::at_home(&home).pick("so_long").pick("Recent games").pick("First Steps").shows("Moves 2");
}

#[test]
fn finished_games_push_out_no_unfinished_one() {
    let mut driver = Driver::menu();
    driver.pick("Wumpus").pick("The first mine").keys("s\x1b");
    for _ in 0..12 {
        driver.pick("The first mine").keys("cc\x1b");
    }
    driver.keys("\x1b").pick("Continue").shows("Here, in a2");
}

#[test]
fn a_link_that_is_opened_again_is_the_same_game() {
    let home = Folder::new();
    Driver::at_home(&home).open(HALL).keys("d").close();
    for _ in 0..3 {
        Driver::at_home(&home).open(HALL).open(HALL).shows("Moves 1").close();
        Driver::at_home(&home).open(&ghosts_link(4, "")).close();
    }
    assert_eq!(games(&home).len(), 2);
}

#[test]
fn a_link_outlasts_a_reload_before_the_first_move() {
    let home = Folder::new();
    Driver::at_home(&home).open(HALL).open(HALL).app.save();
    Driver::at_home(&home).pick("Continue").wait(100).shows("Par 4");
}

#[test]
fn a_stale_menu_continues_the_game_as_it_now_stands() {
    let home = Folder::new();
    Driver::at_home(&home).pick("Wumpus").pick("The first mine").keys("s").close();
    let [mut stale, mut stale_list] = [Driver::at_home(&home), Driver::at_home(&home)];
    stale_list.pick("Wumpus").pick("Recent games");
    Driver::at_home(&home).pick("Continue").keys("d").close();

    stale.pick("Continue").shows("Here, in b2").close();
    stale_list.pick("4x4").shows("gone on in another window").pick("4x4").shows("Here, in b2").close();
    assert_eq!(games(&home).len(), 1);
}

#[test]
fn continue_finds_an_earlier_game_when_the_latest_is_over() {
    let mut driver = Driver::menu();
    driver.pick("Wumpus").pick("The first mine").keys("s\x1b\x1b");
    driver.pick("so_long").pick("Campaign").pick("First Steps").keys(LEVEL_1_KEYS).keys("\x1b\x1b\x1b");
    driver.pick("Continue").shows("Here, in a2");
}

#[test]
fn the_last_link_of_a_distance_game_finishes_the_receivers_copy() {
    let home = Folder::new();
    Driver::at_home(&home).open(&ghosts_link(38, "")).close();
    let mut driver = Driver::at_home(&home);
    driver
        .open(&ghosts_link(99, ""))
        .shows("Inês wins!")
        .shows("V review")
        .keys("\x1b")
        .lacks("Continue")
        .close();
    assert_eq!(games(&home).len(), 1);

    // Someone who never played in it is shown the whole game.
    Driver::menu().open(&ghosts_link(99, "")).shows("Speed x1").lacks("wins!");
}

#[test]
fn an_older_or_diverging_link_says_so_and_loses_nothing() {
    let words = [
        ["older than", "3 actions further on", "from action 2 on", "already ended"],
        ["mais antigo", "3 jogadas", "jogada 2", "já terminou"],
    ];
    for (language, [older, how_much, diverged, ended]) in LANGUAGES.into_iter().zip(words) {
        let home = Folder::new();
        let mut driver = Driver::hosted(menu(), language, Some(Box::new(Folders::at(&home.path("")))));
        let latest = driver.open(&ghosts_link(5, "")).app.record();
        driver.open(&ghosts_link(2, "")).shows(older).shows(how_much).keys("\n");
        assert_eq!(driver.app.record(), latest);

        driver.open(&ghosts_link(1, "@c3")).shows(diverged).keys("\n").close();
        assert_eq!(games(&home).len(), 2);
        driver.open(&ghosts_link(99, "")).open(&ghosts_link(20, "")).shows(ended).keys("\n").close();
        assert_eq!(games(&home).len(), 2);
    }
}

#[test]
fn a_new_game_in_a_version_1_link_is_not_taken_for_the_last() {
    let unseeded = |link: String| link::decode(&link).unwrap().replace("note seed 7\n", "");
    let mut driver = Driver::menu();
    driver.open(&unseeded(ghosts_link(38, ""))).open(&unseeded(ghosts_link(99, ""))).shows("wins!");
    driver.open(&unseeded(ghosts_link(1, ""))).shows("to act").lacks("link");
}

#[test]
fn a_shared_game_that_was_played_on_is_kept_like_any_other() {
    let home = Folder::new().with("settings.txt", "time turn-based");
    let link = first_run(&Folder::new()).link();
    Driver::at_home(&home).open(&link).keys(&route(&endless(1, 0))).keys("\n\x1b").close();
    Driver::at_home(&home).pick("Continue").shows("Endless: level 2").close();

    // As many actions as it came with, but the player's own.
    let record = |floor: &str| {
        let wall = "1".repeat(floor.len() + 5);
        format!(
            "masmorra record 1\ngame solong\nrules-version 1\nsetup\n{wall}\n1P{floor}CE1\n{wall}\nactions\nd\nend"
        )
    };
    let mut driver = Driver::at_home(&home);
    driver.open(&record("0")).keys("ud");
    for width in 2..9 {
        driver.open(&record(&"0".repeat(width)));
    }
    driver.keys("\x1b").pick("so_long").pick("Recent games").shows("Map of 6x3").pick("Endless: level 2");
}

#[test]
fn a_rematch_with_the_same_opening_is_no_older_link() {
    let mut one = Driver::menu();
    one.pick("18 Ghosts").pick("Two players").keys("\x1bAna\nRui\n").keys(&ghosts_keys()[..3]);
    let mut other = Driver::hosted(menu(), Language::English, None);
    other.open(&one.link()).open(&one.keys(&ghosts_keys()[3..]).link()).shows("Ana wins!");
    other.open(&one.keys("n").keys(&ghosts_keys()[..3]).link()).shows("Rui to act").lacks("link");
}

#[test]
fn a_dropped_map_leaves_the_unsaved_drawing_alone() {
    let (home, broken) = (Folder::new(), "11111\n1P0E1\n11111");
    let mut driver = Driver::at_home(&home);
    driver.pick("so_long").pick("Map editor").keys("r>>\n").shows("17x11");
    driver.open(broken).shows("5x3").keys("3").send(Input::Click(Pos::new(2, 1))).close();

    Driver::at_home(&home).pick("so_long").pick("Map editor").shows("17x11").close();
    Driver::at_home(&home).open(broken).shows("unsaved changes").shows("A valid map");
}
