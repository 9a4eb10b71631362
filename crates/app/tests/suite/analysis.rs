//! The review of 18 Ghosts as it fills in, its analysis board, and learning from its mistakes.

use masmorra_app::{Recording, ghosts};
use masmorra_core::{Game, Pos, Session};
use masmorra_ghosts::puzzle::Goal;
use masmorra_ghosts::{Action, Ghosts};
use masmorra_scene::{Application, Input, Item, Spot, Sprite};

use crate::castle::{
    ACTIONS, REVIEW_MILLIS, actions, chart, log, message, recorded_game_at, review_of_recorded_game, scene,
    tap_button, tap_entry, tap_out,
};
use crate::driver::{Driver, LANGUAGES};
use crate::files::{Folder, fixture};
use crate::puzzles::{graded, solve};

/// Runs the jobs that are waiting, and lets the screen take their results.
fn finish_jobs(driver: &mut Driver) -> &mut Driver {
    driver.app.take_jobs().into_iter().for_each(|job| job.run());
    driver.app.advance(driver.now);
    driver.fits()
}

fn status(driver: &Driver) -> Vec<String> {
    scene(driver).status.iter().map(|text| text.spoken()).collect()
}

fn offers(driver: &Driver, name: &str) -> bool {
    scene(driver).commands().iter().any(|command| command.name == name)
}

/// The chance and the actions of each line on the analysis board.
fn lines(driver: &Driver) -> Vec<(u32, Vec<Action>)> {
    let Item::Facts { facts, .. } = scene(driver).panel.remove(0) else { panic!("{}", driver.text()) };
    let read = |row: String| {
        let (percent, actions) = row.split_once("% ")?;
        Some((percent.parse().unwrap(), actions.split(' ').map(|word| word.parse().unwrap()).collect()))
    };
    facts.iter().filter_map(|fact| read(fact.value.spoken())).collect()
}

fn recorded_session_at(cursor: usize) -> Session<Ghosts> {
    let mut session = Session::load(&fixture("ghosts-v1.record")).unwrap();
    session.seek(cursor);
    session
}

/// The number that stands before the first percent sign of the message.
fn chance_told(driver: &Driver) -> Option<u32> {
    message(driver).split_once('%')?.0.rsplit(' ').next()?.parse().ok()
}

#[test]
fn the_review_fills_in_and_can_be_walked_meanwhile() {
    let judged = |driver: &Driver| chart(driver).values.iter().flatten().count();
    let mut driver = recorded_game_at(ACTIONS);
    tap_button(&mut driver, "review");
    driver.send(Input::Seek(0)).shows("Going over the game: 0%").shows("Inês chose to place on d3.");
    assert_eq!((judged(&driver), chart(&driver).values.len()), (0, ACTIONS));
    assert_eq!(judged(finish_jobs(&mut driver)), 1);
    assert!(chance_told(&driver).is_some());
    finish_jobs(&mut driver).shows("Going over the game: 10%");

    driver.send(Input::Seek(ACTIONS - 1)).shows("chose b4 to b5.");
    driver.wait(REVIEW_MILLIS).lacks("Going over").shows("Review: 40 of 40");
    assert_eq!(judged(&driver), ACTIONS);
    assert_eq!(driver.app.wake(driver.now), None);
}

#[test]
fn a_review_whose_worker_fails_comes_to_rest() {
    let mut driver = recorded_game_at(ACTIONS);
    tap_button(&mut driver, "review");
    driver.app.take_jobs().into_iter().for_each(|job| job.finish(""));
    driver.wait(10_000);
    assert_eq!(driver.app.wake(driver.now), None);
}

#[test]
fn the_lines_deepen_and_then_the_engine_rests() {
    let mut driver = review_of_recorded_game();
    tap_button(driver.send(Input::Seek(18)), "analyse");
    let mut depths = Vec::new();
    while driver.app.wake(driver.now).is_some() {
        let depth = status(finish_jobs(&mut driver)).pop().unwrap();
        depths.push(depth.trim_start_matches("depth ").trim_end_matches('.').parse::<u32>().unwrap());

        let lines = lines(&driver);
        assert_eq!(lines.len(), 3);
        assert!(lines.is_sorted_by(|one, next| one.0 >= next.0), "{lines:?}");
        assert_eq!(
            status(&driver)[..2],
            [format!("Inês {}%", lines[0].0), format!("João {}%", 100 - lines[0].0)]
        );
        for (_, line) in lines {
            let mut session = recorded_session_at(18);
            line.into_iter().for_each(|action| session.play(action, drop).unwrap());
        }
    }
    assert!(depths.len() > 3 && depths.is_sorted_by(|one, next| one < next), "{depths:?}");
}

#[test]
fn both_sides_are_tried_and_the_game_stays_as_it_was() {
    let mut driver = review_of_recorded_game();
    let review = scene(driver.send(Input::Seek(18)));
    // A tap on a ghost is enough to begin, and the tap that follows it at once must count.
    driver.send(Input::Click(Pos::new(0, 4))).shows("Analysis board");
    assert_eq!((scene(&driver).epoch, scene(&driver).depth), (review.epoch, review.depth + 1));
    driver.keys("\x1b");

    let mut session = recorded_session_at(18);
    for _ in 0..4 {
        let action = *session.game().legal_actions().last().unwrap();
        session.play(action, drop).unwrap();
        tap_out(&mut driver, action);
        assert_eq!(lines(&driver), [], "those of the position before are gone");
        assert!(session.game().legal_actions().contains(&lines(finish_jobs(&mut driver))[0].1[0]));
    }
    let tried = log(&driver);
    assert_eq!(tried.len(), 22);
    assert_eq!(log(driver.keys("uuuuu")), tried[..17]);
    assert_eq!(log(driver.keys("yyyyy")), tried);

    tap_button(&mut driver, "back-to-game");
    assert_eq!((scene(&driver).board, scene(&driver).panel), (review.board, review.panel));
    assert_eq!(actions(&driver), recorded_session_at(0).record().actions);
}

#[test]
fn a_ghost_that_is_dragged_in_the_review_is_tried() {
    let mut driver = review_of_recorded_game();
    let from = Pos::new(4, 4);
    let spot = Some(Spot::from(Pos::new(4, 3)));
    assert!(scene(driver.send(Input::Seek(18))).board.unwrap().draggable.contains(&from));
    driver.send(Input::Carry(from, spot)).send(Input::Drop(from, spot)).shows("Analysis board");
    assert!(log(&driver)[18].contains("e5 to e4"));
}

#[test]
fn a_forced_win_is_told_and_can_be_played_out() {
    let is_two_turns_to_win = |&index: &usize| graded(index).problem().goal() == Goal::Win;
    let index = (18..36).find(is_two_turns_to_win).unwrap();
    let puzzle = graded(index);
    let mut driver = Driver::launch(ghosts::puzzle(Some(index)));
    solve(&mut driver, &puzzle).keys("vv").send(Input::Seek(0)).keys("\n").wait(100);
    assert_eq!(lines(&driver)[0].0, 100);
    assert_eq!(lines(&driver)[0].1[0], puzzle.line()[0]);
    let length: usize = status(&driver)[2].strip_prefix("ends in ").unwrap().parse().unwrap();
    for left in (1..=length).rev() {
        tap_button(driver.wait(100).shows(&format!("ends in {left}")), "play-best");
    }
    driver.shows("A ghost of each colour is out");
    assert!(!offers(&driver, "play-on") && !offers(&driver, "play-best"));
}

#[test]
fn a_game_played_on_is_saved_apart() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.open(&fixture("ghosts-v1.record")).keys("v").send(Input::Seek(ACTIONS - 1));
    tap_button(&mut driver, "analyse");
    tap_out(&mut driver, "b4b5".parse().unwrap());
    driver.keys("u");
    tap_button(&mut driver, "play-on");
    tap_button(driver.shows("You play black"), "swap-sides");
    tap_button(driver.shows("You play white"), "swap-sides");
    tap_entry(&mut driver, "level 2");
    assert_eq!(log(&driver).len(), ACTIONS - 1);
    tap_out(&mut driver, "b4b5".parse().unwrap());
    driver.shows("Computer 2 wins!").keys("\x1b").shows("Analysis board").close();

    let saves = std::fs::read_dir(home.path("games")).unwrap();
    let saves: Vec<_> = saves.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(saves.len(), 1);
    assert!(saves[0].contains("note computer-a 2") && saves[0].contains("note received 39"), "{saves:?}");
}

#[test]
fn a_win_in_a_game_played_on_beats_no_level_even_after_a_restart() {
    let home = Folder::new();
    let mut driver = Driver::at_home(&home);
    driver.open(&fixture("ghosts-v1.record")).keys("v").send(Input::Seek(ACTIONS - 1)).keys("\nco");
    tap_entry(driver.shows("You play white"), "level 5");
    // The person's side is winning by force, so the hints lead to the win.
    driver.wait(2000).close();

    let mut driver = Driver::at_home(&home);
    driver.pick("Continue");
    while !offers(driver.wait(2000), "review") {
        tap_button(&mut driver, "hint");
        driver.wait(100);
        let release = scene(&driver).message.spans.iter().find_map(|span| span.command);
        match release {
            Some(command) => driver.send(Input::Command(command)),
            None => driver.keys("\n"),
        };
    }
    driver.shows("escapes!").lacks("Computer 5 wins").close();
    assert!(!home.path("best").exists());
}

#[test]
fn each_mistake_asks_for_a_better_action() {
    let mut driver = review_of_recorded_game();
    let mistakes: Vec<usize> = chart(&driver).marks.iter().map(|&(index, _)| index).collect();
    let count = mistakes.len();
    tap_button(&mut driver, "learn");
    for (number, &index) in (1..).zip(&mistakes) {
        driver.shows(&format!("Mistake {number} of {count}"));
        let session = recorded_session_at(index);
        let highlights = scene(&driver).board.unwrap().highlights;
        assert!(highlights.iter().all(|&(_, sprite)| sprite != Sprite::Selected), "it gives nothing away");
        let chance_played = chance_told(&driver).unwrap();
        tap_out(&mut driver, session.record().actions[index]);
        driver.shows("That is what was played");
        if number == 1 {
            tap_button(&mut driver, "solution");
            driver.shows("Better was");
        } else {
            let is_right = |&action: &Action| {
                tap_button(&mut driver, "try-again");
                tap_out(&mut driver, action);
                message(finish_jobs(&mut driver)).starts_with("Right!")
            };
            assert!(session.game().legal_actions().iter().any(is_right));
            assert!(chance_told(&driver).unwrap() >= chance_played + 9, "{}", driver.text());
        }
        tap_button(&mut driver, "continue");
    }
    driver.shows(&format!("You found {} of {count}", count - 1));
    tap_button(&mut driver, "restart");
    tap_button(driver.shows("Found: 0"), "skip");
    tap_button(&mut driver, "back-to-game");
    assert_eq!(chart(&driver).current, mistakes[1]);
}

#[test]
fn the_practice_waits_for_mistakes_that_are_yet_to_be_found() {
    let mut driver = recorded_game_at(ACTIONS);
    tap_button(&mut driver, "review");
    while !offers(&driver, "learn") {
        finish_jobs(&mut driver);
    }
    tap_button(&mut driver, "learn");
    while offers(&driver, "skip") {
        tap_button(&mut driver, "skip");
    }
    driver.shows("Looking for more mistakes").wait(REVIEW_MILLIS);
    assert!(message(&driver).ends_with("Find a better action."), "{}", driver.text());
}

#[test]
fn an_unsolved_puzzle_has_no_review_and_a_copy_of_it_counts_as_hints() {
    let puzzle = graded(18);
    let heading = "masmorra record 1\ngame ghosts\nrules-version 1";
    let setup = format!("setup\nvariant standard\n{}", puzzle.problem().position());
    let begun = format!("{heading}\nnote puzzle 19\n{setup}\nactions\n{}\nend\n", puzzle.line()[0]);
    let mut driver = Driver::launch(Recording::load(&begun).unwrap().at(0).replay());
    tap_button(&mut driver, "review");
    driver.shows("Solve the puzzle first").lacks("Review: ");

    let mut driver = Driver::menu();
    driver.open(&format!("{heading}\n{setup}\nactions\nend\n")).keys("h").wait(100).shows("Hint: ");
    driver.open(&format!("{heading}\nnote puzzle 19\n{setup}\nactions\nend\n")).shows("2 hints");
}

/// The driver checks the fit.
#[test]
fn the_board_and_the_practice_fit_the_smallest_page_between_the_longest_names() {
    let record =
        fixture("ghosts-v1.record").replace("Inês", &"W".repeat(20)).replace("João", &"M".repeat(20));
    for language in LANGUAGES {
        let mut driver = Driver::hosted(Recording::load(&record).unwrap().open(), language, None);
        driver.keys("v").wait(REVIEW_MILLIS).send(Input::Seek(0)).keys("\n?\n\n\n\nco\x1b");
        for &action in &recorded_session_at(0).record().actions {
            tap_out(finish_jobs(&mut driver), action);
        }
        assert_eq!(log(&driver).len(), ACTIONS);
        driver.keys("\x1bl?\n\n\n\n");
        while offers(&driver, "solution") {
            driver.keys("h\n");
        }
        assert!(offers(&driver, "restart"));
    }
}
