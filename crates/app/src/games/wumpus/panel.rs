//! The panel beside the mine: what is sensed, what is carried, and what the mine holds.

use masmorra_core::Dir;
use masmorra_scene::{Fact, Hud, Ink, Item, Sense, Sprite, Text};
use masmorra_wumpus::{Briefing, CellName, Journal, Percepts, Wumpus};

use super::board::SENSES;
use super::preset::Challenge;
use crate::shell::{Playthrough, Texts};

const ARROW: Sprite = Sprite::Arrow(Dir::Right);

/// The signs and the counts in a word or two each.
pub(super) fn hud(journal: &Journal, texts: &Texts) -> Hud {
    let signs = SENSES.map(|sense| sign(journal, sense, "-brief", texts));
    let gold =
        say!(texts, "wumpus-gold-brief", held = journal.gold(), all = journal.gold() + journal.gold_left());
    let pits = match journal.briefing().pits() {
        Some(pits) => count(Sprite::PitIcon, "wumpus-pits-brief", pits, texts),
        None => Text::with_icon(Sprite::PitIcon, Ink::Plain, say!(texts, "wumpus-pits-unknown-brief")),
    };
    let (id, wumpuses) = living_wumpuses(journal);
    let counts = vec![
        pits,
        count(Sprite::Wumpus, &format!("{id}-brief"), wumpuses, texts),
        count(ARROW, "wumpus-arrows-brief", journal.arrows(), texts),
        Text::with_icon(Sprite::Gold, Ink::Plain, gold),
    ];
    Hud::Clues { signs: signs.into(), counts }
}

/// `suffix` ends the id of the text for a sign that is sensed.
fn sign(journal: &Journal, (percept, sense): (Percepts, Sense), suffix: &str, texts: &Texts) -> Text {
    let name = match sense {
        Sense::Breeze => "breeze",
        Sense::Stench => "stench",
        Sense::Glitter => "glitter",
    };
    let is_sensed = journal.percepts().contains(percept);
    let (ink, id) = if is_sensed && sense == Sense::Stench && journal.are_all_wumpuses_dead() {
        (Ink::Dim, "wumpus-dead-stench".to_owned())
    } else if is_sensed {
        (Ink::Strong, format!("wumpus-{name}{suffix}"))
    } else {
        (Ink::Dim, format!("wumpus-no-{name}"))
    };
    Text::with_icon(Sprite::SenseIcon(sense), ink, say!(texts, &id, rules = journal.rules().to_string()))
}

pub(super) fn senses(journal: &Journal, texts: &Texts) -> Item {
    let facts = in_hud(SENSES.map(|sense| sign(journal, sense, "", texts)));
    let heading = say!(texts, "wumpus-in-cell", cell = CellName(journal.at()).to_string());
    Item::Facts { heading: Some(Text::new(Ink::Accent, heading)), facts }
}

pub(super) fn carried(journal: &Journal, texts: &Texts) -> Item {
    let facts = in_hud([arrows(journal, texts), count(Sprite::Gold, "wumpus-gold", journal.gold(), texts)]);
    Item::Facts { heading: Some(Text::new(Ink::Accent, say!(texts, "wumpus-carried"))), facts }
}

pub(super) fn contents(game: &Playthrough<Wumpus>, footnote: Option<Text>, texts: &Texts) -> Item {
    let journal = game.view().journal;
    let briefing = journal.briefing();
    let mut heading = Text::new(Ink::Accent, say!(texts, "wumpus-in-the-mine"));
    if let Some(size) = briefing.size() {
        heading = heading.sentence(Ink::Dim, size.to_string());
    }
    if let Some(difficulty) = game.source().difficulty() {
        heading = heading.sentence(Ink::Dim, Challenge::Graded(difficulty).name(texts));
    }
    let (id, wumpuses) = living_wumpuses(journal);
    let mut facts = in_hud([
        pits(briefing, texts),
        count(Sprite::Wumpus, id, wumpuses, texts),
        count(Sprite::Gold, "wumpus-gold", journal.gold_left(), texts),
    ]);
    if let Some(footnote) = footnote {
        facts.push(footnote.into());
    }
    Item::Facts { heading: Some(heading), facts }
}

/// The counts that the techniques use, for a lesson, whose text leaves no room for the others.
pub(super) fn essentials(journal: &Journal, texts: &Texts) -> Item {
    Item::Facts { heading: None, facts: in_hud([pits(journal.briefing(), texts), arrows(journal, texts)]) }
}

fn in_hud(texts: impl IntoIterator<Item = Text>) -> Vec<Fact> {
    texts.into_iter().map(|text| Fact::from(text).in_hud()).collect()
}

fn pits(briefing: Briefing, texts: &Texts) -> Text {
    match briefing.pits() {
        Some(pits) => count(Sprite::PitIcon, "wumpus-pits", pits, texts),
        None => Text::with_icon(Sprite::PitIcon, Ink::Plain, say!(texts, "wumpus-pits-unknown")),
    }
}

fn arrows(journal: &Journal, texts: &Texts) -> Text {
    count(ARROW, "wumpus-arrows", journal.arrows(), texts)
}

/// The id of the text that counts them, and their number.
fn living_wumpuses(journal: &Journal) -> (&'static str, usize) {
    let briefing = journal.briefing();
    if briefing.is_as_promised() {
        ("wumpus-wumpuses", journal.wumpuses_left())
    } else if journal.wumpuses_left() > 0 {
        ("wumpus-wumpuses", briefing.wumpuses())
    } else {
        // The one arrow kills all in its way, with one scream.
        ("wumpus-wumpuses-at-most", briefing.wumpuses().saturating_sub(1))
    }
}

fn count(icon: Sprite, id: &str, count: usize, texts: &Texts) -> Text {
    let ink = if count > 0 { Ink::Plain } else { Ink::Dim };
    Text::with_icon(icon, ink, say!(texts, id, count = count))
}
