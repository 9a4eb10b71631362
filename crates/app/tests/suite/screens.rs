//! The screens, played with no devices: what they show in a terminal and in pixels, and when they rest.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use masmorra_app::ghosts::{self, Players};
use masmorra_app::solong::{self, Announcement, MapFile, Time};
use masmorra_app::wumpus::{self, Mines, WatchedAgent};
use masmorra_app::{App, Host, Job, Launch, Notice, Recording};
use masmorra_arena::{Agent, Attempt, Fault, FaultCause};
use masmorra_canvas::{Canvas, PICTURE_SIZE};
use masmorra_core::{Dir, Pos, Rng, Size};
use masmorra_ghosts::Variant;
use masmorra_scene::{Application, Input, Key, Language};
use masmorra_solong::{Dialect, Outcome};
use masmorra_wumpus::{Action, AgentKind, Recipe, Rules, Setup, World};

use crate::driver::{
    Driver, FIXED_MINE_KEYS, LANGUAGES, LEVEL_1_KEYS, TERMINAL, WallClock, ghosts_keys, menu,
};
use crate::files::{HALL, fixture};

fn level(index: usize, turn_based: bool) -> Driver {
    Driver::launch(solong::campaign(index, if turn_based { Time::TurnBased } else { Time::Running }))
}

fn assignment(map: &str) -> Driver {
    Driver::launch(solong::assignment(map.parse().unwrap(), Rc::new(|_| {})))
}

fn between(names: [&str; 2]) -> Launch {
    ghosts::play(
        Players { names: names.map(|name| name.parse().unwrap()), ..Players::default() },
        Variant::Standard,
    )
}

fn castle(names: [&str; 2]) -> Driver {
    Driver::launch(between(names))
}

fn longest_names() -> Launch {
    between([&"W".repeat(20), &"M".repeat(20)])
}

fn explore(mines: Mines, agent: Option<AgentKind>) -> Launch {
    match agent {
        Some(kind) => wumpus::watch(mines, WatchedAgent::from(kind)),
        None => wumpus::play(mines),
    }
}

fn fixed_mine(rules: Rules, agent: Option<AgentKind>) -> Driver {
    Driver::launch(explore(Mines::given(Setup::new(rules, World::fixed()).unwrap()), agent))
}

pub(crate) fn actions(driver: &Driver) -> String {
    let record = driver.app.record().unwrap();
    record.split("actions").nth(1).unwrap().trim_end_matches("end\n").split_whitespace().collect()
}

pub(crate) fn snapshot(name: &str, driver: &Driver) {
    insta::assert_snapshot!(format!("{name}_text"), driver.text());
    let mut png = Vec::new();
    masmorra_canvas::write_png(&driver.scene(PICTURE_SIZE), PICTURE_SIZE, &mut png).unwrap();
    insta::assert_binary_snapshot!(&format!("{name}_pixels.png"), png);
}

#[test]
fn snapshots() {
    snapshot("menu", &Driver::menu());
    snapshot("campaign", Driver::menu().keys("\n\n\n").keys(LEVEL_1_KEYS).keys("\x1bsdd"));
    snapshot("mines_in_portuguese", Driver::hosted(menu(), Language::Portuguese, None).keys("ss\nss>"));
    for (name, language) in ["custom_mine", "custom_mine_in_portuguese"].into_iter().zip(LANGUAGES) {
        snapshot(name, Driver::hosted(menu(), language, None).keys("ss\nsss>>"));
    }
    snapshot("ghosts_menu", Driver::menu().keys("s\nss>"));
    snapshot("ghosts_rules", Driver::menu().pick("18 Ghosts").pick("Two players"));
    snapshot("tutorial", Driver::launch(ghosts::tutorial()).keys("h \nh \n ").wait(3000));
    snapshot("puzzle", Driver::launch(ghosts::puzzle(Some(18))).keys("h"));
    let mut editor = Driver::launch(solong::editor(MapFile::Untitled, Dialect::default()));
    editor.send(Input::Click(Pos::new(4, 2))).send(Input::Drag(Pos::new(4, 9))).keys("4");
    snapshot("editor", editor.send(Input::Click(Pos::new(9, 4))).keys("b>").wait(100));
    snapshot("solong", level(6, true).keys(&".".repeat(17)).wait(3000));
    snapshot("solong_won", level(0, true).keys(LEVEL_1_KEYS).wait(3000));
    let keys = ghosts_keys();
    let before_release = &keys[..keys.find('2').unwrap()];
    snapshot("ghosts", castle(["Inês", "João"]).keys(before_release).keys("saa ").wait(3000));
    snapshot("wumpus", fixed_mine(Rules::Mine, None).keys("dasdsxa\n\nd d \x1b").wait(3000));
    snapshot("wumpus_odds", fixed_mine(Rules::Mine, None).keys("dasth").wait(3000));
    let mut lesson = Driver::menu();
    snapshot(
        "wumpus_lesson",
        lesson.pick("Wumpus").pick("Lessons").pick("Counting").keys("sdswdwd").wait(3000),
    );
    snapshot("wumpus_won", fixed_mine(Rules::Mine, None).keys(FIXED_MINE_KEYS).wait(3000));
    snapshot("wumpus_revealed", fixed_mine(Rules::Classic, None).keys("dd").wait(3000));
}

#[test]
fn each_game_is_won_from_the_menu() {
    let mut driver = Driver::menu();
    driver.keys("\n\n\n").keys(LEVEL_1_KEYS).wait(1000).shows("The triforce is yours!");
    driver.keys("\n").shows("2. Last Things Last").keys("\x1b\x1b\x1b");
    driver.keys("s\nsssss\n\n\nAna\nRui\n").keys(&ghosts_keys()).shows("Ana wins!").keys("\x1b\x1b");
    driver.keys("s\nssss\n").keys(FIXED_MINE_KEYS).shows("Final score: 1991").keys("\x1b\x1b\x1b");
    assert!(driver.app.is_done());
}

#[test]
fn no_entry_of_the_menu_is_cut_short() {
    let mut cut = Vec::new();
    for language in LANGUAGES {
        let mut paths = vec![Vec::new()];
        let mut seen = HashSet::new();
        while let Some(path) = paths.pop() {
            let host = Host {
                language,
                calendar: WallClock::at("2027-01-15T12:00:00Z").calendar(),
                ..Host::default()
            };
            let mut driver = Driver { app: App::open(menu(), host), now: Duration::ZERO };
            for &index in &path {
                driver.send(Input::Choose(index));
            }
            let entries = driver.listed();
            let labels: Vec<String> = entries.iter().map(|entry| entry.label.clone()).collect();
            if driver.app.is_done() || !seen.insert(labels) {
                continue;
            }
            for (index, entry) in entries.iter().enumerate() {
                let shown = driver.send(Input::HoverEntry(index)).text();
                let parts = [&entry.label, &entry.value, &entry.detail];
                let is_whole =
                    |words: &&String| shown.lines().any(|line| line.contains('│') && line.contains(*words));
                cut.extend(parts.into_iter().filter(|words| !is_whole(words)).cloned());
                paths.push([path.as_slice(), &[index]].concat());
            }
        }
        assert!(seen.len() > 15, "{seen:?}");
    }
    assert_eq!(cut, [""; 0]);
}

#[test]
fn one_escape_does_not_end_a_game_of_ghosts() {
    let mut driver = castle(["", ""]);
    assert!(!driver.keys(" \x1b").shows("Leave in the middle").keys("\x1b").app.is_done());
    assert!(driver.keys("\x1b\n").app.is_done());
}

#[test]
fn a_screen_that_is_too_small_says_so() {
    let size = Size::new(50, 16);
    let driver = castle(["", ""]);
    assert!(masmorra_terminal::to_text(&driver.app.scene(size, driver.now), size).contains("Too small"));
}

#[test]
fn a_game_left_for_the_menu_can_be_continued() {
    Driver::menu()
        .pick("Wumpus")
        .pick("The first mine")
        .keys("d\x1b")
        .shows("> Continue")
        .keys("\n")
        .shows("Here, in b1");
}

#[test]
fn starting_again_and_leaving_keeps_the_finished_games_record() {
    assert_eq!(actions(level(0, true).keys(LEVEL_1_KEYS).keys("\n\x1b")), LEVEL_1_KEYS);
}

#[test]
fn time_starts_with_the_first_key_and_a_held_key_walks_on() {
    let mut driver = level(3, false);
    assert_eq!(actions(driver.wait(100).keys("d").wait(320)), "d..");
    driver.keys("d").send(Input::Hold(Dir::Right)).wait(190);
    assert_eq!(actions(&driver), "d..d");
    assert_eq!(actions(driver.wait(170).send(Input::Release(Dir::Right)).wait(150)), "d..ddd.");
    assert_eq!(actions(driver.send(Input::FocusLost).wait(5000).shows("Paused")), "d..ddd.");
}

#[test]
fn turn_based_screens_come_to_rest() {
    for driver in [
        Driver::menu().keys("s"),
        level(2, true).keys("w"),
        assignment(HALL).keys("d"),
        castle(["", ""]).keys(" "),
        fixed_mine(Rules::Mine, None).keys("d"),
        fixed_mine(Rules::Mine, Some(AgentKind::Reactive)).wait(1000).keys(" "),
    ] {
        let now = driver.wait(2500).now;
        assert_eq!(driver.app.wake(now), None, "{}", driver.text());
    }
}

#[test]
fn the_assignment_announces_moves_and_any_key_leaves_its_ending() {
    let announced = |keys: &str| {
        let heard = Rc::new(RefCell::new(Vec::new()));
        let listener = Rc::clone(&heard);
        let announce = Rc::new(move |announcement| listener.borrow_mut().push(announcement));
        let mut driver = Driver::launch(solong::assignment("11111\n1PCE1\n11111".parse().unwrap(), announce));
        let is_done = driver.keys(keys).app.is_done();
        (heard.take(), is_done)
    };
    let won = vec![Announcement::Moved(1), Announcement::Moved(2), Announcement::Ended(Outcome::Won, 2)];
    assert_eq!(announced("wddd"), (won.clone(), false));
    for key in ["\x1b", "?", "u", "\n"] {
        assert_eq!(announced(&format!("dd{key}")), (won.clone(), true));
    }
    assert!(assignment("11111\n1PCE1\n11111").keys("dd").wait(1000).keys("d").app.is_done());
    assert_eq!(announced("\x1b"), (vec![Announcement::Abandoned], true));
}

#[test]
fn a_command_that_is_no_longer_on_offer_does_nothing() {
    let mut driver = level(0, true);
    driver.keys(LEVEL_1_KEYS).wait(1000);
    let next_level = driver.app.scene(TERMINAL, driver.now).buttons[0].command;
    driver.send(Input::Command(next_level)).send(Input::Command(next_level)).shows("2. Last Things Last");
}

#[test]
fn every_job_gives_the_same_result_by_way_of_json() {
    let finished = Recording::load(&fixture("ghosts-v1.record")).unwrap();
    let map = |text: &str| solong::map(text.parse().unwrap(), "", "", Time::TurnBased);
    for (launch, keys, words) in [
        (map(HALL), "", "Par 4"),
        (map("111111\n1PCXE1\n111111"), "", "cannot be won"),
        (finished.clone().at(38).open(), "h", "Hint: "),
        (between(["", ""]), &(ghosts_keys() + "v"), "Review: "),
        (between(["", ""]), &(ghosts_keys() + "v<<<<<<<<<<<<<<<<<<<<\n"), "depth "),
    ] {
        let [mut direct, mut by_json] = [Driver::launch(launch.clone()), Driver::launch(launch)];
        for job in by_json.keys(keys).app.take_jobs() {
            let result = Job::run_json(&job.to_json());
            job.finish(&result);
        }
        assert_eq!(by_json.wait(100).shows(words).text(), direct.keys(keys).wait(100).text());
    }
}

#[test]
fn a_refused_action_says_why() {
    let mut driver = castle(["Ana", "Rui"]);
    driver.send(Input::Click(Pos::new(2, 0))).shows("No ghost enters a portal");
    driver.keys("1").shows("A ghost must be placed first");
    assignment("11111\n1EPC1\n11111").keys("a").shows("The door is sealed");
}

#[test]
fn an_agent_can_be_paused_and_stepped() {
    let mut driver = fixed_mine(Rules::Mine, Some(AgentKind::Reactive));
    driver.wait(2100).keys(" ").wait(5000).shows("Paused").shows("Actions 1");
    driver.keys(">>>").shows("Actions 4").keys("<").shows("Actions 3");
    driver.keys(" ").send(Input::FocusLost).wait(5000).shows("Paused").shows("Actions 3");
    driver.keys(" ++++").wait(60_000).shows("Out of the mine with the gold!");
    driver.keys("g").shows("Actions 0").shows("Seen before").lacks("agent reactive");
}

#[test]
fn the_overlay_and_the_hint_give_reasons() {
    let mut driver = fixed_mine(Rules::Mine, None);
    driver.keys("h").shows("b1 is safe: a1 has neither breeze nor stench.");
    driver.keys("dasth").shows("b2 is safe: a2 has no breeze, and b1 has no stench.");
    driver.keys("wd").shows("c1 is a pit: b1 has a breeze, and its other neighbours have no pit.");
}

#[test]
fn a_slow_outside_agent_freezes_nothing_and_its_fault_is_shown() {
    struct Slow(u32);
    impl Agent for Slow {
        fn begin(&mut self, _: Attempt) {}

        fn poll(&mut self, view: masmorra_wumpus::View) -> Poll<Result<Action, Fault>> {
            self.0 += 1;
            match view.journal.actions() {
                _ if self.0 < 50 => Poll::Pending,
                0 => Poll::Ready(Ok(Action::Walk(Dir::Down))),
                _ => Poll::Ready(Err(FaultCause::Raised("\x1b[2J".to_owned()).into())),
            }
        }
    }
    let mines = Mines::given(Setup::new(Rules::Mine, World::fixed()).unwrap());
    let mut driver = Driver::launch(wumpus::watch(
        mines,
        WatchedAgent::Outside { name: "--exec".to_owned(), agent: Rc::new(RefCell::new(Slow(0))), seed: 0 },
    ));
    driver.wait(900).shows("Thinking").wait(2000).shows("Here, in a2").shows(r"raised \u{1b}[2J");
}

#[test]
fn the_computer_takes_its_side_and_undo_goes_back_to_the_person() {
    let mut driver = Driver::menu();
    driver.keys("s\nsssss\n\n\nAna\n>>").shows("Computer, level 2");
    snapshot("ghosts_players", &driver);
    driver.keys("\n ").shows("Computer 2 is thinking").keys("a ").wait(3000).shows("Ana to act");
    assert_eq!(actions(&driver).matches('@').count(), 3);
    assert_eq!(actions(driver.keys("u").wait(3000)), "");
    assert_eq!(actions(driver.keys("y")).matches('@').count(), 3);
}

#[test]
fn two_computers_finish_a_game() {
    let mut driver = Driver::menu();
    driver.keys("s\nssss>s\n\n\n>\n>>>\n").wait(1_000_000).shows("N new game");
}

#[test]
fn a_hint_is_given_and_the_review_judges_each_action() {
    let (keys, mut driver) = (ghosts_keys(), castle(["Ana", "Rui"]));
    let before_last_action = keys.rmatch_indices(' ').nth(2).unwrap().0;
    driver.keys(&keys[..=before_last_action]).keys("h").shows("Looking for a hint").wait(100).shows("Hint: ");
    // Rui attacks instead, and the portal that turns lets Ana's last ghost out.
    driver.keys("\x1b").send(Input::Click(Pos::new(1, 3))).send(Input::Click(Pos::new(1, 4)));
    driver
        .shows("Ana wins!")
        .keys("v")
        .wait(1000)
        .shows("Review: ")
        .keys("<")
        .shows("Rui chose b4 to b5, for a 0% chance.");
    let mut png = Vec::new();
    masmorra_canvas::write_png(&driver.scene(PICTURE_SIZE), PICTURE_SIZE, &mut png).unwrap();
    insta::assert_binary_snapshot!("ghosts_review.png", png);
    assert!(driver.app.record().unwrap().contains("b4b5\nend"));
}

#[test]
fn a_click_lands_on_the_cell_that_was_drawn_there() {
    let (mut canvas, mut driver) = (Canvas::default(), castle(["", ""]));
    canvas.draw(&driver.scene(PICTURE_SIZE), None, &mut vec![0; PICTURE_SIZE.area()], PICTURE_SIZE);
    driver.send(canvas.click(Pos::new(600, 150)).unwrap());
    assert_eq!(actions(&driver), "@e1");
}

#[test]
fn a_huge_map_gives_a_scene_no_larger_than_the_window_needs() {
    let row = format!("1{}1\n", "0X".repeat(499));
    let map = format!("{0}\n{1}1PCE{2}1\n{1}{0}", "1".repeat(1000), row.repeat(400), "0".repeat(995));
    let board = assignment(&map).scene(Size::new(1280, 800)).board.unwrap();
    assert!(board.sprites().count() < 10_000 && board.tiles.iter().any(|&(pos, _)| pos == Pos::new(1, 401)));
}

/// Random input never panics, never overflows the smallest page, and can be drawn at any size.
#[test]
fn monkeys() {
    let random_mine = |rules, side, agent| {
        let mines = Mines::random(format!("{side} {rules}").parse::<Recipe>().unwrap(), u64::MAX).unwrap();
        explore(mines, agent)
    };
    let replay = |name| Recording::load(&fixture(name)).unwrap().at(0).replay();
    let launches = [
        longest_names(),
        ghosts::tutorial(),
        solong::campaign(11, Time::Running),
        solong::endless(1, Time::TurnBased),
        solong::editor(MapFile::Untitled, Dialect::default()),
        replay("ghosts-v1.record"),
        replay("solong-v1.record"),
        random_mine(Rules::Uci, 5, None),
        random_mine(Rules::Mine, 7, None),
        random_mine(Rules::Classic, 200, None),
        random_mine(Rules::Mine, 9, Some(AgentKind::Planner)),
    ];
    let launches = launches.into_iter().chain(std::iter::repeat_n(menu(), 4));

    let (mut rng, mut canvas) = (Rng::new(1), Canvas::default());
    let letters: Vec<char> = "wasdwasd  \n\n<>1234fgcnpruthxyvbem?+é語".chars().collect();
    for (launch, language) in launches.flat_map(|launch| LANGUAGES.map(|language| (launch.clone(), language)))
    {
        let mut driver = Driver::hosted(launch.clone(), language, None);
        for step in 0..1500 {
            match rng.index(40) {
                0 => driver.press(Key::Escape),
                14 => {
                    let controls = [Input::Choose, Input::HoverEntry, Input::Focus];
                    let control = rng.pick(&controls).unwrap();
                    driver.send(control(rng.index(14)))
                }
                15 => driver.send(Input::Type("\x1b語 é".repeat(rng.index(30)))),
                1..10 => {
                    let pointers = [Input::Click, Input::Click, Input::Mark, Input::Drag, Input::Hover];
                    let pointer = rng.pick(&pointers).unwrap();
                    driver.send(pointer(Pos::new(rng.index(6) as i32, rng.index(6) as i32)))
                }
                10..14 => driver.skip_thinking().wait(rng.below(400)),
                _ => driver.keys(&rng.pick(&letters).unwrap().to_string()),
            };
            if driver.app.is_done() {
                driver = Driver::hosted(launch.clone(), language, None);
            }

            if step % 30 == 0 {
                let mut side = |most: usize| 1 + rng.index(most).min(rng.index(most)) as i32;
                let (pixels, characters) = (Size::new(side(700), side(500)), Size::new(side(120), side(40)));
                canvas.draw(&driver.scene(pixels), None, &mut vec![0; pixels.area()], pixels);
                masmorra_terminal::to_text(&driver.app.scene(characters, driver.now), characters);
            }
        }
    }
}

#[test]
fn whole_games_between_the_longest_names_fit_the_smallest_page() {
    let mut rng = Rng::new(2);
    for language in [LANGUAGES; 3].concat() {
        let mut driver = Driver::hosted(longest_names(), language, None);
        while !driver.app.take_notices().contains(&Notice::GameOver) {
            driver.send(Input::Click(Pos::new(rng.index(5) as i32, rng.index(5) as i32)));
            if rng.chance(1, 20) {
                driver.keys(rng.pick(&["1", "2", "3", "p", "1", "2", "3", "u"]).unwrap());
            }
        }
    }
}
