//! What the check and the solver make of a draft.

use std::collections::BTreeSet;

use masmorra_core::{Game, Pos};
use masmorra_scene::{Board, Ink, Medal, Sprite, Text};
use masmorra_solong::{Level, Problem, Report, SoLong, Tile};

use super::Draft;
use crate::games::solong::par::{Answer, RouteSearch};
use crate::shell::{Context, Texts};

const MOST_PROBLEMS_SHOWN: usize = 2;

pub(super) struct Assessment {
    report: Report,
    pub(super) search: RouteSearch,
}

impl Assessment {
    pub(super) fn new(draft: &Draft, cx: &mut Context) -> Self {
        let report = draft.check();
        let search = report.level().map(|level| RouteSearch::start(level, cx)).unwrap_or_default();
        Self { report, search }
    }

    /// The level, if the draft is a valid map.
    pub(super) fn level(&self) -> Option<&Level> {
        self.report.level()
    }

    pub(super) fn lines(&self, texts: &Texts) -> Vec<Text> {
        if self.report.is_valid() {
            return vec![Text::new(Ink::Good, say!(texts, "editor-valid")), self.par_line(texts)];
        }
        let codes: BTreeSet<_> = self.report.problems().iter().map(|problem| problem.code).collect();
        let line = |code| Text::with_icon(Sprite::Problem, Ink::Bad, say!(texts, &format!("problem-{code}")));
        codes.into_iter().take(MOST_PROBLEMS_SHOWN).map(line).collect()
    }

    fn par_line(&self, texts: &Texts) -> Text {
        match self.search.answer() {
            Some(Answer::Route(route)) => {
                let id = if route.is_proved { "solong-par" } else { "editor-par-at-most" };
                Text::with_icon(Sprite::Medal(Medal::Gold), Ink::Accent, say!(texts, id, par = route.moves))
            }
            Some(Answer::Unwinnable { .. }) => {
                Text::with_icon(Sprite::Problem, Ink::Bad, say!(texts, "editor-unwinnable"))
            }
            Some(Answer::Unknown) => {
                Text::with_icon(Sprite::MedalSlot, Ink::Dim, say!(texts, "editor-no-route"))
            }
            None => Text::with_icon(Sprite::MedalSlot, Ink::Dim, say!(texts, "editor-solving")),
        }
    }

    pub(super) fn mark_problems(&self, board: &mut Board) {
        for pos in self.report.problems().iter().flat_map(cells) {
            board.highlights.push((pos, Sprite::Problem));
        }
        if let Some(&Answer::Unwinnable { barred: Some((x, y)) }) = self.search.answer() {
            board.highlights.push((Pos::new(x, y), Sprite::Problem));
        }
    }

    pub(super) fn mark_route(&self, board: &mut Board) {
        let (Some(route), Some(level)) = (self.search.route(), self.level()) else { return };
        let mut game = SoLong::new(level);
        for &action in &route.actions {
            if game.play(action, drop).is_ok() && level.tile(game.view().hero) == Tile::Floor {
                board.highlights.push((game.view().hero, Sprite::Footprint));
            }
        }
    }
}

/// A draft's text has a line for each row and a letter for each cell.
fn cells(problem: &Problem) -> Vec<Pos> {
    let Some(place) = problem.place else { return Vec::new() };
    let columns = place.column..place.column + place.length;
    columns.map(|column| Pos::new(column as i32 - 1, place.line as i32 - 1)).collect()
}
