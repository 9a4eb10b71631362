//! What a player has seen of a puzzle, a mine or a level counts, whichever screen, window or run showed it.

use masmorra_app::wumpus::{self, Mines, WatchedAgent};
use masmorra_core::link;
use masmorra_ghosts::puzzle::Collection;
use masmorra_scene::Input;
use masmorra_solong::endless;
use masmorra_wumpus::AgentKind;

use crate::daily::{
    FRIDAY_NOON, INTO_A_PIT, TO_THE_GOLD_AND_OUT, daily_games, home, message, win_level, winning_keys,
};
use crate::driver::{Driver, WallClock, route};
use crate::files::{Folder, fixture};
use crate::origins::fatal_keys;
use crate::puzzles::{go_wrong, graded, solve};

const UNAIDED_MINE: &str = "🟩 Wumpus World: won,";
const AIDED_MINE: &str = "🟨 Wumpus World: won with help";

fn first_puzzle(home: &Folder) -> Driver {
    let mut driver = Driver::at_home(home);
    driver.pick("18 Ghosts").pick("Puzzles").pick("One turn").send(Input::Choose(0));
    driver
}

fn friday(home: &Folder, game: &str) -> Driver {
    let mut driver = daily_games(home, &WallClock::at(FRIDAY_NOON));
    driver.pick(game);
    driver
}

#[track_caller]
fn assert_shares(driver: &mut Driver, words: &str) {
    let message = message(driver.wait(2000));
    assert!(message.contains(words), "no `{words}` in\n{message}");
}

#[test]
fn a_puzzle_keeps_its_hints_and_wrong_tries_when_it_is_left() {
    let home = Folder::new();
    let mut driver = first_puzzle(&home);
    driver.keys("h\x1b").send(Input::Choose(0)).shows("1 hint");
    go_wrong(&mut driver, &graded(0)).close();

    let mut driver = first_puzzle(&home);
    solve(&mut driver, &graded(0)).shows("1 wrong try, 1 hint").keys("\x1b").shows("***0   ** 0");
}

#[test]
fn a_hint_that_is_seen_again_after_leaving_costs_no_more() {
    let home = Folder::new();
    first_puzzle(&home).keys("h").close();
    solve(first_puzzle(&home).keys("h").shows("Hint: look for"), &graded(0)).shows("no wrong tries, 1 hint");
}

#[test]
fn a_puzzles_help_follows_it_into_another_window_and_through_its_link() {
    let home = Folder::new();
    let [mut one, mut other] = [first_puzzle(&home), first_puzzle(&home)];
    let link = other.keys("h").link();
    other.close();
    Driver::at_home(&home).open(&link).shows("1 hint").keys("hh").close();
    solve(&mut one, &graded(0)).shows("2 hints");

    let home = Folder::new();
    let link = friday(&home, "Daily puzzle").link();
    Driver::at_home(&home).open(&link).keys("h").close();
    assert_shares(solve(&mut friday(&home, "Daily puzzle"), &Collection::Daily.get(221).unwrap()), "🟨");
}

#[test]
fn a_puzzle_that_is_solved_again_earns_no_better_medal() {
    let home = Folder::new().with("best/puzzle-01.record", fixture("puzzle-v1.record"));
    solve(&mut first_puzzle(&home), &graded(0)).shows("1 hint").keys("\x1b").shows("***0   ** 1");

    // Nor does help after a gold medal count against later tries.
    let home = Folder::new();
    solve(&mut first_puzzle(&home), &graded(0)).close();
    first_puzzle(&home).keys("hh").close();
    solve(&mut first_puzzle(&home), &graded(0)).shows("no wrong tries, no hints");
}

#[test]
fn someone_elses_solution_is_watched_and_counts_as_both_hints() {
    let mut sender = first_puzzle(&Folder::new());
    let link = solve(&mut sender, &graded(0)).keys("v").link();
    let home = Folder::new();
    Driver::at_home(&home).open(&link).shows("Speed x1").close();
    solve(&mut first_puzzle(&home), &graded(0)).shows("2 hints");
}

#[test]
fn the_daily_mine_is_won_with_help_after_any_look_through_its_link() {
    type Look = fn(&mut Driver) -> &mut Driver;
    let looks: [(Look, &str); 4] = [
        (|driver| driver, UNAIDED_MINE),
        (|driver| driver.keys("b").pick("planner").wait(60_000), AIDED_MINE),
        (|driver| driver.keys(INTO_A_PIT), AIDED_MINE),
        (|driver| driver.keys("h"), AIDED_MINE),
    ];
    for (look, result) in looks {
        let home = home();
        let link = friday(&home, "Daily mine").link();
        look(Driver::at_home(&home).open(&link)).close();
        assert_shares(friday(&home, "Daily mine").keys(TO_THE_GOLD_AND_OUT), result);
    }
}

#[test]
fn someone_elses_game_in_the_daily_mine_is_help() {
    for keys in [&TO_THE_GOLD_AND_OUT[..6], TO_THE_GOLD_AND_OUT] {
        let record = friday(&home(), "Daily mine").keys(keys).app.record().unwrap();
        let home = home();
        Driver::at_home(&home).open(&record).close();
        assert_shares(friday(&home, "Daily mine").shows("Seen before").keys(TO_THE_GOLD_AND_OUT), AIDED_MINE);
    }
}

#[test]
fn a_mine_that_is_explored_in_another_window_is_won_with_help_and_a_star() {
    let home = home();
    let [mut one, mut other] = [friday(&home, "Daily mine"), friday(&home, "Daily mine")];
    other.keys(INTO_A_PIT).close();
    assert_shares(one.keys(TO_THE_GOLD_AND_OUT), AIDED_MINE);
    one.close();
    let mut driver = Driver::at_home(&home);
    driver.pick("Wumpus").pick("Difficulty").shows("* ").shows("not at the first try");
}

#[test]
fn a_mine_that_is_only_left_and_continued_stays_a_first_try() {
    let home = home();
    for key in TO_THE_GOLD_AND_OUT.chars() {
        friday(&home, "Daily mine").lacks("Seen before").keys(&key.to_string()).close();
    }
    assert_shares(&mut daily_games(&home, &WallClock::at(FRIDAY_NOON)), UNAIDED_MINE);
}

#[test]
fn a_half_explored_mine_is_known_after_its_save_is_gone() {
    let home = home();
    friday(&home, "Daily mine").keys("dd").close();
    std::fs::remove_dir_all(home.path("games")).unwrap();
    friday(&home, "Daily mine").shows("Seen before").lacks("Undos");
}

#[test]
fn the_daily_level_is_won_with_help_after_a_look_at_its_best_route() {
    let clock = WallClock::at(FRIDAY_NOON);
    let in_the_editor = home();
    friday(&in_the_editor, "Daily level").keys("eb").wait(1000).close();
    assert_shares(win_level(&mut daily_games(&in_the_editor, &clock)), "🟨 so_long: won with help");

    // The player's own win stays the day's best, though the solver's route is shorter.
    let home = home();
    let mut driver = friday(&home, "Daily level");
    let keys = winning_keys(&driver);
    driver.keys(&keys[..1]).keys("u").keys(&keys).wait(1000).keys("bg").shows("Seen before").keys(&keys);
    assert_shares(&mut driver, "🟨 so_long: won with help");
}

#[test]
fn a_run_that_was_lost_in_another_window_goes_on_with_a_star() {
    let home = home();
    Driver::at_home(&home).pick("so_long").pick("Endless").keys(&route(&endless(1, 0))).keys("\n").close();
    let [mut one, mut other] = [Driver::at_home(&home), Driver::at_home(&home)];
    one.pick("Continue");
    other.pick("Continue").keys(&fatal_keys(1)).close();
    one.keys(&route(&endless(1, 1))).wait(1000).shows("* not at the first try").close();
    Driver::at_home(&home).pick("so_long").shows("2* ");
}

#[test]
fn a_link_that_is_shared_while_an_agent_plays_is_watched_and_then_tried_as_ones_own() {
    let mines = Mines::random("6x6 normal".parse().unwrap(), 1).unwrap();
    let mut sender = Driver::launch(wumpus::watch(mines, WatchedAgent::from(AgentKind::Planner)));
    let before_it_acts = sender.link();
    let under_way = sender.keys(">>>").link();

    let mut receiver = Driver::menu();
    receiver.open(&under_way).shows("agent planner").shows("Speed x1").wait(10_000).shows("Actions 3");
    let record = receiver.keys("gcc").lacks("planner").app.record().unwrap();
    assert!(!record.contains("planner"), "{record}");

    let with_the_note = link::decode(&before_it_acts).unwrap().replace("setup", "note agent planner\nsetup");
    for start in [before_it_acts, with_the_note] {
        let mut receiver = Driver::menu();
        let record = receiver.open(&start).keys("cc").shows("empty-handed").app.record().unwrap();
        assert!(!record.contains("planner") && record.contains("explorer person"), "{record}");
    }
}

#[test]
fn a_released_save_of_an_agents_link_goes_on_without_the_agents_name() {
    let home = Folder::new().with("games/000001-wumpus.record", fixture("agent-link-save-v1.record"));
    let mut driver = Driver::at_home(&home);
    let record = driver.pick("Continue").keys("s").lacks("planner").app.record().unwrap();
    assert!(record.contains("right down\n") && !record.contains("planner"), "{record}");
}

#[test]
fn what_was_seen_is_stored_as_version_1_has_it() {
    let home = home();
    first_puzzle(&home).keys("h").close();
    assert_eq!(home.read("seen/ghosts.json"), fixture("seen-v1.json"));

    let stored = fixture("seen-v1.json");
    let as_edited = format!("\u{feff}{}\r\n", stored.replace(',', ",\r\n  "));
    first_puzzle(&Folder::new().with("seen/ghosts.json", as_edited)).shows("1 hint");
    first_puzzle(&Folder::new().with("seen/ghosts.json", &stored[..20])).shows("damaged");
    let newer = stored.replace("\"version\":1", "\"version\":2");
    let home = Folder::new().with("seen/ghosts.json", &newer);
    first_puzzle(&home).shows("newer masmorra").keys("h").close();
    assert_eq!(home.read("seen/ghosts.json"), newer);
}
