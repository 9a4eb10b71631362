//! What is said when a game of so_long is over.

use masmorra_scene::{Dialog, DialogKind, Ink, Item, Medal, Sprite, Text};
use masmorra_solong::{Outcome, SoLong};

use super::Dungeon;
use super::par::{Par, medal, most_moves_for_silver};
use super::source::LevelSource;
use crate::shell::{Aid, Playthrough, Stage, Texts};

/// The result, with no buttons yet.
pub(super) fn dialog(dungeon: &Dungeon, par: Option<Par>, texts: &Texts) -> Dialog {
    let game = dungeon.game();
    let is_won = game.outcome() == Some(Outcome::Won);
    let heading = match game.source() {
        _ if !is_won => "solong-ending-dead",
        source if source.is_last_of_campaign() => "solong-ending-all-won",
        _ => "solong-ending-won",
    };
    let (ink, message) = dungeon.message(texts);
    let mut items = vec![
        Item::Heading(Text::new(ink, say!(texts, heading))),
        Item::Paragraph(Text::new(Ink::Plain, message)),
    ];

    let mut notes = Vec::new();
    if is_won && let Some(par) = par {
        notes.push(medal_note(game.view().moves, par.moves, texts));
        if !par.is_proved {
            notes.push(Text::new(Ink::Dim, say!(texts, "solong-ending-unproved")));
        }
    }
    if is_won && let Some(aid) = game.aid() {
        let words = match aid {
            Aid::Undo => say!(texts, "solong-ending-undone"),
            Aid::SeenBefore => say!(texts, "solong-ending-seen-before"),
        };
        notes.push(Text::new(Ink::Dim, words));
    }
    notes.extend(best_note(game, is_won, texts));
    if !notes.is_empty() {
        items.push(Item::Notes(notes));
    }
    Dialog { kind: DialogKind::Prompt, items }
}

fn medal_note(moves: u64, par: u64, texts: &Texts) -> Text {
    let medal = medal(moves, par);
    let words = match medal {
        Medal::Gold => say!(texts, "medal-gold", par = par),
        Medal::Silver => say!(texts, "medal-silver", next = par),
        Medal::Bronze => say!(texts, "medal-bronze", next = most_moves_for_silver(par)),
    };
    Text::with_icon(Sprite::Medal(medal), Ink::Accent, words)
}

fn best_note(game: &Playthrough<SoLong>, is_won: bool, texts: &Texts) -> Option<Text> {
    let credit = game.credit();
    if game.is_practice() {
        return Some(Text::new(Ink::Dim, say!(texts, "practice-about")));
    }
    if credit.is_new_best {
        return Some(Text::new(Ink::Good, say!(texts, "best-new")));
    }
    match *game.source() {
        LevelSource::Endless { depth, .. } if !is_won => {
            let best = credit.best.map_or("0".to_owned(), |best| best.to_string());
            Some(Text::new(Ink::Accent, say!(texts, "solong-ending-run", levels = depth, best = best)))
        }
        LevelSource::Campaign(_) if is_won => {
            Some(Text::new(Ink::Dim, say!(texts, "solong-ending-best", best = credit.best?.to_string())))
        }
        _ => None,
    }
}
