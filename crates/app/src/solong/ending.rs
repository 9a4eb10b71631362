//! What is said when a game of so_long is over.

use masmorra_core::Game;
use masmorra_solong::Outcome;

use super::par::{bar, medal};
use super::{Dungeon, Levels};
use crate::library::Score;
use crate::stage::{Stage, undos};
use crate::texts::Texts;
use crate::{Dialog, Ink, Input, Key, Line, Medal, Sprite};

/// How a game stands against the par and the player's earlier games.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub(super) par: Option<u64>,
    pub(super) best: Option<Score>,
    pub(super) is_new_best: bool,
}

pub(super) fn dialog(dungeon: &Dungeon, levels: &Levels, standing: Standing, texts: &Texts) -> Dialog {
    let session = dungeon.session();
    let won = session.game().status().outcome() == Some(Outcome::Won);
    let (heading, hint) = match levels {
        Levels::Assignment(_) => {
            (if won { "solong-ending-won" } else { "solong-ending-dead" }, "solong-ending-any-key")
        }
        Levels::Endless { .. } if !won => ("solong-ending-dead", "solong-ending-new-run"),
        _ if !won => ("solong-ending-dead", "solong-ending-again"),
        _ if levels.next().is_some() => ("solong-ending-won", "solong-ending-next"),
        Levels::Campaign(_) => ("solong-ending-all-won", "solong-ending-finish"),
        _ => ("solong-ending-won", "solong-ending-finish"),
    };
    let (ink, message) = dungeon.message(texts);
    let mut lines =
        vec![Line::new(ink, say!(texts, heading)), Line::default(), Line::new(Ink::Plain, message)];
    if let Some(par) = standing.par.filter(|_| won) {
        lines.extend([Line::default(), medal_line(session.game().view().moves, par, texts)]);
        let offer = Line::new(Ink::Plain, say!(texts, "solong-ending-route"))
            .on_click(Input::Press(Key::letter('b')));
        lines.extend((session.game().view().moves > par).then_some(offer));
    }
    if won && undos(session) > 0 {
        lines.push(Line::new(Ink::Dim, say!(texts, "solong-ending-undone")));
    }
    match (levels, standing.best) {
        _ if standing.is_new_best => lines.push(Line::new(Ink::Good, say!(texts, "best-new"))),
        (&Levels::Endless { depth, .. }, best) if !won => {
            let best = best.map_or("0".to_owned(), |best| best.to_string());
            lines.push(Line::new(Ink::Accent, say!(texts, "solong-ending-run", levels = depth, best = best)));
        }
        (Levels::Campaign(_), Some(best)) if won => {
            lines.push(Line::new(Ink::Dim, say!(texts, "solong-ending-best", best = best.to_string())));
        }
        _ => {}
    }
    lines
        .extend([Line::default(), Line::new(Ink::Dim, say!(texts, hint)).on_click(Input::Press(Key::Enter))]);
    Dialog { columns: 42, lines: lines.into_iter().map(Line::centre).collect() }
}

fn medal_line(moves: u64, par: u64, texts: &Texts) -> Line {
    let medal = medal(moves, par);
    let words = match medal {
        Medal::Gold => say!(texts, "medal-gold", par = par),
        Medal::Silver => say!(texts, "medal-silver", next = par),
        Medal::Bronze => say!(texts, "medal-bronze", next = bar(Medal::Silver, par)),
    };
    Line::with_icon(Sprite::Medal(medal), Ink::Accent, words)
}
