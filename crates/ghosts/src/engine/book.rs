//! The opening book. An opening can end in only 8,000 ways, and each has been searched for longer than an action
//! of a fast game may take.

use masmorra_core::Seat;

use crate::castle::Rooms;
use crate::{Colour, Position, Variant};

/// About how deep the book's searches went.
pub(super) const BOOK_DEPTH: i32 = 18;
/// A score is stored in a signed byte, in steps of so many points.
pub(super) const STEP: i32 = 8;

/// The ways to share a colour's six carpets between the players.
const SHARINGS: usize = 20;
/// The ways in which an opening can end.
pub(super) const CASTLES: usize = SHARINGS.pow(3);

/// A's score in each full castle, for the standard game and then for the quick one.
static SCORES: &[u8; 2 * CASTLES] = include_bytes!("book.bin");

/// A's score, if an opening can end in this position.
#[inline]
pub(super) fn book_score(position: &Position, variant: Variant) -> Option<i32> {
    let index = variant as usize * CASTLES + castle_number(position)?;
    Some(i32::from(SCORES[index].cast_signed()) * STEP)
}

/// Where a position stands among those that an opening can end in.
pub(super) fn castle_number(position: &Position) -> Option<usize> {
    let is_on_carpets = position.colours == Colour::ALL.map(Rooms::carpets);
    if !is_on_carpets || position.turns != [0; 3] || position.mover != Seat::A {
        return None;
    }
    let mut number = 0;
    for carpets in position.colours {
        let mut of_a = carpets.enumerate().filter(|&(_, room)| position.owners[0].has(room));
        let [first, second, third] = [of_a.next()?.0, of_a.next()?.0, of_a.next()?.0];
        // The combinatorial number system.
        let sharing = first + second * (second - 1) / 2 + third * (third - 1) * (third - 2) / 6;
        number = number * SHARINGS + sharing;
    }
    Some(number)
}

#[cfg(test)]
mod tests {
    use masmorra_core::Rng;

    use super::*;
    use crate::{Engine, Limits, random_opening};

    #[test]
    fn the_book_agrees_with_a_search() {
        for variant in [Variant::Standard, Variant::Quick] {
            let difference = |seed| {
                let opening = random_opening(variant, 18, &mut Rng::new(seed));
                let limits = Limits { nodes: 10_000, ..Limits::default() };
                let analysis = Engine::new(1).search(opening.game(), &limits, &|| false, &mut |_| {});
                let searched = analysis.lines[0].score.points().clamp(-1000, 1000);
                (book_score(&opening.game().position, variant).unwrap() - searched).abs()
            };
            // Two castles taken at random differ by more than 500 points.
            let mean = (0..40).map(difference).sum::<i32>() / 40;
            assert!(mean < 150, "{variant:?}: {mean}");
        }
    }

    #[test]
    fn a_full_castle_that_no_opening_ends_in_has_no_score() {
        let score = |text: &str| book_score(&text.parse().unwrap(), Variant::Standard);
        assert!(score("BR#BR/Y.Y.Y/RBrb#/b.y.r/yr#by 000 - - A -").is_some());
        assert_eq!(score("BR#BR/Y.Y.Y/RBrb#/b.y.r/yr#by 000 - - B -"), None);
        assert_eq!(score("BR#BR/Y.Y.Y/RBrb#/b.y.r/yr#by 100 - - A -"), None);
        assert_eq!(score("BR#BR/.YY.Y/RBrb#/b.y.r/yr#by 000 - - A -"), None);
    }
}
