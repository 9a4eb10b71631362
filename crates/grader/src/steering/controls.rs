//! What has been learnt about playing one program.

use std::sync::Arc;
use std::time::Duration;

use super::keys::{Key, KeySet};
use super::layout::Layout;
use super::mask::Mask;
use super::window::Press;
use crate::display::Picture;

#[derive(Clone)]
pub(crate) struct Controls {
    /// What leads from the first picture to the map.
    pub(super) opening: Vec<OpeningInput>,
    /// The picture after that.
    pub(crate) first_picture: Arc<Picture>,
    /// The pixels that change with no key.
    pub(super) animated: Arc<Mask>,
    pub(crate) keys: KeySet,
    /// The kind of press that last worked.
    pub(crate) press: Press,
    /// The longest that a key has taken to show.
    pub(crate) latency: Duration,
    /// `None` if no key was seen to do anything.
    pub(crate) sight: Option<Sight>,
}

/// What gets past a title screen. Displays as it is named to a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum OpeningInput {
    #[strum(to_string = "{0}")]
    Key(Key),
    #[strum(to_string = "the mouse button")]
    Click,
}

/// How a step shows.
#[derive(Clone, Copy)]
pub(crate) enum Sight {
    /// The hero goes from one cell of the picture to another.
    Hero {
        layout: Layout,
        /// How many pixels the hero covers.
        pixels: usize,
    },
    /// The whole picture moves.
    Camera,
    /// A new number is printed.
    Count,
}
