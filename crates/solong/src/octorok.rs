//! What Octoroks do: a function of the map and the tick alone.
//!
//! An Octorok walks its lane from end to end. At each end it rests, faces the longest clear line, puffs up,
//! spits, and watches the rock land. Every Octorok's round takes the same [`Patrol::PERIOD`], so the whole
//! level repeats, and none can matter further than [`Patrol::INFLUENCE`] from its start, so a tick or a
//! frame looks only at the Octoroks nearby, however many the map holds.

use masmorra_core::{Dir, Pos};

use crate::{Level, Tile};

/// How far a lane runs from the Octorok's start, either way.
const REACH: i32 = 4;
const TICKS_A_STEP: i32 = 2;
const WARNING_TICKS: i32 = 4;
/// How far a rock flies, at a cell a tick.
const RANGE: i32 = 8;
/// Walking the longest lane, the warning, and the rock's longest flight.
const LEG_TICKS: i32 = 2 * REACH * TICKS_A_STEP + WARNING_TICKS + RANGE;

/// One Octorok's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patrol {
    legs: [Leg; 2],
    /// The lane's length in steps.
    steps: i32,
    /// How far into the first leg it is at tick 0, when it stands on its letter in the map.
    head_start: i32,
}

/// A walk along the lane, and the shot from its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Leg {
    heading: Dir,
    end: Pos,
    aim: Dir,
    range: i32,
}

/// An Octorok at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Octorok {
    /// Its cell.
    pub at: Pos,
    /// The way that it walks or aims.
    pub facing: Dir,
    /// While it is puffed up: how many cells the coming rock will cross.
    pub warning: Option<i32>,
}

/// An Octorok and its rock at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The Octorok.
    pub octorok: Octorok,
    /// The cell of its rock, if one is flying. It flies the way that the Octorok faces.
    pub rock: Option<Pos>,
}

impl Patrol {
    /// Every Octorok and rock is back where it was after so many ticks.
    pub const PERIOD: u64 = 2 * LEG_TICKS as u64;
    /// No Octorok or rock gets more rows or columns than this from the Octorok's start.
    pub const INFLUENCE: i32 = REACH + RANGE;

    /// The patrols of all Octoroks that can touch the rectangle with these corners.
    pub fn near(level: &Level, top_left: Pos, bottom_right: Pos) -> impl Iterator<Item = Self> {
        let clip =
            |low: i32, high: i32, margin: i32, end: i32| (low - margin).max(0)..(high + margin + 1).min(end);
        let height = if level.octoroks == 0 { 0 } else { level.size().height };
        let homes_in_row = move |y: i32| {
            // A lane and a rock's flight can add up in only one direction, so the corners are out of range.
            let far = y < top_left.y - REACH || y > bottom_right.y + REACH;
            let columns = clip(
                top_left.x,
                bottom_right.x,
                if far { REACH } else { Self::INFLUENCE },
                level.size().width,
            );
            let row =
                level.tiles.cells()[level.size().index(Pos::new(0, y))..].iter().skip(columns.start as usize);
            columns.zip(row).filter(|&(_, &tile)| tile == Tile::Octorok).map(move |(x, _)| Pos::new(x, y))
        };
        clip(top_left.y, bottom_right.y, Self::INFLUENCE, height)
            .flat_map(homes_in_row)
            .map(|home| Self::new(level, home))
    }

    fn new(level: &Level, home: Pos) -> Self {
        let room = Dir::ALL.map(|dir| clear_run(level, home, dir, REACH));
        let lane = |dir: Dir| room[dir as usize] + room[dir.opposite() as usize];
        let axis = if lane(Dir::Right) >= lane(Dir::Down) { Dir::Right } else { Dir::Down };
        // It sets off towards the farther end; from the middle, neighbours set off opposite ways.
        let lean = room[axis as usize] - room[axis.opposite() as usize];
        let heading =
            if lean > 0 || lean == 0 && (home.x + home.y) % 2 == 0 { axis } else { axis.opposite() };

        let leg = |heading: Dir| {
            let end = home.stride(heading, room[heading as usize]);
            // The last of equal lines wins, so ties go back along the lane, then to the sides.
            let lines = [0, 3, 1, 2]
                .map(|quarters| heading.turned(quarters))
                .map(|aim| (aim, clear_run(level, end, aim, RANGE)));
            let (aim, range) = lines.into_iter().max_by_key(|&(_, range)| range).unwrap_or(lines[0]);
            Leg { heading, end, aim, range }
        };
        Self {
            legs: [leg(heading), leg(heading.opposite())],
            steps: lane(axis),
            head_start: room[heading.opposite() as usize] * TICKS_A_STEP,
        }
    }

    /// Where the Octorok and its rock are after so many ticks.
    pub fn at(&self, tick: u64) -> Moment {
        let time = ((tick % Self::PERIOD) as i32 + self.head_start) % (2 * LEG_TICKS);
        let (leg, time) = (self.legs[(time / LEG_TICKS) as usize], time % LEG_TICKS);
        let steps_left = (self.steps - time / TICKS_A_STEP).max(0);
        // 1 on the tick at which the rock leaves the snout.
        let flown = time - (LEG_TICKS - RANGE) + 1;
        let aiming = flown > -WARNING_TICKS && leg.range > 0;
        let octorok = Octorok {
            at: leg.end.stride(leg.heading, -steps_left),
            facing: if aiming { leg.aim } else { leg.heading },
            warning: (aiming && flown < 1).then_some(leg.range),
        };
        Moment { octorok, rock: (1..=leg.range).contains(&flown).then(|| leg.end.stride(leg.aim, flown)) }
    }
}

/// How many cells lie between `from` and the first wall or door, up to `most`.
fn clear_run(level: &Level, from: Pos, dir: Dir, most: i32) -> i32 {
    // The border is all wall, so the walk ends before it can leave the map.
    let (tiles, size) = (level.tiles.cells(), level.size());
    let stride = size.index(from.step(dir)).wrapping_sub(size.index(from));
    let mut cell = size.index(from);
    let blocked = |_: &i32| {
        cell = cell.wrapping_add(stride);
        matches!(tiles[cell], Tile::Wall | Tile::Door)
    };
    (0..most).find(blocked).unwrap_or(most)
}
