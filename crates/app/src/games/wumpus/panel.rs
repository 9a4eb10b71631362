//! The panel beside the mine: what is sensed, what is carried, and what the mine holds.

use masmorra_core::Dir;
use masmorra_scene::{Fact, Ink, Item, Sense, Sprite, Text};
use masmorra_wumpus::{Briefing, CellName, Journal, Wumpus};

use super::board::SENSES;
use super::preset::Challenge;
use crate::shell::{Playthrough, Texts};

pub(super) fn senses(journal: &Journal, texts: &Texts) -> Item {
    let fact = |(percept, sense)| {
        let name = match sense {
            Sense::Breeze => "breeze",
            Sense::Stench => "stench",
            Sense::Glitter => "glitter",
        };
        let (ink, id) = if journal.percepts().contains(percept) {
            (Ink::Strong, format!("wumpus-{name}"))
        } else {
            (Ink::Dim, format!("wumpus-no-{name}"))
        };
        Text::with_icon(Sprite::SenseIcon(sense), ink, say!(texts, &id, rules = journal.rules().to_string()))
            .into()
    };
    let heading = say!(texts, "wumpus-in-cell", cell = CellName(journal.at()).to_string());
    Item::Facts { heading: Some(Text::new(Ink::Accent, heading)), facts: SENSES.map(fact).into() }
}

pub(super) fn carried(journal: &Journal, texts: &Texts) -> Item {
    let facts = vec![arrows(journal, texts), count(Sprite::Gold, "wumpus-gold", journal.gold(), texts)];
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
    let mut facts = vec![
        pits(briefing, texts),
        living_wumpuses(journal, texts),
        count(Sprite::Gold, "wumpus-gold", journal.gold_left(), texts),
    ];
    if let Some(footnote) = footnote {
        facts.push(footnote.into());
    }
    Item::Facts { heading: Some(heading), facts }
}

/// The counts that the techniques use, for a lesson, whose text leaves no room for the others.
pub(super) fn essentials(journal: &Journal, texts: &Texts) -> Item {
    Item::Facts { heading: None, facts: vec![pits(journal.briefing(), texts), arrows(journal, texts)] }
}

fn pits(briefing: Briefing, texts: &Texts) -> Fact {
    match briefing.pits() {
        Some(pits) => count(Sprite::PitIcon, "wumpus-pits", pits, texts),
        None => Text::with_icon(Sprite::PitIcon, Ink::Plain, say!(texts, "wumpus-pits-unknown")).into(),
    }
}

fn arrows(journal: &Journal, texts: &Texts) -> Fact {
    count(Sprite::Arrow(Dir::Right), "wumpus-arrows", journal.arrows(), texts)
}

fn living_wumpuses(journal: &Journal, texts: &Texts) -> Fact {
    let briefing = journal.briefing();
    let (id, number) = if briefing.is_as_promised() {
        ("wumpus-wumpuses", journal.wumpuses_left())
    } else if journal.wumpuses_left() > 0 {
        ("wumpus-wumpuses", briefing.wumpuses())
    } else {
        // The one arrow kills all in its way, with one scream.
        ("wumpus-wumpuses-at-most", briefing.wumpuses().saturating_sub(1))
    };
    count(Sprite::Wumpus, id, number, texts)
}

fn count(icon: Sprite, id: &str, count: usize, texts: &Texts) -> Fact {
    let ink = if count > 0 { Ink::Plain } else { Ink::Dim };
    Text::with_icon(icon, ink, say!(texts, id, count = count)).into()
}
