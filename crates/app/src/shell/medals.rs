//! Medals, as every game shows them.

use masmorra_scene::{Ink, Medal, Sprite, Text};

use super::Texts;

pub(crate) fn name(medal: Medal, texts: &Texts) -> String {
    let id = match medal {
        Medal::Gold => "medal-gold-name",
        Medal::Silver => "medal-silver-name",
        Medal::Bronze => "medal-bronze-name",
    };
    say!(texts, id)
}

/// The medal's picture, which a screen reader names.
pub(crate) fn icon(medal: Medal, texts: &Texts) -> Text {
    Text::default().icon(Sprite::Medal(medal), name(medal, texts))
}

/// How many there are of each medal, for a screen's status.
pub(crate) fn tally(count: impl Fn(Medal) -> usize, texts: &Texts) -> Vec<Text> {
    let counted = |medal| icon(medal, texts).words(Ink::Strong, count(medal).to_string());
    [Medal::Gold, Medal::Silver, Medal::Bronze].map(counted).into()
}
