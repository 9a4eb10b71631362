//! Wumpus World as an environment.

use std::sync::Arc;

use masmorra_app::Recording;
use masmorra_core::{Game, Session};
use masmorra_wumpus::{Outcome, Percepts, Setup, Wumpus};
use pyo3::PyResult;

use super::chart::Chart;
use super::slot::LAMP_ROWS;
use super::{Episode, Layout, Step, Task};
use crate::lab::Worlds;
use crate::value_error;

const CELL_PIXELS: usize = 24;
#[derive(Clone)]
struct Expedition {
    worlds: Arc<Worlds>,
    /// `None` where only the percepts are observed.
    chart: Option<Chart>,
    setup: Setup,
    game: Wumpus,
}

pub(super) fn task(worlds: &Worlds, observation: &str, max_steps: usize) -> PyResult<Task> {
    let setup = worlds.setup(0, 0).map_err(value_error)?;
    let (rules, extent, highs, game) =
        (setup.rules(), worlds.extent(), Chart::highs(worlds.most()), Wumpus::new(&setup));
    let names = rules.actions().iter().map(ToString::to_string).collect();
    let planes =
        Layout { upwards: rules.is_drawn_upwards(), ..Layout::planes(extent, highs, names, max_steps) };
    let (layout, chart) = match observation {
        "pixels" => {
            let mut picture = planes.pictured(CELL_PIXELS)?;
            picture.shape[0] += LAMP_ROWS;
            (picture, None)
        }
        "percepts" => {
            (Layout { shape: vec![Percepts::all().iter().count()], highs: vec![1], ..planes }, None)
        }
        _ => (planes, Some(Chart::new(game.view().journal, extent))),
    };
    let model = Expedition { worlds: Arc::new(worlds.clone()), chart, game, setup };
    Ok(Task { model: Box::new(model), layout })
}

impl Episode for Expedition {
    fn restart(&mut self, seed: u64, index: u64) -> Result<(), String> {
        self.setup = self.worlds.setup(seed, index)?;
        self.game.restart(&self.setup);
        self.chart.iter_mut().for_each(|chart| chart.redraw(self.game.view().journal));
        Ok(())
    }

    fn step(&mut self, choice: u8) -> Step {
        let before = self.game.view().score;
        self.game.play(self.setup.rules().actions()[usize::from(choice)], drop).ok();
        self.chart.iter_mut().for_each(|chart| chart.follow(self.game.view().journal));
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
        match &self.chart {
            Some(chart) => out.copy_from_slice(chart.planes()),
            None => (0..).zip(out).for_each(|(bit, entry)| *entry = journal.percepts().bits() >> bit & 1),
        }
    }

    fn lamps(&self) -> Option<[bool; 4]> {
        let journal = self.game.view().journal;
        let heard = |percept| journal.percepts().contains(percept);
        Some([heard(Percepts::BUMP), heard(Percepts::SCREAM), journal.arrows() > 0, journal.gold() > 0])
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
