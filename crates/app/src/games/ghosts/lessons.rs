//! The positions that the tutorial teaches with.

use masmorra_core::Seat;
use masmorra_ghosts::Event;

/// The dungeon is shown from the lesson at this index on, and releases are offered from that one.
pub(super) const FIRST_FIGHT: usize = 2;
pub(super) const FIRST_RELEASE: usize = 5;

pub(super) struct Lesson {
    /// Part of its texts' ids.
    pub(super) name: &'static str,
    pub(super) position: &'static str,
    /// One action that passes it, for the hint.
    pub(super) solution: &'static str,
    /// What the player's action must bring about.
    pub(super) goal: fn(&Event) -> bool,
}

pub(super) const LESSONS: [Lesson; 7] = [
    Lesson {
        name: "step",
        position: "..#../...../..R.#/...../..#.b 000 RRBBBYYYrrrbbyyy - A -",
        solution: "c3b3",
        goal: |event| matches!(event, Event::Moved { .. }),
    },
    Lesson {
        name: "mirror",
        position: "..#../.B.../....#/...../y.#.. 000 RRRBBYYYrrrbbbyy - A -",
        solution: "b2d4",
        goal: |event| matches!(event, Event::Moved { from, to, .. } if from.pos().distance(to.pos()) > 1),
    },
    Lesson {
        name: "fight",
        position: "..#../...../.bRy#/...../..#.. 000 RRBBBYYYrrrbbyy - A -",
        solution: "c3b3",
        goal: |event| matches!(event, Event::Fought { winner, .. } if winner.owner == Seat::A),
    },
    Lesson {
        name: "escape",
        position: "..#.r/...../....#/.B.../..#.. 010 RRRBBYYYrrbbbyyy - A -",
        solution: "b4b5",
        goal: escapes,
    },
    Lesson {
        name: "portal",
        position: "r.#../...../.By.#/....Y/..#.. 000 RRRBBYYrrbbbyy - A -",
        solution: "b3c3",
        goal: escapes,
    },
    Lesson {
        name: "release",
        position: "b.#../...../..Y.#/...../..#.. 000 RRRBBBYYrrrbbyyy - A -",
        solution: "+r",
        goal: |event| matches!(event, Event::Released(_)),
    },
    Lesson {
        name: "win",
        position: "..#../..R../....#/R..../y.#.. 100 RBBYYrrrbbbyy BY A -",
        solution: "a4a5",
        goal: escapes,
    },
];

fn escapes(event: &Event) -> bool {
    matches!(event, Event::Escaped { ghost, .. } if ghost.owner == Seat::A)
}
