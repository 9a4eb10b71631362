//! The levels that come with the game: twelve designed ones, and an endless series from a seed.

use masmorra_core::Size;

use crate::{Level, Recipe};

/// Each map with its par, which is written down so that starting the game needs no search.
const CHAPTERS: [(&str, u64); 12] = [
    (include_str!("levels/01.ber"), 14), // Walking, and the door.
    (include_str!("levels/02.ber"), 37), // The nearest piece is best left for last.
    (include_str!("levels/03.ber"), 39), // The closed door blocks the way.
    (include_str!("levels/04.ber"), 34), // A patrol to cross.
    (include_str!("levels/05.ber"), 32), // The warning and the rock.
    (include_str!("levels/06.ber"), 28), // Waiting is free.
    (include_str!("levels/07.ber"), 37), // Cover from a volley.
    (include_str!("levels/08.ber"), 40), // Following a patrol to an alcove.
    (include_str!("levels/09.ber"), 42), // Crossfire.
    (include_str!("levels/10.ber"), 69), // Sidesteps cost moves.
    (include_str!("levels/11.ber"), 76), // A gauntlet.
    (include_str!("levels/12.ber"), 61), // All of it at once.
];

/// The depth at which endless levels stop growing.
const FULL_DEPTH: u64 = 16;

/// A level of the campaign.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// The map.
    pub level: Level,
    /// The fewest moves that win it.
    pub par: u64,
}

/// The designed levels, from the easiest.
pub fn campaign() -> Vec<Chapter> {
    let chapter =
        |(map, par): (&str, u64)| Chapter { level: map.parse().expect("the built-in levels are valid"), par };
    CHAPTERS.map(chapter).into()
}

/// The winnable level at this depth, from 0, of a seed's endless series: the same in every release.
///
/// It has three pieces, and grows from 14x9 with one Octorok to 30x17 with nine.
pub fn endless(seed: u64, depth: u64) -> Level {
    let growth = depth.min(FULL_DEPTH) as i32;
    Recipe::new(Size::new(14 + growth, 9 + growth / 2), 3, 1 + growth as usize / 2)
        .expect("every size in the series has room for its contents")
        .generate(seed, depth)
}
