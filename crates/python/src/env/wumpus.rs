//! Wumpus World as an environment.

use std::sync::Arc;

use masmorra_app::Recording;
use masmorra_core::{Game, Session};
use masmorra_wumpus::{Outcome, Percepts, Rules, Setup, Wumpus};
use pyo3::PyResult;

use super::layout::{Layout, check_fit};
use super::pixels::LAMP_ROWS;
use super::{Episode, Step};
use crate::encoding::wumpus::{Observation, SECRET_PLANES};
use crate::lab::Worlds;
use crate::value_error;

const CELL_PIXELS: usize = 24;

#[derive(Clone)]
pub(super) struct WumpusEpisode {
    worlds: Arc<Worlds>,
    /// `None` where only pixels or percepts are observed.
    symbolic: Option<Observation>,
    setup: Setup,
    game: Wumpus,
}

impl WumpusEpisode {
    pub(super) fn new(worlds: &Worlds, is_symbolic: bool) -> PyResult<Self> {
        let setup = worlds.setup(0, 0).map_err(value_error)?;
        let game = Wumpus::new(&setup);
        let symbolic = is_symbolic.then(|| Observation::new(game.view().journal, worlds.extent()));
        Ok(Self { worlds: Arc::new(worlds.clone()), symbolic, setup, game })
    }

    /// `observation` is `symbolic`, `fully-observed`, `percepts` or `pixels`.
    pub(super) fn layout(&self, observation: &str, max_steps: usize) -> PyResult<Layout> {
        let rules = self.setup.rules();
        let names = rules.actions().iter().map(ToString::to_string).collect();
        let mut highs = Observation::highs(self.worlds.max_counts());
        if observation == "fully-observed" {
            highs.extend([1; SECRET_PLANES]);
        }
        let planes = Layout::planes(self.worlds.extent(), highs, names, max_steps);
        match observation {
            "pixels" => {
                let mut layout = planes.with_pixels(CELL_PIXELS)?;
                layout.shape[0] += LAMP_ROWS;
                layout.bottom_aligned = rules.is_drawn_upwards();
                Ok(layout)
            }
            "percepts" => {
                Ok(Layout { shape: vec![Percepts::all().iter().count()], highs: vec![1], ..planes })
            }
            _ => Ok(planes),
        }
    }
}

impl Episode for WumpusEpisode {
    fn restart(&mut self, seed: u64, index: u64) -> Result<(), String> {
        self.setup = self.worlds.setup(seed, index)?;
        self.game.restart(&self.setup);
        if let Some(symbolic) = &mut self.symbolic {
            symbolic.redraw(self.game.view().journal);
        }
        Ok(())
    }

    fn starting_from(&self, file: &[u8]) -> PyResult<Box<dyn Episode>> {
        let rules = self.setup.rules();
        let scoring = (rules != Rules::Mine).then(|| self.setup.scoring().into());
        let worlds = Worlds::given(file, Some(rules.into()), scoring)?;
        check_fit("world", worlds.extent(), self.worlds.extent())?;
        let counts = worlds.max_counts();
        let max = self.worlds.max_counts();
        if counts.wumpuses > max.wumpuses.max(1) || counts.gold > max.gold.max(1) {
            return Err(value_error(
                "this world has more Wumpuses or gold than the environment was made for",
            ));
        }
        Ok(Box::new(Self { worlds: Arc::new(worlds), ..self.clone() }))
    }

    fn step(&mut self, choice: u8) -> Step {
        let before = self.game.view().score;
        self.game.play(self.setup.rules().actions()[usize::from(choice)], drop).ok();
        if let Some(symbolic) = &mut self.symbolic {
            symbolic.update(self.game.view().journal);
        }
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
        if let Some(symbolic) = &self.symbolic {
            let (known, secrets) = out.split_at_mut(symbolic.planes().len());
            known.copy_from_slice(symbolic.planes());
            if !secrets.is_empty() {
                symbolic.draw_secrets(self.game.hidden_world(), secrets);
            }
            return;
        }
        let percepts = self.game.view().journal.percepts();
        for (bit, entry) in out.iter_mut().enumerate() {
            *entry = (percepts.bits() >> bit) & 1;
        }
    }

    fn lamps(&self) -> Option<[bool; 4]> {
        let journal = self.game.view().journal;
        let senses = |percept| journal.percepts().contains(percept);
        Some([senses(Percepts::BUMP), senses(Percepts::SCREAM), journal.arrows() > 0, journal.gold() > 0])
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
