//! Why a check of play could not be made, as its message says it.

pub(super) const LOST_HERO: &str =
    "on its own map a held key may carry the hero too far, so his place is not certain";
pub(super) const NO_MAP_ACCEPTED: &str = "it accepted no valid map";
pub(super) const NO_WINDOW: &str = "it showed no window";
pub(super) const NO_GAME_THIS_TIME: &str = "it showed no window this time";
pub(super) const NOT_STEERED: &str = "no sign showed that WASD, the arrows or ZQSD move the hero";
