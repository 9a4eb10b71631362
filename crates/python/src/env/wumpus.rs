//! Wumpus World as an environment. Observations are made from the journal alone.

use std::sync::Arc;

use masmorra_app::Recording;
use masmorra_core::{Game, Pos, Session, Size};
use masmorra_wumpus::{Journal, Outcome, Percepts, Setup, Wumpus};
use pyo3::PyResult;

use super::{Episode, Layout, Step, Task};
use crate::lab::Worlds;
use crate::value_error;

const CELL_PIXELS: usize = 24;
const LASTING: [Percepts; 4] = [Percepts::BREEZE, Percepts::STENCH, Percepts::GLITTER, Percepts::GOLD];

// The planes. The lasting percepts follow the visited cells, and there is one for each way of facing.
const VISITED: usize = 0;
const OUTSIDE: usize = 5;
const EXPLORER: usize = 6;
const GOLD_HELD: usize = 10;
const ARROWS: usize = 11;
const WUMPUSES: usize = 12;
const BUMP: usize = 13;
const SCREAM: usize = 14;
pub(crate) const PLANES: usize = 15;

#[derive(Clone)]
struct Expedition {
    worlds: Arc<Worlds>,
    /// The planes' extent, or `None` to observe only the percepts.
    extent: Option<Size>,
    setup: Setup,
    game: Wumpus,
}

pub(super) fn task(worlds: &Worlds, observation: &str, max_steps: usize) -> PyResult<Task> {
    let setup = worlds.setup(0, 0).map_err(value_error)?;
    let (rules, extent, most) = (setup.rules(), worlds.extent(), worlds.most());
    let mut highs = vec![1; PLANES];
    highs[GOLD_HELD] = saturated(most.gold).max(1);
    highs[ARROWS..=WUMPUSES].fill(saturated(most.wumpuses).max(1));
    let names = rules.actions().iter().map(ToString::to_string).collect();
    let planes =
        Layout { upwards: rules.is_drawn_upwards(), ..Layout::planes(extent, highs, names, max_steps) };
    let (layout, extent) = match observation {
        "pixels" => (planes.pictured(CELL_PIXELS)?, None),
        "percepts" => {
            (Layout { shape: vec![Percepts::all().iter().count()], highs: vec![1], ..planes }, None)
        }
        _ => (planes, Some(extent)),
    };
    let model = Expedition { worlds: Arc::new(worlds.clone()), extent, game: Wumpus::new(&setup), setup };
    Ok(Task { model: Box::new(model), layout })
}

impl Episode for Expedition {
    fn restart(&mut self, seed: u64, index: u64) -> Result<(), String> {
        self.setup = self.worlds.setup(seed, index)?;
        self.game = Wumpus::new(&self.setup);
        Ok(())
    }

    fn step(&mut self, choice: u8) -> Step {
        let before = self.game.view().score;
        self.game.play(self.setup.rules().actions()[usize::from(choice)], drop).ok();
        let outcome = self.game.status().outcome();
        let truncated = outcome == Some(Outcome::Timeout);
        Step {
            reward: (self.game.view().score - before) as f64,
            terminated: outcome.is_some() && !truncated,
            truncated,
            won: outcome == Some(Outcome::Won),
        }
    }

    fn observe(&self, out: &mut [u8]) {
        let journal = self.game.view().journal;
        match self.extent {
            Some(extent) => observe(journal, extent, out),
            None => (0..).zip(out).for_each(|(bit, entry)| *entry = journal.percepts().bits() >> bit & 1),
        }
    }

    fn recording(&self, choices: &[u8]) -> Recording {
        let mut session = Session::<Wumpus>::new(self.setup.clone());
        for &choice in choices {
            session.play(self.setup.rules().actions()[usize::from(choice)], drop).ok();
        }
        session.into()
    }

    fn duplicate(&self) -> Box<dyn Episode> {
        Box::new(self.clone())
    }
}

/// Writes the planes over zeros. `extent` must hold the mine.
pub(crate) fn observe(journal: &Journal, extent: Size, out: &mut [u8]) {
    let (area, far, bounds) = (extent.area(), journal.farthest(), journal.bounds());
    for y in 0..=far.y {
        for pos in (0..=far.x).map(|x| Pos::new(x, y)) {
            let Some(sensed) = journal.sensed(pos) else { continue };
            let cell = extent.index(pos);
            out[VISITED * area + cell] = 1;
            for (plane, percept) in (VISITED + 1..).zip(LASTING) {
                out[plane * area + cell] = sensed.contains(percept).into();
            }
        }
    }
    if bounds.width < extent.width || bounds.height < extent.height {
        for (pos, entry) in extent.cells().zip(&mut out[OUTSIDE * area..]) {
            *entry = u8::from(!bounds.contains(pos));
        }
    }
    out[(EXPLORER + journal.facing() as usize) * area + extent.index(journal.at())] = 1;

    let heard = |percept| usize::from(journal.percepts().contains(percept));
    let counts = [
        (GOLD_HELD, journal.gold()),
        (ARROWS, journal.arrows()),
        (WUMPUSES, journal.wumpuses_left()),
        (BUMP, heard(Percepts::BUMP)),
        (SCREAM, heard(Percepts::SCREAM)),
    ];
    for (plane, count) in counts {
        if count > 0 {
            out[plane * area..][..area].fill(saturated(count));
        }
    }
}

fn saturated(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
