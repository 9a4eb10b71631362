//! so_long's settings.

use strum::{Display, EnumString, VariantArray};

use crate::shell::{Setting, one_of};

/// When the Octoroks act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Time {
    /// They keep moving while the player thinks.
    #[default]
    Running,
    /// They act only when the hero does.
    TurnBased,
}

pub(super) const TIME: Setting<Time> = Setting {
    key: "time",
    default: Time::Running,
    read: |value| one_of(value, &[("running", Time::Running), ("turn-based", Time::TurnBased)]),
    write: Time::to_string,
};
