//! The player's own marks on cells that have not been visited. The rules never see them.

use std::fmt;

use masmorra_core::Pos;

use crate::Sprite;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flag {
    Pit,
    Wumpus,
}

/// Written as in `P3,1 W2,2`, with columns and rows counted from 1.
#[derive(Default)]
pub(super) struct Flags(Vec<(Pos, Flag)>);

impl Flags {
    /// Reads what it can.
    pub(super) fn read(text: &str) -> Self {
        let flag = |word: &str| {
            let (letter, place) = word.split_at_checked(1)?;
            let flag = if letter.eq_ignore_ascii_case("w") { Flag::Wumpus } else { Flag::Pit };
            let from_one = |number: &str| number.parse::<u16>().ok().map(|number| i32::from(number) - 1);
            let (x, y) = place.split_once(',')?;
            Some((Pos::new(from_one(x)?, from_one(y)?), flag))
        };
        Self(text.split_whitespace().filter_map(flag).collect())
    }

    /// From none to a pit, to a Wumpus, and back to none.
    pub(super) fn cycle(&mut self, pos: Pos) {
        match self.0.iter().position(|&(flagged, _)| flagged == pos) {
            None => self.0.push((pos, Flag::Pit)),
            Some(index) if self.0[index].1 == Flag::Pit => self.0[index].1 = Flag::Wumpus,
            Some(index) => drop(self.0.remove(index)),
        }
    }

    pub(super) fn has(&self, pos: Pos) -> bool {
        self.0.iter().any(|&(flagged, _)| flagged == pos)
    }

    pub(super) fn name(&self, pos: Pos) -> &'static str {
        self.0
            .iter()
            .find(|&&(flagged, _)| flagged == pos)
            .map_or("none", |&(_, flag)| ["pit", "wumpus"][flag as usize])
    }

    pub(super) fn sprites(&self) -> impl Iterator<Item = (Pos, Sprite)> {
        self.0
            .iter()
            .map(|&(pos, flag)| (pos, if flag == Flag::Pit { Sprite::PitFlag } else { Sprite::WumpusFlag }))
    }
}

impl fmt::Display for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&(pos, flag)| {
            write!(f, "{}{},{} ", ['P', 'W'][flag as usize], pos.x + 1, pos.y + 1)
        })
    }
}
