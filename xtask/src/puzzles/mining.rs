//! Finding puzzles in games that the engine plays against itself.

use masmorra_core::{Game, Rng, Seat};
use masmorra_ghosts::puzzle::{Goal, MAX_TURNS, Problem, Puzzle};
use masmorra_ghosts::{Action, Engine, Ghosts, Level, Limits, Position, Setup};

/// Players of these levels leave each other chances, in positions that still make sense.
const LEVELS: [Level; 2] = [Level::ALL[1], Level::ALL[2]];
/// The actions within which the mover must have got a ghost out, for a puzzle to be looked for.
const ACTIONS_TO_ESCAPE: usize = 12;
/// With fewer actions to choose from, guessing would do.
const MIN_CHOICES: usize = 8;
/// The fewest carpets to choose from in a puzzle that begins with a placement, which is followed by a turn.
const MIN_CARPETS: usize = 3;
/// An escape that leaves a smaller chance of winning teaches the wrong thing.
const MIN_CHANCE_AFTER_ESCAPE: f32 = 0.45;
const JUDGING_DEPTH: u32 = 6;

pub(super) struct Candidate {
    pub(super) puzzle: Puzzle,
    /// The number of the game that it comes from.
    pub(super) game: u64,
    /// How many actions the engine prefers to the first of the solution, at a glance.
    pub(super) surprise: usize,
    /// How many different answers the defender's choices call for.
    pub(super) variations: usize,
}

/// Plays until, for each number of turns, `games_wanted` have given a puzzle.
pub(super) fn mine(seed: u64, games_wanted: impl Fn(u8) -> usize) -> Vec<Candidate> {
    let mut engine = Engine::new(1);
    let mut candidates = Vec::new();
    let mut games_found = [0; MAX_TURNS as usize + 1];
    for game in 0.. {
        let is_short = |&turns: &u8| games_found[usize::from(turns)] < games_wanted(turns);
        let Some(max_turns) = (1..=MAX_TURNS).rfind(is_short) else {
            println!("{game} games gave {} candidates", candidates.len());
            break;
        };
        let positions = self_play(&mut engine, &mut Rng::stream(seed, game));
        let mut found = Vec::new();
        for position in before_escapes(&positions) {
            found.extend(candidate(with_a_to_act(position), max_turns, game, &mut engine));
        }
        for turns in 1..=MAX_TURNS {
            let has_one = found.iter().any(|each| each.puzzle.problem().turns_left() == turns);
            games_found[usize::from(turns)] += usize::from(has_one);
        }
        candidates.append(&mut found);
        if game % 500 == 499 {
            println!("{} games; those with a puzzle, by its turns: {:?}", game + 1, &games_found[1..]);
        }
    }
    candidates
}

/// The positions of a game, from the end of its random opening.
fn self_play(engine: &mut Engine, rng: &mut Rng) -> Vec<Position> {
    let mut game = Ghosts::new(&Setup::default());
    let mut positions = Vec::new();
    engine.clear();
    while !game.status().is_over() {
        let action = if game.view().position.hand().is_empty() {
            let limits = Limits { level: LEVELS[rng.index(2)], seed: rng.bits(), ..Limits::default() };
            engine.search(&game, &limits, &|| false, &mut |_| {}).best()
        } else {
            rng.pick(&game.legal_actions())
        };
        game.play(action.expect("the game is not over"), drop).expect("a legal action");
        if game.view().position.hand().is_empty() {
            positions.push(game.view().position);
        }
    }
    positions
}

fn before_escapes(positions: &[Position]) -> Vec<Position> {
    let mut promising = Vec::new();
    for (index, position) in positions.iter().enumerate() {
        let later = positions[(index + ACTIONS_TO_ESCAPE).min(positions.len() - 1)];
        let mover = position.mover();
        if later.escaped().total(mover) > position.escaped().total(mover) && !promising.contains(position) {
            promising.push(*position);
        }
    }
    promising
}

/// The notation tells the sides apart by letter case, so swapping that swaps them.
fn with_a_to_act(position: Position) -> Position {
    if position.mover() == Seat::A {
        return position;
    }
    let swap_case = |letter: char| {
        if letter.is_uppercase() { letter.to_ascii_lowercase() } else { letter.to_ascii_uppercase() }
    };
    let swapped: String = position.to_string().chars().map(swap_case).collect();
    let mut fields: Vec<&str> = swapped.split(' ').collect();
    fields[4] = "A";
    fields.join(" ").parse().expect("the rules are the same for both sides")
}

fn candidate(position: Position, max_turns: u8, game: u64, engine: &mut Engine) -> Option<Candidate> {
    let fewest_choices = if position.released().is_some() { MIN_CARPETS } else { MIN_CHOICES };
    if game_at(position).legal_actions().len() < fewest_choices {
        return None;
    }
    let lacks_one_colour = Problem::new(Goal::Win, position, max_turns).missing_colours().len() == 1;
    let goal = if lacks_one_colour { Goal::Win } else { Goal::Escape };
    let turns = Problem::new(goal, position, max_turns).turns_needed()?;
    let problem = Problem::new(goal, position, turns);
    let puzzle = Puzzle::new(goal, position, unique_line(problem, engine)?).ok()?;
    if puzzle.problem() != problem || puzzle.line().contains(&Action::Pass) {
        return None;
    }
    if goal == Goal::Escape && !is_useful_escape(&puzzle, engine) {
        return None;
    }
    let surprise = ranked_actions(position, engine).iter().position(|&each| each == puzzle.line()[0])?;
    Some(Candidate { variations: variations(&puzzle), puzzle, game, surprise })
}

/// A line in which each of A's actions is the only one that works, if one of the best defences gives such a line.
fn unique_line(problem: Problem, engine: &mut Engine) -> Option<Vec<Action>> {
    if problem.result() == Some(true) {
        return Some(Vec::new());
    }
    let choices = match problem.position().mover() {
        Seat::A => Some(problem.solutions()).filter(|solutions| solutions.len() == 1)?,
        Seat::B => defences_in_order(problem, engine),
    };
    choices.into_iter().find_map(|action| {
        let rest = unique_line(problem.after_all(&[action]), engine)?;
        Some([vec![action], rest].concat())
    })
}

/// The best defences. First come those whose answer few others share, since they meet the threat rather than
/// ignore it, and of those the ones that the engine likes.
fn defences_in_order(problem: Problem, engine: &mut Engine) -> Vec<Action> {
    let best = problem.best_defences();
    let answers = answers(problem);
    let mut defences = ranked_actions(problem.position(), engine);
    defences.retain(|action| best.contains(action));
    defences.sort_by_cached_key(|&defence| {
        let answer = answer_to(defence, problem);
        answers.iter().filter(|&&each| each == answer).count()
    });
    defences
}

/// A's answer to each of B's best defences.
fn answers(problem: Problem) -> Vec<Option<Action>> {
    problem.best_defences().into_iter().map(|defence| answer_to(defence, problem)).collect()
}

/// `None` if it is not A who acts next.
fn answer_to(defence: Action, problem: Problem) -> Option<Action> {
    let next = problem.after_all(&[defence]);
    let is_asked = next.result().is_none() && next.position().mover() == Seat::A;
    if is_asked { next.solutions().first().copied() } else { None }
}

fn variations(puzzle: &Puzzle) -> usize {
    let mut distinct = Vec::new();
    for (problem, _) in puzzle.steps().filter(|(problem, _)| problem.position().mover() == Seat::B) {
        for answer in answers(problem).into_iter().flatten() {
            if !distinct.contains(&answer) {
                distinct.push(answer);
            }
        }
    }
    distinct.len()
}

/// Whether it frees a colour that A still needs, and leaves A a fair game.
fn is_useful_escape(puzzle: &Puzzle, engine: &mut Engine) -> bool {
    let solved = puzzle.problem().after_all(puzzle.line());
    if solved.missing_colours() == puzzle.problem().missing_colours() {
        return false;
    }
    let end = solved.position();
    let limits = Limits { depth: JUDGING_DEPTH, ..Limits::default() };
    let analysis = engine.search(&game_at(end), &limits, &|| false, &mut |_| {});
    // A double escape may have won the game, which would make the goal too modest.
    let Some(line) = analysis.lines.first() else { return false };
    let chance = if end.mover() == Seat::A { line.score.chance() } else { 1.0 - line.score.chance() };
    chance >= MIN_CHANCE_AFTER_ESCAPE
}

/// Every action, from the one that the engine likes best at a glance.
fn ranked_actions(position: Position, engine: &mut Engine) -> Vec<Action> {
    let game = game_at(position);
    let limits = Limits { depth: 1, lines: game.legal_actions().len(), ..Limits::default() };
    let analysis = engine.search(&game, &limits, &|| false, &mut |_| {});
    analysis.lines.iter().map(|line| line.actions[0]).collect()
}

fn game_at(position: Position) -> Ghosts {
    Ghosts::new(&Setup { position, ..Setup::default() })
}
