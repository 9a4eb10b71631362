//! What the check and the solver make of a draft.

use masmorra_core::{Game, Pos};
use masmorra_solong::{Level, Problem, Report, SoLong, Tile};

use super::Draft;
use crate::job::{Job, Pending};
use crate::solong::par::{self, Finding};
use crate::texts::Texts;
use crate::{Board, Ink, Line, Medal, Sprite};

const MOST_PROBLEMS_SHOWN: usize = 2;

pub(super) struct Verdict {
    report: Report,
    search: Option<Pending<Finding>>,
}

impl Verdict {
    pub(super) fn new(draft: &Draft, jobs: &mut Vec<Job>) -> Self {
        let report = draft.check();
        Self { search: report.level().and_then(|level| par::search(level, jobs)), report }
    }

    /// The level, if the draft is a valid map.
    pub(super) fn level(&self) -> Option<&Level> {
        self.report.level()
    }

    pub(super) fn is_pending(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.get().is_none())
    }

    pub(super) fn lines(&self, texts: &Texts) -> Vec<Line> {
        if !self.report.is_valid() {
            let mut codes: Vec<_> = self.report.problems().iter().map(|problem| problem.code).collect();
            codes.sort();
            codes.dedup();
            let line =
                |code| Line::with_icon(Sprite::Problem, Ink::Bad, say!(texts, &format!("problem-{code}")));
            return codes.into_iter().take(MOST_PROBLEMS_SHOWN).map(line).collect();
        }
        let solved = match self.finding() {
            _ if self.is_pending() => {
                Line::with_icon(Sprite::MedalSlot, Ink::Dim, say!(texts, "editor-solving"))
            }
            Some(&Finding::Route { moves, proved, .. }) => {
                let id = if proved { "solong-par" } else { "editor-par-at-most" };
                Line::with_icon(Sprite::Medal(Medal::Gold), Ink::Accent, say!(texts, id, par = moves))
            }
            Some(Finding::Unwinnable(_)) => {
                Line::with_icon(Sprite::Problem, Ink::Bad, say!(texts, "editor-unwinnable"))
            }
            _ => Line::with_icon(Sprite::MedalSlot, Ink::Dim, say!(texts, "editor-no-route")),
        };
        vec![Line::new(Ink::Good, say!(texts, "editor-valid")), solved]
    }

    /// Marks the cells at fault and, if it is wanted, the best route.
    pub(super) fn mark(&self, board: &mut Board, with_route: bool) {
        let barred = if let Some(&Finding::Unwinnable(barred)) = self.finding() { barred } else { None };
        let faults = self.report.problems().iter().flat_map(cells).chain(barred);
        board.highlights.extend(faults.map(|pos| (pos, Sprite::Problem)));

        if let Some(((actions, _), level)) =
            par::route(self.search.as_ref()).zip(self.level()).filter(|_| with_route)
        {
            let mut game = SoLong::new(level);
            let trail =
                actions.iter().filter_map(|&action| game.play(action, drop).ok().map(|()| game.view().hero));
            board.highlights.extend(
                trail.filter(|&pos| level.tile(pos) == Tile::Floor).map(|pos| (pos, Sprite::Footprint)),
            );
        }
    }

    fn finding(&self) -> Option<&Finding> {
        self.search.as_ref()?.get()
    }
}

/// A draft's text has a line for each row and a letter for each cell.
fn cells(problem: &Problem) -> impl Iterator<Item = Pos> {
    problem.place.into_iter().flat_map(|place| {
        (place.column..place.column + place.length)
            .map(move |column| Pos::new(column as i32 - 1, place.line as i32 - 1))
    })
}
