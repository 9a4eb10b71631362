//! The puzzles of 18 Ghosts: solving, failing, hints, progress and links.

use std::time::Duration;

use masmorra_app::{Job, ghosts};
use masmorra_core::{Game, Seat};
use masmorra_ghosts::puzzle::{Collection, Problem, Puzzle};
use masmorra_ghosts::{Action, Ghosts, Setup};
use masmorra_scene::{Application, Input};

use crate::driver::{Driver, LANGUAGES, WallClock};
use crate::files::{Folder, fixture};

/// The index of the first puzzle of two turns.
const TWO_TURNS: usize = 18;
/// Long enough for the computer to place a ghost and then take its turn.
const ANSWER_MILLIS: u64 = 2000;

pub(crate) fn graded(index: usize) -> Puzzle {
    Collection::Graded.get(index).unwrap()
}

fn choose(driver: &mut Driver, action: Action) -> &mut Driver {
    match action {
        Action::Place(room) => driver.send(Input::Click(room.pos())),
        Action::Move { from, to } => driver.move_ghost(from, to),
        Action::Release(colour) => driver.keys(["1", "2", "3"][colour as usize]),
        Action::Pass => unreachable!("no puzzle has a pass"),
    }
}

fn play(driver: &mut Driver, action: Action) -> &mut Driver {
    choose(driver, action).wait(ANSWER_MILLIS)
}

fn own_steps(puzzle: &Puzzle) -> impl Iterator<Item = (Problem, Action)> {
    puzzle.steps().filter(|(problem, _)| problem.position().mover() == Seat::A)
}

pub(crate) fn solve<'a>(driver: &'a mut Driver, puzzle: &Puzzle) -> &'a mut Driver {
    for (_, action) in own_steps(puzzle) {
        play(driver, action);
    }
    driver
}

fn another_action(problem: Problem, right: Action) -> Option<Action> {
    let game = Ghosts::new(&Setup { position: problem.position(), ..Setup::default() });
    game.legal_actions().into_iter().rfind(|&action| action != right)
}

pub(crate) fn go_wrong<'a>(driver: &'a mut Driver, puzzle: &Puzzle) -> &'a mut Driver {
    play(driver, another_action(puzzle.problem(), puzzle.line()[0]).unwrap())
}

#[test]
fn each_puzzle_leads_to_the_next_until_all_are_solved() {
    let mut driver = Driver::menu();
    driver.pick("18 Ghosts").shows("0/72").pick("Puzzles").pick("First unsolved");
    for (number, puzzle) in (1..).zip(Collection::Graded.puzzles()) {
        driver.shows(&format!("Puzzle {number} "));
        solve(&mut driver, &puzzle).shows("Solved").keys("\n");
    }
    driver.shows("them all").keys("\x1b").shows("***72").lacks("First unsolved");
    driver.pick("Four turns").shows("The key is").keys("\x1b\x1b").shows("72/72");
    driver.lacks("Recent games").lacks("Continue");
}

#[test]
fn at_every_step_a_wrong_action_is_told_and_taken_back_in_both_languages() {
    for (language, [wrong, solved]) in
        LANGUAGES.into_iter().zip([["Wrong", "Solved"], ["Errado", "Resolvido"]])
    {
        for index in (language as usize..Collection::Graded.count()).step_by(4) {
            let mut driver = Driver::hosted(ghosts::puzzle(Some(index)), language, None);
            for (problem, right) in own_steps(&graded(index)) {
                if let Some(other) = another_action(problem, right) {
                    play(&mut driver, other).shows(wrong).keys("\n").lacks(wrong);
                }
                play(driver.keys("hh"), right);
            }
            driver.shows(solved).keys("?\n\n\n\n");
        }
    }
}

#[test]
fn the_computer_refutes_a_wrong_action() {
    let mut driver = Driver::launch(ghosts::puzzle(Some(TWO_TURNS)));
    driver.shows("Escape in 2");
    go_wrong(&mut driver, &graded(TWO_TURNS)).shows("the defence holds with").keys("u").shows("Escape in 2");
    solve(&mut driver, &graded(TWO_TURNS)).shows("1 wrong try, no hints").shows("**  Solved");
}

#[test]
fn a_web_worker_finds_the_same_refutation() {
    let [mut direct, mut by_json] = [(); 2].map(|()| Driver::launch(ghosts::puzzle(Some(TWO_TURNS))));
    let puzzle = graded(TWO_TURNS);
    let wrong = another_action(puzzle.problem(), puzzle.line()[0]).unwrap();
    choose(&mut by_json, wrong).app.advance(Duration::ZERO);
    let job = by_json.app.take_jobs().pop().unwrap();
    let result = Job::run_json(&job.to_json());
    job.finish(&result);
    assert_eq!(by_json.wait(ANSWER_MILLIS).text(), play(&mut direct, wrong).text());
}

#[test]
fn a_hint_tells_the_idea_and_then_the_action() {
    let mut driver = Driver::launch(ghosts::puzzle(Some(0)));
    driver.keys("h").shows("Hint: look for a step").keys("hhh").lacks("look for").shows("Hint: ");
    driver.keys("\n").shows("no wrong tries, 2 hints");
}

#[test]
fn the_best_try_is_kept_and_nothing_else() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.pick("18 Ghosts").pick("Puzzles").pick("First unsolved").keys("h");
    solve(&mut driver, &graded(0)).keys("\n");
    go_wrong(&mut driver, &graded(1)).close();
    assert_eq!(home.read("best/puzzle-01.record"), fixture("puzzle-v1.record"));

    let mut driver = Driver::at_home(&home);
    driver.lacks("Continue").pick("18 Ghosts").lacks("Recent games").shows("1/72");
    driver.pick("Puzzles").shows("***0   ** 1").pick("One turn").shows(">  2 ").send(Input::Choose(0));
    solve(driver.keys("hh").keys("\x1b"), &graded(0)).keys("\x1b").shows("***0   ** 1");
}

#[test]
fn a_version_1_best_counts_however_it_was_saved() {
    let text = fixture("puzzle-v1.record");
    for stored in [text.clone(), format!("\u{feff}\n{}", text.replace('\n', " \r\n\r\n"))] {
        let home = Folder::new().with("best/puzzle-01.record", stored);
        let mut driver = Driver::at_home(&home);
        driver
            .pick("18 Ghosts")
            .shows("1/72")
            .pick("Puzzles")
            .pick("First unsolved")
            .shows("Puzzle 2 ")
            .close();
    }
}

#[test]
fn a_link_gives_the_puzzle_from_its_start() {
    let mut sender = Driver::launch(ghosts::puzzle(Some(TWO_TURNS)));
    let link = solve(sender.keys("h"), &graded(TWO_TURNS)).link();
    let mut receiver = Driver::menu();
    receiver.open(&link).shows("Puzzle 19 ").shows("Escape in 2");
    solve(&mut receiver, &graded(TWO_TURNS)).shows("no hints").keys("\x1b").pick("18 Ghosts").shows("1/72");
}

#[test]
fn a_record_that_is_not_the_puzzle_it_names_opens_as_a_game() {
    let text = fixture("puzzle-v1.record");
    Driver::menu().open(&text).keys("g").shows("Puzzle 1 ").keys("\x1b").pick("18 Ghosts").shows("0/72");
    for number in ["0", "2", "73", "-1", "one", "99999999999999999999"] {
        Driver::menu()
            .open(&text.replace("puzzle 1", &format!("puzzle {number}")))
            .keys("g")
            .lacks("Puzzle ")
            .shows("Black");
    }
}

#[test]
fn a_daily_puzzle_keeps_its_wrong_tries_and_hints_across_runs() {
    let (home, clock) = (Folder::new(), WallClock::at("2027-01-15T12:00:00Z"));
    let puzzle = Collection::Daily.get(221).unwrap();
    Driver::dated(&home, &clock).pick("Daily games").pick("Daily puzzle").keys("h").close();
    go_wrong(Driver::dated(&home, &clock).pick("Continue"), &puzzle).close();

    let mut driver = Driver::dated(&home, &clock);
    driver.pick("Continue").shows("Wrong").keys("\n");
    solve(&mut driver, &puzzle).shows("Solved").lacks("next puzzle").keys("\x1b").lacks("Continue");
    driver.pick("18 Ghosts").shows("0/72").pick("Recent games").shows("1 wrong try, 1 hint");
    driver.keys("\x1b\x1b").pick("Daily games").shows("Streak 1").shows("won with help");
}
