//! What the check and the solver make of a draft.

use std::collections::BTreeSet;

use masmorra_core::{Game, Pos, Size};
use masmorra_scene::{Board, Fact, Ink, Item, Medal, Sprite, Text};
use masmorra_solong::{Code, Level, Report, SoLong, Tile};

use super::Draft;
use super::commands::ALL_PROBLEMS;
use crate::games::solong::par::{Answer, RouteSearch};
use crate::shell::{Context, Texts};

/// The rows that the smallest panel has for problems, and the characters that surely fit in one.
const PANEL_ROWS: usize = 8;
const ROW_CHARS: usize = 24;
const PROBLEMS_PER_PAGE: usize = 7;

pub(super) struct Assessment {
    report: Report,
    /// In reading order.
    faults: Vec<Fault>,
    pub(super) search: RouteSearch,
}

/// A problem that has a place.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    pub(super) code: Code,
    pub(super) pos: Pos,
    /// How many cells it covers, along its row.
    length: i32,
}

impl Fault {
    /// Whether [`Draft::mended`] cures it.
    pub(super) fn is_mendable(self) -> bool {
        matches!(self.code, Code::BlankLine | Code::Whitespace | Code::LetterCase | Code::NotRectangular)
    }

    fn covers(self, pos: Pos) -> bool {
        pos.y == self.pos.y && (self.pos.x..self.pos.x + self.length).contains(&pos.x)
    }
}

impl Assessment {
    pub(super) fn new(draft: &Draft, cx: &mut Context) -> Self {
        let report = draft.check();
        let search = report.level().map(|level| RouteSearch::start(level, cx)).unwrap_or_default();
        let mut faults = Vec::new();
        for problem in report.problems() {
            if let Some(place) = problem.place {
                let pos = Pos::new(place.column as i32 - 1, place.line as i32 - 1);
                faults.push(Fault { code: problem.code, pos, length: place.length.max(1) as i32 });
            }
        }
        Self { report, faults, search }
    }

    /// The level, if the draft can be played. It may have formatting errors.
    pub(super) fn level(&self) -> Option<&Level> {
        self.report.level()
    }

    pub(super) fn has_problems(&self) -> bool {
        !self.report.problems().is_empty()
    }

    pub(super) fn is_mendable(&self) -> bool {
        self.faults.iter().any(|fault| fault.is_mendable())
    }

    /// The one to deal with first: formatting comes before the rest, which it may be the cause of.
    pub(super) fn first_fault(&self) -> Option<Fault> {
        self.faults.iter().copied().min_by_key(|fault| (!fault.is_mendable(), fault.code != Code::Character))
    }

    /// The one in this cell, or else the first. While anything can be mended, it is one that can.
    pub(super) fn fault_to_tell(&self, pos: Pos) -> Option<Fault> {
        let first = self.first_fault()?;
        let mut alike =
            self.faults.iter().copied().filter(|fault| fault.is_mendable() == first.is_mendable());
        Some(alike.find(|fault| fault.covers(pos)).unwrap_or(first))
    }

    /// The next one in reading order, going round at the end.
    pub(super) fn fault_after(&self, pos: Pos) -> Option<Fault> {
        let later = self.faults.iter().find(|fault| (fault.pos.y, fault.pos.x) > (pos.y, pos.x));
        later.or(self.faults.first()).copied()
    }

    /// Every problem in words, with its place if it has one.
    fn problems(&self, is_misnamed: bool, texts: &Texts) -> Vec<String> {
        let name = |code| say!(texts, &format!("problem-{code}"));
        let mut problems = Vec::from_iter(is_misnamed.then(|| name(Code::Name)));
        for problem in self.report.problems() {
            let what = name(problem.code);
            problems.push(match problem.place {
                Some(place) => {
                    say!(texts, "open-problem", line = place.line, column = place.column, what = what)
                }
                None => what,
            });
        }
        let omitted = self.report.omitted();
        problems.extend(
            omitted.map(|(code, count)| say!(texts, "editor-more-alike", what = name(code), count = count)),
        );
        problems
    }

    /// Shows every problem, a page at a time.
    pub(super) fn show_problems(&self, is_misnamed: bool, cx: &mut Context) {
        let problems = self.problems(is_misnamed, &cx.texts);
        let omitted: usize = self.report.omitted().map(|(_, count)| count).sum();
        let count = usize::from(is_misnamed) + self.report.problems().len() + omitted;
        let heading = Text::new(Ink::Accent, say!(cx.texts, "editor-problems", count = count));
        let page = |problems: &[String]| {
            let facts =
                problems.iter().map(|words| Text::with_icon(Sprite::Problem, Ink::Plain, words).into());
            vec![Item::Heading(heading.clone()), Item::Facts { heading: None, facts: facts.collect() }]
        };
        cx.show_help(problems.chunks(PROBLEMS_PER_PAGE).map(page).collect());
    }

    /// The kinds of problem, the way to the whole list if there is more to it, and the par.
    pub(super) fn facts(&self, is_misnamed: bool, texts: &Texts) -> Item {
        let mut codes: BTreeSet<_> = self.report.problems().iter().map(|problem| problem.code).collect();
        if is_misnamed {
            codes.insert(Code::Name);
        }
        let mut lines = Vec::new();
        if codes.is_empty() {
            lines.push(Text::new(Ink::Good, say!(texts, "editor-valid")));
        }
        let mut rows = 0;
        let problems = self.problems(is_misnamed, texts).len();
        for code in &codes {
            let words = say!(texts, &format!("problem-{code}"));
            rows += words.chars().count().div_ceil(ROW_CHARS);
            // The last two rows are kept for the way to the whole list, and for the par or a badly broken line.
            if rows > PANEL_ROWS - 2 {
                break;
            }
            lines.push(Text::with_icon(Sprite::Problem, Ink::Bad, words));
        }
        if problems > lines.len() {
            lines.push(Text::default().button(texts.button(ALL_PROBLEMS)));
        }
        if self.report.is_valid() {
            lines.push(self.par_line(texts));
        }
        Item::Facts { heading: None, facts: lines.into_iter().map(Fact::from).collect() }
    }

    fn par_line(&self, texts: &Texts) -> Text {
        match self.search.answer() {
            Some(Answer::Route(route)) => {
                Text::with_icon(Sprite::Medal(Medal::Gold), Ink::Accent, route.par().label(texts))
            }
            Some(Answer::Unwinnable { .. }) => {
                Text::with_icon(Sprite::Problem, Ink::Bad, say!(texts, "editor-unwinnable"))
            }
            Some(Answer::Unknown) => {
                Text::with_icon(Sprite::MedalSlot, Ink::Dim, say!(texts, "editor-no-route"))
            }
            None => {
                let id = if self.search.is_running() { "editor-solving" } else { "editor-no-par" };
                Text::with_icon(Sprite::MedalSlot, Ink::Dim, say!(texts, id))
            }
        }
    }

    pub(super) fn mark_problems(&self, draft: &Draft, board: &mut Board, reach: Size) {
        for pos in board.visible_cells(reach) {
            // The report lists only the first few of each kind.
            if draft.is_miswritten(pos) || self.faults.iter().any(|fault| fault.covers(pos)) {
                board.highlights.push((pos, Sprite::Problem));
            }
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
