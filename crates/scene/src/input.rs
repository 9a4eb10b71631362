//! What a front end tells the app.

use masmorra_core::{Dir, Pos};

use crate::{Command, Spot};

/// Something that the player meant. For a key, [`Scene::input_for`](crate::Scene::input_for) finds it.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// This command. One that is no longer on offer is ignored.
    Command(Command),
    /// One step this way.
    Steer(Dir),
    /// A steering key that is held down repeated itself.
    SteerAgain(Dir),
    /// The player keeps steering this way until [`Release`](Self::Release). Terminals cannot tell.
    Hold(Dir),
    /// The player stopped steering this way.
    Release(Dir),
    /// The pointer is over this cell of the board.
    Hover(Pos),
    /// The pointer has left the board.
    HoverEnd,
    /// This cell of the board was clicked.
    Click(Pos),
    /// The pointer came to this cell of the board with its button down.
    Drag(Pos),
    /// The pointer holds the [draggable](crate::Board::draggable) piece of this cell over this spot, or off the board.
    Carry(Pos, Option<Spot>),
    /// The pointer let go of the piece of this cell over this spot, or off the board.
    Drop(Pos, Option<Spot>),
    /// This cell of the board was clicked with the other button.
    Mark(Pos),
    /// The pointer is over the list's entry at this index.
    HoverEntry(usize),
    /// The list's entry at this index was chosen.
    Choose(usize),
    /// The list's entry at the first index is to take its value at the second.
    Select(usize, usize),
    /// The chart's step at this index was chosen.
    Seek(usize),
    /// The dialog's field at this index is to take what is typed.
    Focus(usize),
    /// The field that has the focus is to hold this text.
    Type(String),
    /// What the player has copied is to be added to that field.
    Paste,
    /// The player turned to something else.
    FocusLost,
    /// The player came back.
    FocusGained,
}

impl Input {
    /// What to send when the pointer merely rests where a click would send this.
    pub fn hovering(&self) -> Option<Self> {
        match *self {
            Self::Click(pos) => Some(Self::Hover(pos)),
            Self::Choose(index) | Self::Select(index, _) => Some(Self::HoverEntry(index)),
            _ => None,
        }
    }

    /// What to send when the pointer is dragged to where a click would send this.
    pub fn dragging(&self) -> Option<Self> {
        if let Self::Click(pos) = *self { Some(Self::Drag(pos)) } else { None }
    }

    /// What to send when the other button is clicked where a click would send this.
    pub fn marking(&self) -> Option<Self> {
        if let Self::Click(pos) = *self { Some(Self::Mark(pos)) } else { None }
    }

    /// Whether a click on a button, an entry or a field sends this.
    pub fn is_from_control(&self) -> bool {
        matches!(self, Self::Command(_) | Self::Choose(_) | Self::Select(..) | Self::Seek(_) | Self::Focus(_))
    }

    /// Whether the player asked for something, rather than moved the pointer or let go of a key.
    pub fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Hover(_)
                | Self::HoverEnd
                | Self::Carry(..)
                | Self::HoverEntry(_)
                | Self::Hold(_)
                | Self::Release(_)
                | Self::FocusLost
                | Self::FocusGained
        )
    }

    /// The direction of a step, whether its key was pressed or repeated itself.
    pub fn direction(&self) -> Option<Dir> {
        if let Self::Steer(dir) | Self::SteerAgain(dir) = *self { Some(dir) } else { None }
    }
}
