//! A newcomer is shown the rules once. After that they come only as help.

use masmorra_ghosts::{Setup, Variant};

use super::settings::{COMPUTERS, NAMES, RULES_SEEN};
use super::{Castle, GameSource};
use crate::shell::{Context, Name, Playthrough, Stage};

/// Whoever has named a player has played before, though their settings may not say so.
pub(super) fn are_known(cx: &Context) -> bool {
    cx.setting(&RULES_SEEN)
        || NAMES.iter().any(|setting| cx.setting(setting) != Name::EMPTY)
        || COMPUTERS.iter().any(|setting| cx.setting(setting).is_some())
}

pub(super) fn mark_as_known(cx: &mut Context) {
    if !cx.setting(&RULES_SEEN) {
        cx.change_setting(&RULES_SEEN, &true);
    }
}

pub(super) fn show_to_newcomer(variant: Variant, cx: &mut Context) {
    if !are_known(cx) {
        let castle =
            Castle::new(Playthrough::trial(GameSource::default(), Setup { variant, ..Setup::default() }));
        cx.show_help(castle.rules(&cx.texts));
    }
    mark_as_known(cx);
}
