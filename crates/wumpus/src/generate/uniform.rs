//! Worlds as the rules draw them, with no guarantee.

use masmorra_core::{Pos, Rng, Size};

use crate::{Contents, Counts, ENTRANCE, World};

const ENTRANCE_NEIGHBOURS: [Pos; 2] = [Pos::new(1, 0), Pos::new(0, 1)];

/// All layouts with these counts are equally likely.
pub(super) fn mine(size: Size, counts: Counts, has_empty_pits: bool, rng: &mut Rng) -> World {
    let mut far_cells = Vec::with_capacity(size.area());
    size.cells().filter(|&pos| pos.distance(ENTRANCE) > 1).for_each(|pos| far_cells.push(pos));

    let mut world = World::empty(size);
    let by_entrance = draw_by_entrance(far_cells.len(), counts, has_empty_pits, rng);
    world.cells[ENTRANCE_NEIGHBOURS[rng.index(2)]] = by_entrance;

    let Counts { pits, wumpuses, gold } = counts;
    for (kind, count) in [(Contents::PIT, pits), (Contents::WUMPUS, wumpuses), (Contents::GOLD, gold)] {
        let remaining = if by_entrance == kind { count - 1 } else { count };
        for &pos in rng.draw(&mut far_cells, remaining) {
            world.cells[pos] |= kind;
        }
        if has_empty_pits && kind == Contents::PIT {
            far_cells.retain(|&pos| world.at(pos).is_empty());
        }
    }
    world
}

/// What the entrance's neighbours hold between them: nothing, a pit or a Wumpus.
fn draw_by_entrance(far_cells: usize, counts: Counts, has_empty_pits: bool, rng: &mut Rng) -> Contents {
    // Each case is weighted by the number of ways to fill the m far cells. The ratios follow from
    // C(m, k - 1) / C(m, k) = k / (m - k + 1).
    let [pits, wumpuses, gold] = [counts.pits, counts.wumpuses, counts.gold].map(|count| count as u64);
    let room = far_cells as u64 + 1;
    let [with_nothing, with_pit, with_wumpus] = if has_empty_pits {
        // A pit by the entrance also leaves one more far cell for the others.
        let free = room - pits;
        [(free - wumpuses) * (free - gold), 2 * pits * free, 2 * wumpuses * (free - gold)]
    } else {
        [(room - pits) * (room - wumpuses), 2 * pits * (room - wumpuses), 2 * wumpuses * (room - pits)]
    };

    let roll = rng.below(with_nothing + with_pit + with_wumpus);
    if roll < with_nothing {
        Contents::empty()
    } else if roll < with_nothing + with_pit {
        Contents::PIT
    } else {
        Contents::WUMPUS
    }
}

/// Each cell of `pit_region` is a pit by a chance of its own, and the Wumpus and the gold are in any cell. The
/// entrance holds nothing.
pub(super) fn classic(size: Size, pit_region: Size, has_empty_pits: bool, rng: &mut Rng) -> World {
    let mut world = World::empty(size);
    for pos in pit_region.cells().skip(1) {
        world.cells[pos].set(Contents::PIT, rng.chance(1, 5));
    }
    for kind in [Contents::WUMPUS, Contents::GOLD] {
        let pos = size.pos(1 + rng.index(size.area() - 1));
        world.cells[pos] |= kind;
        if has_empty_pits {
            world.cells[pos].remove(Contents::PIT);
        }
    }
    world
}
