//! Generated levels, judged by the check and by the game itself.

use std::collections::{HashSet, VecDeque};

use masmorra_core::{Game, Rng, Size, Status};
use masmorra_solong::{Action, Dialect, Outcome, Recipe, SoLong, check};

/// A plain search through the real game.
fn can_be_won(game: SoLong) -> bool {
    let size = game.view().level.size();
    let pieces: Vec<_> = size.cells().filter(|&pos| game.view().has_piece(pos)).collect();
    let mut open = VecDeque::from([game]);
    let mut seen = HashSet::new();
    while let Some(game) = open.pop_front() {
        for action in Action::ALL {
            let mut next = game.clone();
            next.play(action, drop).unwrap();
            let view = next.view();
            let left: Vec<_> = pieces.iter().map(|&pos| view.has_piece(pos)).collect();
            match next.status() {
                Status::Over(Outcome::Won) => return true,
                Status::ToAct(_) if seen.insert((view.hero, view.tick % 56, left)) => open.push_back(next),
                _ => {}
            }
        }
    }
    false
}

#[test]
fn any_request_that_is_taken_gives_a_strictly_valid_level() {
    let rng = &mut Rng::new(1);
    for seed in 0..1500 {
        let size = Size::new(3 + rng.below(36) as i32, 3 + rng.below(24) as i32);
        let most = if seed % 8 == 0 { size.area() / 2 } else { 5 };
        let pieces = 1 + rng.index(most);
        let octoroks = rng.index(most);
        let Ok(recipe) = Recipe::new(size, pieces, octoroks) else { continue };
        let level = recipe.generate(seed, 0);
        let report = check(None, &level.to_ber(), &Dialect { strict: true, ..Dialect::default() });
        assert_eq!(report.level(), Some(&level), "{level}");
        assert_eq!((level.size(), level.pieces(), level.octoroks()), (size, pieces, octoroks));
    }
}

#[test]
fn levels_can_be_won_and_the_start_is_safe() {
    for (width, height, octoroks) in [(7, 3, 1), (5, 5, 3), (4, 12, 2), (13, 7, 4), (12, 8, 30), (18, 10, 8)]
    {
        for seed in 0..5 {
            let level = Recipe::new(Size::new(width, height), 2, octoroks).unwrap().generate(seed, 0);
            let mut game = SoLong::new(&level);
            assert!((0..57).all(|_| game.play(Action::Wait, drop).is_ok()), "{level}");
            assert!(can_be_won(SoLong::new(&level)), "{level}");
        }
    }
}

#[test]
fn a_seed_gives_these_levels_for_ever() {
    let levels = [(5, 3, 1, 0), (20, 11, 3, 3), (20, 11, 3, 60), (70, 25, 8, 12)].map(
        |(width, height, pieces, octoroks)| {
            Recipe::new(Size::new(width, height), pieces, octoroks).unwrap().generate(1, 0).to_ber()
        },
    );
    insta::assert_snapshot!(levels.join("\n"));
}
