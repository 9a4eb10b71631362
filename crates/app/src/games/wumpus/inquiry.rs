//! An onlooker's question about one cell: its proof or its two possible mines, a page at a time.

use std::ops::Range;

use masmorra_core::Pos;
use masmorra_scene::Shortcut::{Char, Escape};
use masmorra_scene::{Board, Command, Fact, Ink, Item, Light, Scene, Sprite, Text};
use masmorra_wumpus::{Journal, KnowledgeBase, Outcome, ProofError, Verdict, View, Wumpus};

use super::board::{self, MAX_ANIMATION};
use super::explanation::{Explanation, ExplanationSection};
use super::viewport::Viewport;
use crate::shell::{Frame, Playthrough, Texts};

/// Asks about the first cell beside the explored part, and then about each next one.
pub(super) const WHY: Command = Command::new("why", &[Char('y')]);
pub(super) const NEXT_PAGE: Command = Command::new("proof-more", &[Char('k')]);
pub(super) const PREVIOUS_PAGE: Command = Command::new("proof-back", &[Char('j')]);
pub(super) const END_INQUIRY: Command = Command::new("proof-done", &[Escape]);

/// The rows that the smallest panel has for a page, and the characters that a row takes once words are wrapped.
const MAX_PAGE_ROWS: usize = 12;
const ROW_LENGTH: usize = 24;

pub(super) struct Inquiry {
    pub(super) cell: Pos,
    /// What the explorer knew while alive.
    journal: Journal,
    verdict: Result<Verdict, ProofError>,
    /// The pages turned since the first. It goes round, since their number depends on the language.
    pub(super) turns: isize,
}

/// Some lines of one section.
struct ProofPage<'a> {
    section: &'a ExplanationSection,
    lines: Range<usize>,
}

impl Inquiry {
    pub(super) fn new(game: &Playthrough<Wumpus>, cell: Pos) -> Self {
        let journal = living_journal(game);
        let verdict = KnowledgeBase::new(&journal).and_then(|knowledge| knowledge.verdict(cell));
        Self { cell, journal, verdict, turns: 0 }
    }

    /// Asks about the unvisited cell beside a visited one that comes next after `after`, in reading order. With no
    /// `after` it is the fatal cell, or else the one nearest to the explorer.
    pub(super) fn of_frontier(game: &Playthrough<Wumpus>, after: Option<Pos>) -> Self {
        let at = game.view().journal.at();
        let frontier: Vec<Pos> = living_journal(game).frontier().collect();
        let cell = match after {
            Some(after) => {
                frontier.iter().find(|cell| (cell.y, cell.x) > (after.y, after.x)).or(frontier.first())
            }
            None => frontier.iter().min_by_key(|cell| cell.distance(at)),
        };
        Self::new(game, *cell.unwrap_or(&at))
    }

    /// The game's view with nothing revealed, and before any fatal step.
    pub(super) fn view<'a>(&'a self, mut view: View<'a>) -> View<'a> {
        view.journal = &self.journal;
        view.revealed = None;
        view
    }

    /// Puts the answer in place of the scene's board, panel and message.
    pub(super) fn show(&self, view: View, scene: &mut Scene, frame: &Frame) {
        let explanation = self.explanation(frame.texts);
        let pages = pages(&explanation);
        let ink = match self.verdict {
            Ok(Verdict::Safe { .. }) => Ink::Good,
            Ok(Verdict::Deadly { .. }) => Ink::Bad,
            _ => Ink::Strong,
        };
        let mut message = Text::new(ink, &explanation.headline);
        if pages.len() > 1 {
            message = message.button(frame.button(PREVIOUS_PAGE)).button(frame.button(NEXT_PAGE));
        }
        scene.message = message.button(frame.button(END_INQUIRY));
        scene.shortcuts.extend([NEXT_PAGE, PREVIOUS_PAGE, END_INQUIRY]);
        scene.narration.clone_from(&explanation.headline);

        let index = self.turns.rem_euclid(pages.len().max(1) as isize) as usize;
        let page = pages.get(index);
        scene.board = Some(self.board(self.view(view), page, frame));
        let Some(page) = page else { return };
        let mut heading = Text::new(Ink::Strong, &page.section.title);
        if pages.len() > 1 {
            heading = heading.sentence(Ink::Dim, format!("{}/{}", index + 1, pages.len()));
        }
        let mut first = page.texts();
        scene.narration += &format!(" {}.", page.section.title);
        scene.narration.extend(first.iter().map(|line| format!(" {}", line.spoken())));
        // An upright screen sets the two halves side by side.
        let second = first.split_off(first.len() / 2);
        let facts = |lines: Vec<Text>| lines.into_iter().map(Fact::from).collect();
        scene.hud = None;
        scene.panel = vec![
            Item::Facts { heading: Some(heading), facts: facts(first) },
            Item::Facts { heading: None, facts: facts(second) },
        ];
    }

    fn explanation(&self, texts: &Texts) -> Explanation {
        match &self.verdict {
            Ok(verdict) => Explanation::of_cell(self.cell, verdict, texts),
            Err(error) => Explanation::of_refusal(*error, texts),
        }
    }

    fn board(&self, view: View, page: Option<&ProofPage>, frame: &Frame) -> Board {
        let viewport = Viewport::new(view);
        // A mine with proofs is small enough to draw whole, so that the camera can leave the explorer.
        let reach = if self.verdict.is_ok() { viewport.size } else { frame.reach };
        let mut board = board::draw(view, None, &[], MAX_ANIMATION, reach);
        board.ambient = Light::Plain;
        let drawn = |cells: &[Pos]| -> Vec<Pos> {
            cells
                .iter()
                .filter(|&&cell| viewport.size.contains(cell))
                .map(|&cell| viewport.flip(cell))
                .collect()
        };
        if let Some(mine) = page.and_then(|page| page.section.mine.as_ref()) {
            let things = [
                (&mine.pits, Sprite::Pit),
                (&mine.wumpuses, Sprite::Wumpus),
                (&mine.carcasses, Sprite::Carcass),
            ];
            for (cells, sprite) in things {
                for cell in drawn(cells) {
                    board.put(cell, sprite);
                }
            }
        } else if let Some(page) = page {
            let mut lit: Vec<Pos> =
                page.section.lines[page.lines.clone()].iter().flat_map(|line| drawn(&line.cells)).collect();
            lit.sort_by_key(|cell| (cell.y, cell.x));
            lit.dedup();
            board.highlights.extend(lit.into_iter().map(|cell| (cell, Sprite::Clue)));
        }
        for cell in drawn(&[self.cell]) {
            board.highlights.retain(|&(lit, _)| lit != cell);
            board.highlights.push((cell, Sprite::Selected));
            if self.verdict.is_ok() {
                board.focus = cell.into();
            }
        }
        board
    }
}

impl ProofPage<'_> {
    fn texts(&self) -> Vec<Text> {
        let text = |index: usize| {
            let line = &self.section.lines[index];
            let symbols = match &line.symbols {
                Some(symbols) => {
                    Text::new(Ink::Dim, format!("{}.", index + 1)).sentence(Ink::Accent, symbols)
                }
                None => Text::default(),
            };
            symbols.sentence(Ink::Plain, &line.words)
        };
        self.lines.clone().map(text).collect()
    }
}

fn pages(explanation: &Explanation) -> Vec<ProofPage<'_>> {
    let mut pages: Vec<ProofPage> = Vec::new();
    for section in &explanation.sections {
        let mut rows = 0;
        for (index, line) in section.lines.iter().enumerate() {
            let length =
                line.symbols.as_ref().map_or(0, String::len) + line.words.chars().count() + "10.  ".len();
            let needed = length.div_ceil(ROW_LENGTH);
            match pages.last_mut() {
                Some(page) if index > 0 && rows + needed <= MAX_PAGE_ROWS => page.lines.end += 1,
                _ => {
                    pages.push(ProofPage { section, lines: index..index + 1 });
                    rows = 0;
                }
            }
            rows += needed;
        }
    }
    pages
}

/// A journal takes the cell of a death for one that was survived.
fn living_journal(game: &Playthrough<Wumpus>) -> Journal {
    if game.outcome() == Some(Outcome::Dead) {
        return game.as_of(game.cursor() - 1).view().journal.clone();
    }
    game.view().journal.clone()
}
