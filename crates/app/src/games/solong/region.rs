//! Which region a level lies in.

use masmorra_core::Pos;
use masmorra_scene::Region;
use masmorra_solong::Level;

use crate::shell::motion::variant;

/// In the order of the journey.
const REGIONS: [Region; 4] = [Region::Wood, Region::Shore, Region::Cave, Region::Temple];
const CAMPAIGN_LEVELS_EACH: usize = 3;
/// Most runs are short, and should still see more than the wood.
const ENDLESS_LEVELS_EACH: u64 = 2;

/// For where the look must not change with the map: under the editor's brush, and before a learning agent.
pub(super) const NEUTRAL: Region = Region::Temple;

pub(super) fn of_campaign(index: usize) -> Region {
    REGIONS[index / CAMPAIGN_LEVELS_EACH]
}

/// After the temple a run comes to the wood again.
pub(super) fn of_endless(depth: u64) -> Region {
    REGIONS[(depth / ENDLESS_LEVELS_EACH % REGIONS.len() as u64) as usize]
}

/// Goes by the map's size, start, door and counts, which take no time to read at any size.
pub(super) fn of_map(level: &Level) -> Region {
    let size = Pos::new(level.size().width, level.size().height);
    let counts = Pos::new(level.pieces() as i32, level.octoroks() as i32);
    let mut sum = 0;
    for pair in [size, level.start(), level.door(), counts] {
        sum += usize::from(variant(pair, REGIONS.len() as u32));
    }
    REGIONS[sum % REGIONS.len()]
}

/// The id of its name.
pub(super) fn name_id(region: Region) -> &'static str {
    match region {
        Region::Wood => "region-wood",
        Region::Shore => "region-shore",
        Region::Cave => "region-cave",
        Region::Temple => "region-temple",
    }
}
