//! The puzzles that come with the game are proved again, and the prover is checked.

use std::collections::{BTreeSet, HashSet};

use masmorra_core::{Game, Seat};
use masmorra_ghosts::puzzle::{Collection, Flaw, Goal, Idea, Problem, Puzzle};
use masmorra_ghosts::{Action, Ghosts, Outcome, Position, Setup};

fn all() -> impl Iterator<Item = Puzzle> {
    Collection::Graded.puzzles().chain(Collection::Daily.puzzles())
}

fn turns(puzzle: &Puzzle) -> u8 {
    puzzle.problem().turns_left()
}

#[test]
fn every_graded_puzzle_is_proved() {
    for puzzle in Collection::Graded.puzzles() {
        assert_eq!(puzzle.prove(), Ok(()), "{puzzle}");
    }
}

#[test]
fn every_daily_puzzle_is_proved() {
    for puzzle in Collection::Daily.puzzles() {
        assert_eq!(puzzle.prove(), Ok(()), "{puzzle}");
    }
}

#[test]
fn the_grades_are_in_order_and_each_is_varied() {
    let graded: Vec<Puzzle> = Collection::Graded.puzzles().collect();
    let grades: Vec<&[Puzzle]> = graded.chunk_by(|one, next| turns(one) == turns(next)).collect();
    let sizes: Vec<_> = grades.iter().map(|grade| (turns(&grade[0]), grade.len())).collect();
    assert_eq!(sizes, [(1, 18), (2, 18), (3, 18), (4, 18)]);
    for grade in grades {
        let key = |puzzle: &Puzzle| Idea::of(puzzle.line()[0], &puzzle.problem().position());
        assert!(grade.iter().map(key).collect::<BTreeSet<_>>().len() >= 4);
        assert_eq!(grade.iter().map(|puzzle| puzzle.problem().goal()).collect::<HashSet<_>>().len(), 2);
    }
}

#[test]
fn a_year_has_no_puzzle_twice() {
    assert!(Collection::Daily.count() >= 366);
    assert!(Collection::Daily.puzzles().all(|puzzle| matches!(turns(&puzzle), 2 | 3)));
    let positions: HashSet<Position> = all().map(|puzzle| puzzle.problem().position()).collect();
    assert_eq!(positions.len(), all().count());
}

#[test]
fn a_puzzle_reads_back_from_its_text_and_is_at_its_fastest() {
    for puzzle in all().filter(|puzzle| turns(puzzle) < 4) {
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        assert_eq!(puzzle.problem().turns_needed(), Some(turns(&puzzle)), "{puzzle}");
    }
}

/// A second reading of "A wins within `turns` turns", through whole games.
fn wins_within(game: &Ghosts, turns: u8) -> bool {
    if let Some(outcome) = game.status().outcome() {
        return outcome == Outcome::Won(Seat::A);
    }
    let position = game.view().position;
    if position.mover() == Seat::A {
        return turns > 0 && game.legal_actions().into_iter().any(|action| wins_by(action, game, turns));
    }
    let is_too_late = turns == 0 && position.released().is_none();
    !is_too_late && game.legal_actions().into_iter().all(|action| wins_by(action, game, turns))
}

fn wins_by(action: Action, game: &Ghosts, turns: u8) -> bool {
    let position = game.view().position;
    let is_a_turn = position.mover() == Seat::A && position.released().is_none();
    let mut next = game.clone();
    next.play(action, drop).unwrap();
    wins_within(&next, turns - u8::from(is_a_turn))
}

#[test]
fn a_search_through_whole_games_finds_the_same_one_solution() {
    let short_wins = all().filter(|puzzle| puzzle.problem().goal() == Goal::Win && turns(puzzle) <= 2);
    for puzzle in short_wins {
        let game = Ghosts::new(&Setup { position: puzzle.problem().position(), ..Setup::default() });
        let mut winning = game.legal_actions();
        winning.retain(|&action| wins_by(action, &game, turns(&puzzle)));
        assert_eq!(winning, puzzle.line()[..1], "{puzzle}");
    }
}

#[test]
fn every_wrong_first_action_has_a_refutation() {
    for puzzle in Collection::Graded.puzzles().filter(|puzzle| turns(puzzle) == 2) {
        let game = Ghosts::new(&Setup { position: puzzle.problem().position(), ..Setup::default() });
        for wrong in game.legal_actions().into_iter().filter(|&action| action != puzzle.line()[0]) {
            let mut problem: Problem = puzzle.problem().after_all(&[wrong]);
            while problem.result().is_none() && problem.position().mover() == Seat::B {
                problem = problem.after_all(&problem.best_defences()[..1]);
            }
            assert_eq!(problem.turns_needed(), None, "{wrong} in {puzzle}");
        }
    }
}

#[test]
fn a_flawed_puzzle_is_refused_with_its_reason() {
    let position = "..#../...../....#/.B..r/B.#.. 010 RRRBYYYrrbbbyyy - A -";
    let check = |goal: &str, position: &str, line: &str| {
        format!("{goal} {position}: {line}").parse().and_then(|puzzle: Puzzle| puzzle.prove())
    };
    let action = |text: &str| text.parse().unwrap();
    assert_eq!(check("escape", position, "a5b5"), Err(Flaw::NotUnique(action("a5b5"))));
    assert_eq!(check("escape", position, "a5a4"), Err(Flaw::WrongEnd));
    assert_eq!(check("win", position, "a5b5"), Err(Flaw::WrongEnd));
    assert_eq!(check("escape", position, "a5a1"), Err(Flaw::Illegal(action("a5a1"))));
    assert_eq!(check("escape", position, ""), Err(Flaw::WrongLength));
    assert_eq!(check("escape", &position.replace(" A ", " B "), "e4e5"), Err(Flaw::WrongStart));
    assert!(matches!(check("draw", position, "a5b5"), Err(Flaw::Unreadable(_))));
}
