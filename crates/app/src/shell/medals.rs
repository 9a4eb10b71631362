//! Medals, as every game shows them.

use masmorra_scene::{Ink, Medal, Sprite, Text};

use super::Texts;

/// The medal's picture, which a screen reader names.
pub(crate) fn icon(medal: Medal, texts: &Texts) -> Text {
    let id = match medal {
        Medal::Gold => "medal-gold-name",
        Medal::Silver => "medal-silver-name",
        Medal::Bronze => "medal-bronze-name",
    };
    Text::default().icon(Sprite::Medal(medal), say!(texts, id))
}

/// How many there are of each medal, for a screen's status.
pub(crate) fn tally(count: impl Fn(Medal) -> usize, texts: &Texts) -> Vec<Text> {
    let counted = |medal| icon(medal, texts).words(Ink::Strong, count(medal).to_string());
    [Medal::Gold, Medal::Silver, Medal::Bronze].map(counted).into()
}
