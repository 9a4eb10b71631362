//! The player's own marks on cells that have not been visited. The rules never see them.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use masmorra_core::Pos;
use masmorra_scene::Sprite;
use masmorra_wumpus::Journal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flag {
    Pit,
    Wumpus,
}

/// Written as in `P3,1 W2,2`, with columns and rows counted from 1.
#[derive(Clone, Default)]
pub(super) struct Flags(Vec<(Pos, Flag)>);

impl Flags {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn at(&self, pos: Pos, journal: &Journal) -> Option<Flag> {
        self.standing(journal).find(|&(flagged, _)| flagged == pos).map(|(_, flag)| flag)
    }

    /// From none to a pit, to a Wumpus if one can be there, and back to none.
    pub(super) fn cycle(&mut self, pos: Pos, journal: &Journal) {
        let before = self.at(pos, journal);
        self.0.retain(|&(flagged, _)| flagged != pos);
        match before {
            None => self.0.push((pos, Flag::Pit)),
            Some(Flag::Pit) if stands(Flag::Wumpus, pos, journal) => self.0.push((pos, Flag::Wumpus)),
            Some(_) => {}
        }
    }

    pub(super) fn sprites(&self, journal: &Journal) -> impl Iterator<Item = (Pos, Sprite)> {
        self.standing(journal).map(|(pos, flag)| match flag {
            Flag::Pit => (pos, Sprite::PitFlag),
            Flag::Wumpus => (pos, Sprite::WumpusFlag),
        })
    }

    /// The others are kept, since an undo brings them back.
    fn standing(&self, journal: &Journal) -> impl Iterator<Item = (Pos, Flag)> {
        self.0.iter().copied().filter(|&(pos, flag)| stands(flag, pos, journal))
    }
}

/// A visit takes down any flag, and an arrow or the last scream that of a Wumpus.
fn stands(flag: Flag, pos: Pos, journal: &Journal) -> bool {
    let has_no_wumpus = journal.was_shot(pos) || journal.are_all_wumpuses_dead();
    journal.sensed(pos).is_none() && !(flag == Flag::Wumpus && has_no_wumpus)
}

impl FromStr for Flags {
    type Err = Infallible;

    /// Reads the flags that it can.
    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.split_whitespace().filter_map(read_flag).collect()))
    }
}

fn read_flag(word: &str) -> Option<(Pos, Flag)> {
    let (letter, place) = word.split_at_checked(1)?;
    let flag = if letter.eq_ignore_ascii_case("w") { Flag::Wumpus } else { Flag::Pit };
    let (column, row) = place.split_once(',')?;
    let from_zero = |number: &str| Some(i32::from(number.parse::<u16>().ok()?) - 1);
    Some((Pos::new(from_zero(column)?, from_zero(row)?), flag))
}

impl fmt::Display for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &(pos, flag) in &self.0 {
            let letter = if flag == Flag::Pit { 'P' } else { 'W' };
            write!(f, "{letter}{},{} ", pos.x + 1, pos.y + 1)?;
        }
        Ok(())
    }
}
