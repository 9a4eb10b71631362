//! The engine's best lines in one position, which deepen while the player looks.

use masmorra_core::{Game, Seat};
use masmorra_ghosts::{Action, Ghosts, Setup, View};
use masmorra_scene::{Fact, Ink, Text};

use crate::games::ghosts::tasks::{BestLines, FindLines, Line};
use crate::games::ghosts::{Castle, art};
use crate::shell::{Context, Pending, Playthrough, Stage, Texts};

/// The positions of each search in turn. A task answers only once, so each depth that is shown takes its own. The
/// first is over within a frame or two, and after the last the processor rests.
const NODES: [u64; 6] = [5_000, 30_000, 150_000, 600_000, 2_000_000, 6_000_000];
/// As many as fit one row of the narrowest panel.
const ACTIONS_SHOWN: usize = 4;
/// The rows are kept while there are fewer lines, so that nothing moves when they come.
const ROWS: usize = 3;

/// The default has no lines, and looks for none.
#[derive(Default)]
pub(super) struct Lines {
    found: BestLines,
    /// The index in `NODES` of the search that is under way.
    round: usize,
    pending: Option<Pending<FindLines>>,
}

impl Lines {
    pub(super) fn start(game: &Playthrough<Ghosts>, cx: &mut Context) -> Self {
        let pending = (!game.is_over()).then(|| cx.start(FindLines::new(game, NODES[0])));
        Self { pending, ..Self::default() }
    }

    /// Takes in a search that has ended, and starts the next.
    pub(super) fn advance(&mut self, game: &Playthrough<Ghosts>, cx: &mut Context) {
        let Some(found) = self.pending.as_ref().and_then(Pending::result) else { return };
        let is_settled = found.lines.iter().all(|line| line.ends_in.is_some());
        if !found.lines.is_empty() {
            self.found = found.clone();
        }
        self.round += 1;
        self.pending = match NODES.get(self.round) {
            Some(&nodes) if !is_settled => Some(cx.start(FindLines::new(game, nodes))),
            _ => None,
        };
    }

    pub(super) fn is_searching(&self) -> bool {
        self.pending.is_some()
    }

    pub(super) fn best(&self) -> Option<Action> {
        self.found.lines.first()?.actions.first().copied()
    }

    /// Each player's chance, and how far the engine has seen.
    pub(super) fn status(&self, castle: &Castle, texts: &Texts) -> Vec<Text> {
        let Some(best) = self.found.lines.first() else { return vec![Text::new(Ink::Dim, "...")] };
        let chance = |seat: Seat| {
            let is_mover = seat == castle.position().mover();
            let percent = if is_mover { best.percent } else { 100 - best.percent };
            Text::default()
                .icon(art::side(seat), castle.name(seat, texts))
                .words(Ink::Strong, format!("{percent}%"))
        };
        let depth = match best.ends_in {
            Some(count) => say!(texts, "analysis-ends-in", count = count),
            None if self.is_searching() => say!(texts, "analysis-searching", depth = self.found.depth),
            None => say!(texts, "analysis-depth", depth = self.found.depth),
        };
        vec![chance(Seat::A), chance(Seat::B), Text::new(Ink::Dim, depth)]
    }

    /// A row for each line, from the best.
    pub(super) fn rows(&self, castle: &Castle) -> Vec<Fact> {
        let view = castle.game().view();
        let row_at = |rank| match self.found.lines.get(rank) {
            Some(line) => row(line, if rank == 0 { Ink::Accent } else { Ink::Strong }, view),
            None => Text::with_icon(art::side(view.position.mover()), Ink::Dim, "-"),
        };
        (0..ROWS).map(row_at).map(Fact::from).collect()
    }
}

/// The chance and the first action are in this ink, and the opponent's actions are dim.
fn row(line: &Line, ink: Ink, view: View) -> Text {
    let seat = view.position.mover();
    let mut game = Ghosts::new(&Setup { variant: view.variant, position: view.position });
    let mut row = Text::with_icon(art::side(seat), ink, format!("{}%", line.percent));
    for (index, &action) in line.actions.iter().take(ACTIONS_SHOWN).enumerate() {
        let later_ink = if game.view().position.mover() == seat { Ink::Plain } else { Ink::Dim };
        if game.play(action, drop).is_err() {
            break;
        }
        row = row.sentence(if index == 0 { ink } else { later_ink }, action.to_string());
    }
    row
}
