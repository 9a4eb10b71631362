//! How much thought a given mine needs.

pub(crate) mod cells;
pub(crate) mod solver;

use masmorra_core::{Game, Pos};
use strum::VariantArray;

use self::cells::{Cells, MAX_SIDE, around, by_distance, count, first, set_of};
use self::solver::{Layout, Solver};
use crate::{AgentKind, Contents, Outcome, Rules, Setup, Technique, World, Wumpus};

/// The hardest step on the way to a mine's gold, and the actions that a careful explorer takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The easiest technique that, with those before it, leads to the gold.
    pub technique: Technique,
    /// The cell that it proves safe where the easier ones stall; `None` if reading the signs is enough.
    pub cell: Option<Pos>,
    /// The actions in which `logic` wins. It knows no more than a player, so a lucky one takes fewer.
    pub par: usize,
}

impl Grade {
    /// Grades a mine under the `mine` rules.
    ///
    /// `None` unless it has sides from 4 to 10, one Wumpus and one heap of gold, and the techniques lead there.
    pub fn of(world: &World) -> Option<Self> {
        let size = world.size();
        if size.width.max(size.height) > MAX_SIDE {
            return None;
        }
        let holding = |kind| set_of(size.cells().filter(|&pos| world.at(pos).intersects(kind)));
        let gold = holding(Contents::GOLD);
        let layout = Layout {
            all: set_of(size.cells()),
            pits: holding(Contents::PIT),
            wumpus: holding(Contents::WUMPUS),
        };
        if count(layout.wumpus) != 1 || count(gold) != 1 {
            return None;
        }
        let mut stalled = 0;
        for &technique in Technique::VARIANTS {
            let opened = layout.opened_by(technique);
            if opened & gold != 0 {
                let cell = way_on(layout, technique, stalled, gold);
                return Some(Self { technique, cell, par: par(world)? });
            }
            stalled = opened;
        }
        None
    }
}

fn par(world: &World) -> Option<usize> {
    let mut game = Wumpus::new(&Setup::new(Rules::Mine, world.clone()).ok()?);
    let mut agent = AgentKind::Logic.start(0, &crate::Solver::default());
    while !game.status().is_over() {
        game.play(agent.act(game.view().journal), drop).ok()?;
    }
    let is_won = game.status().outcome() == Some(Outcome::Won);
    is_won.then(|| game.view().journal.actions())
}

/// Of the cells that the technique opens beside those where the easier ones stall, the nearest to the gold.
fn way_on(layout: Layout, technique: Technique, stalled: Cells, gold: Cells) -> Option<Pos> {
    let mut solver = Solver::new(layout, technique);
    let mut ways_on = 0;
    while solver.visited() & gold == 0 && ways_on == 0 {
        ways_on = solver.step() & around(stalled) & !stalled;
    }
    let floor = layout.opened_by(technique);
    by_distance(gold, floor).map(|ring| ring & ways_on).find(|&cells| cells != 0).map(first)
}
