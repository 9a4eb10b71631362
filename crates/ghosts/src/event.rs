//! What the rules report, for animation and sound to follow.

use masmorra_core::{Dir, Seat};

use crate::{Colour, Ghost, Room};

/// Something that an action brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    Placed { ghost: Ghost, room: Room },
    Moved { ghost: Ghost, from: Room, to: Room },
    Fought { room: Room, winner: Ghost, loser: Ghost },
    PortalTurned { portal: Colour, facing: Dir },
    Released(Ghost),
    Escaped { ghost: Ghost, room: Room },
    Passed(Seat),
}
