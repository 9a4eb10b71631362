//! The engine against plain minimax, and against itself.

use std::collections::HashSet;

use masmorra_core::{Game, Rng, Seat, Session, Status};
use masmorra_ghosts::{
    Action, Analysis, Engine, Ghosts, Level, Limits, Outcome, Setup, Variant, Verdict, best_action, evaluate,
};

fn search(game: &Ghosts, limits: Limits) -> Analysis {
    Engine::new(1).search(game, &limits, &|| false, &mut |_| {})
}

/// A random game to its end.
fn random_game(seed: u64) -> Session<Ghosts> {
    let variant = if seed.is_multiple_of(3) { Variant::Quick } else { Variant::Standard };
    let mut session = Session::<Ghosts>::new(Setup { variant, ..Setup::default() });
    let mut rng = Rng::new(seed);
    while let Some(action) = rng.pick(&session.game().legal_actions()) {
        session.play(action, drop).unwrap();
    }
    session
}

fn wins_within(game: &Ghosts, seat: Seat, actions: u32) -> bool {
    let after = |&action| {
        let mut next = game.clone();
        next.play(action, drop).unwrap();
        wins_within(&next, seat, actions - 1)
    };
    match game.status() {
        Status::Over(outcome) => outcome == Outcome::Won(seat),
        Status::ToAct(_) if actions == 0 => false,
        Status::ToAct(mover) if mover == seat => game.legal_actions().iter().any(after),
        Status::ToAct(_) => game.legal_actions().iter().all(after),
    }
}

/// The nodes that it takes to search early, middle and late positions of random games.
fn node_count(limits: Limits) -> u64 {
    let mut nodes = 0;
    for seed in 0..4 {
        let mut session = random_game(seed);
        let length = session.cursor();
        for cursor in [12, 20, length / 2, length - 4] {
            session.seek(cursor);
            nodes += search(session.game(), limits).nodes;
        }
    }
    nodes
}

/// A change that only makes the engine faster or clearer leaves these numbers alone. New weights change them.
#[test]
fn the_search_visits_exactly_so_many_nodes() {
    assert_eq!(
        [
            node_count(Limits { depth: 8, ..Limits::default() }),
            node_count(Limits { depth: 5, lines: 3, ..Limits::default() }),
            node_count(Limits { level: Level::ALL[3], seed: 1, ..Limits::default() })
        ],
        [19_932, 25_155, 6_673]
    );
}

#[test]
fn the_fastest_forced_win_is_found_on_any_number_of_threads() {
    let mut longer_wins = 0;
    for seed in 0..120 {
        let mut session = random_game(seed);
        session.seek(session.cursor() - 1 - seed as usize % 8);
        // With no history, so that plain minimax and the engine agree about repetition.
        let game = Ghosts::new(&Setup { position: session.game().view().position, ..session.record().setup });
        let seat = game.view().position.mover();
        let Some(fastest) = (1..=4).find(|&actions| wins_within(&game, seat, actions)) else { continue };
        let line =
            search(&game, Limits { nodes: 300_000, threads: 1 + seed as usize % 2, ..Limits::default() })
                .lines
                .remove(0);
        let mut after = game.clone();
        after.play(line.actions[0], drop).unwrap();
        assert!(
            line.score.forced() == Some(fastest as i32) && wins_within(&after, seat, fastest - 1),
            "{line:?} in {:?}",
            game.view()
        );
        longer_wins += usize::from(fastest > 1);
    }
    assert!(longer_wins > 10, "only {longer_wins} cases");
}

#[test]
fn a_win_that_pruning_finds_late_is_still_the_fastest() {
    let position = "Bb#.r/...../...B#/B..rR/Rr#.. 023 Yyy RYbby B Y".parse().unwrap();
    let game = Ghosts::new(&Setup { position, ..Setup::default() });
    let line = search(&game, Limits { nodes: 300_000, ..Limits::default() }).lines.remove(0);
    assert_eq!((line.actions[0].to_string().as_str(), line.score.forced()), ("@c4", Some(5)));
}

#[test]
fn proving_a_long_win_does_not_hide_a_short_one() {
    let position = "..#RY/bbY../B.rb#/...B./..#y. 020 RBYy rry B R".parse().unwrap();
    let game = Ghosts::new(&Setup { position, ..Setup::default() });
    let line = search(&game, Limits { nodes: 300_000, ..Limits::default() }).lines.remove(0);
    assert_eq!((line.actions[0].to_string().as_str(), line.score.forced()), ("@b1", Some(5)));
}

#[test]
fn a_cleared_engine_searches_as_a_new_one_does() {
    let mut session = random_game(3);
    session.seek(24);
    let limits = Limits { nodes: 5000, ..Limits::default() };
    let mut engine = Engine::new(1);
    let first = engine.search(session.game(), &limits, &|| false, &mut |_| {});
    engine.clear();
    assert_eq!(engine.search(session.game(), &limits, &|| false, &mut |_| {}), first);
}

#[test]
fn every_line_is_legal_however_soon_the_search_is_stopped() {
    for seed in 0..60 {
        let mut session = random_game(seed);
        session.seek(seed as usize * 7 % session.cursor());
        let limits = Limits { depth: 5, lines: 3, level: Level::ALL[seed as usize % 5], ..Limits::default() };
        let analysis = Engine::new(1).search(session.game(), &limits, &|| seed % 2 == 0, &mut |_| {});
        assert_eq!(analysis.lines.len(), session.game().legal_actions().len().min(3));
        for line in analysis.lines {
            let mut game = session.game().clone();
            assert!(
                line.actions.iter().all(|&action| game.status().is_over() || game.play(action, drop).is_ok()),
                "{line:?}"
            );
        }
    }
    assert_eq!(search(random_game(1).game(), Limits::default()).best(), None);
}

#[test]
fn the_evaluation_foresees_results_and_is_exact_at_the_end() {
    let mut right = 0;
    for seed in 0..100 {
        let mut session = random_game(seed);
        session.seek(session.cursor() / 2);
        let mut game =
            Ghosts::new(&Setup { position: session.game().view().position, ..session.record().setup });
        let mover = game.view().position.mover();
        let favourite = if evaluate(&game).points() > 0 { mover } else { mover.other() };
        while let Some(action) = search(&game, Limits { depth: 3, ..Limits::default() }).best() {
            game.play(action, drop).unwrap();
        }
        let outcome = game.status().outcome().unwrap();
        right += usize::from(outcome == Outcome::Won(favourite));
        let last_chance = match outcome {
            Outcome::Won(winner) => f32::from(winner == game.view().position.mover()),
            Outcome::Drawn(_) => 0.5,
        };
        assert_eq!(evaluate(&game).chance(), last_chance);
    }
    assert!(right >= 70, "the favourite won {right} of 100");
}

/// Plays one game between two levels, which are given in the order of their seats.
fn play_levels(levels: [Level; 2], seed: u64) -> Outcome {
    let mut game = Ghosts::new(&Setup::default());
    let mut engines = [Engine::new(0), Engine::new(0)];
    while let Status::ToAct(seat) = game.status() {
        let limits = Limits { nodes: 5000, level: levels[seat as usize], seed, ..Limits::default() };
        let analysis = engines[seat as usize].search(&game, &limits, &|| false, &mut |_| {});
        game.play(analysis.best().unwrap(), drop).unwrap();
    }
    game.status().outcome().unwrap()
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let (weaker, stronger) = (pair[0], pair[1]);
        let stronger_wins = |&seed: &u64| {
            let seat = Seat::BOTH[seed as usize % 2];
            let mut levels = [weaker; 2];
            levels[seat as usize] = stronger;
            play_levels(levels, seed) == Outcome::Won(seat)
        };
        let wins = (0..30).filter(stronger_wins).count();
        assert!(wins >= 18, "level {stronger} won {wins} of 30");
    }
}

#[test]
fn the_best_action_is_that_of_a_whole_search() {
    let mut releases = 0;
    for seed in 0..60 {
        let mut session = random_game(seed);
        let limits = Limits { level: Level::ALL[seed as usize % 2], seed, ..Limits::default() };
        for cursor in (0..=session.cursor()).rev() {
            session.seek(cursor);
            let searched = Engine::new(0).search(session.game(), &limits, &|| false, &mut |_| {}).best();
            assert_eq!(
                best_action(session.game(), &limits, &|| false),
                searched,
                "seed {seed}, action {cursor}"
            );
            releases += usize::from(matches!(searched, Some(Action::Release(_))));
        }
    }
    assert!(releases > 20, "{releases}");
}

#[test]
fn level_5_plays_another_game_for_each_seed() {
    let game_with = |seed| {
        let mut session = Session::<Ghosts>::new(Setup::default());
        while let Status::ToAct(seat) = session.game().status() {
            // B always answers alike.
            let limits =
                Limits { nodes: 500, seed: if seat == Seat::A { seed } else { 0 }, ..Limits::default() };
            session.play(best_action(session.game(), &limits, &|| false).unwrap(), drop).unwrap();
        }
        session.record().actions.clone()
    };
    let games: HashSet<_> = (1..=20).map(game_with).collect();
    assert!(games.len() >= 16, "{} games", games.len());
    assert!(games.contains(&game_with(1)));
}

#[test]
fn a_review_marks_a_win_that_was_thrown_away() {
    let position = "..#.R/...../....#/...b./..#.. 120 RRBBYYrrbbyy BYry A -".parse().unwrap();
    let game = Ghosts::new(&Setup { position, ..Setup::default() });
    let actions = ["e1e2", "d4c4"].map(|word| word.parse().unwrap());
    let judgements: Vec<_> = Engine::new(1).review(game, &actions, 10_000, &|| false).collect();
    assert_eq!(
        judgements.iter().map(|judgement| judgement.verdict()).collect::<Vec<_>>(),
        [Verdict::Blunder, Verdict::Sound]
    );
    assert_eq!((judgements[0].best.to_string().as_str(), judgements[1].chance_for_a()), ("e1d1", 0.0));
}
