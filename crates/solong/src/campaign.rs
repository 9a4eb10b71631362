//! The levels that come with the game: twelve designed ones, and an endless series from a seed.

use std::sync::LazyLock;

use masmorra_core::Size;

use crate::{Level, Recipe};

/// Each map with its par, which is written down so that starting the game needs no search.
const MAPS: [(&str, u64); 12] = [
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

/// Parsed on first use. A clone of a level shares its map, so handing these out is cheap.
static CHAPTERS: LazyLock<[Chapter; MAPS.len()]> = LazyLock::new(|| {
    MAPS.map(|(map, par)| Chapter { level: map.parse().expect("the built-in levels are valid"), par })
});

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
    CHAPTERS.to_vec()
}

/// The winnable level at this depth, from 0, of a seed's endless series: the same in every release.
///
/// It has three pieces, and grows from 14x9 with one Octorok to 30x17 with nine.
pub fn endless(seed: u64, depth: u64) -> Level {
    let growth = depth.min(FULL_DEPTH) as i32;
    let size = Size::new(14 + growth, 9 + growth / 2);
    let octoroks = 1 + growth as usize / 2;
    let recipe = Recipe::new(size, 3, octoroks).expect("every size in the series has room for its contents");
    recipe.generate(seed, depth)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn every_call_shares_the_same_parsed_maps() {
        for (first, second) in campaign().iter().zip(campaign()) {
            assert!(Arc::ptr_eq(&first.level.tiles, &second.level.tiles));
        }
    }
}
