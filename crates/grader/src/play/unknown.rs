//! Why a check of play could not be made, as its message says it.

pub(super) const NO_MAP_ACCEPTED: &str = "it accepted no valid map";
pub(super) const NO_PICTURE: &str = "it showed no picture";
pub(super) const NO_GAME_THIS_TIME: &str = "it showed no window this time";
