//! The directions to press on the plain map.

use masmorra_core::Dir;
use masmorra_solong::{Action, Level, Solution, Tile, solve};

use crate::test_map::PLAIN;

/// Enough for a game that is not over to count on, wherever the door left its hero.
const STEPS_BACK: usize = 4;
/// Every direction, and one more so that a hero who walks through walls ends up elsewhere.
const BUMPS: [Dir; 5] = [Dir::Up, Dir::Down, Dir::Right, Dir::Left, Dir::Up];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keystroke {
    pub(super) dir: Dir,
    pub(super) effect: Effect,
}

/// What a stroke does in a sound game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Step,
    LastPiece,
    Door,
    Bump,
    /// Shows whether the door ended the game.
    AfterDoor,
}

impl Effect {
    /// Whether the hero moves and the game goes on.
    pub(super) fn is_on_the_way(self) -> bool {
        matches!(self, Self::Step | Self::LastPiece)
    }
}

/// The solver's route, which ends at the door.
pub(crate) fn route() -> Vec<Keystroke> {
    let level = plain_level();
    let Ok(Solution::Route(route)) = solve(&level, 1, &|| false) else { unreachable!("the map is winnable") };
    let mut strokes = Vec::new();
    let mut hero = level.start();
    let mut pieces_left = level.pieces();
    for action in route.actions {
        let Action::Step(dir) = action else { continue };
        hero = hero.step(dir);
        pieces_left -= usize::from(level.tile(hero) == Tile::Piece);
        let effect = match level.tile(hero) {
            Tile::Piece if pieces_left == 0 => Effect::LastPiece,
            Tile::Door => Effect::Door,
            _ => Effect::Step,
        };
        strokes.push(Keystroke { dir, effect });
    }
    strokes
}

/// The route, and then some steps back, to see whether the game is over.
pub(super) fn clean() -> Vec<Keystroke> {
    let route = route();
    let step_back = |stroke: &Keystroke| Keystroke { dir: stroke.dir.opposite(), effect: Effect::AfterDoor };
    let steps_back = route.iter().rev().take(STEPS_BACK).map(step_back);
    route.iter().copied().chain(steps_back).collect()
}

/// The clean script, with a step into a wall from each of its first cells.
pub(super) fn with_bumps() -> Vec<Keystroke> {
    let level = plain_level();
    let mut strokes = Vec::new();
    let mut hero = level.start();
    let mut bumps = BUMPS.into_iter().peekable();
    for stroke in clean() {
        if let Some(dir) = bumps.next_if(|&dir| level.tile(hero.step(dir)) == Tile::Wall) {
            strokes.push(Keystroke { dir, effect: Effect::Bump });
        }
        strokes.push(stroke);
        hero = hero.step(stroke.dir);
    }
    strokes
}

fn plain_level() -> Level {
    PLAIN.parse().expect("the map is valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bump_comes_before_the_last_piece() {
        let aims = with_bumps().into_iter().map(|stroke| stroke.effect);
        let bumps =
            aims.take_while(|&effect| effect != Effect::LastPiece).filter(|&effect| effect == Effect::Bump);
        assert_eq!(bumps.count(), BUMPS.len());
    }
}
