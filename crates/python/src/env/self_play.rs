//! Many games of 18 Ghosts, in which the caller acts for both players.

use masmorra_core::{Game, Rng, Session};
use masmorra_ghosts::{Ghosts, Outcome, Setup};
use numpy::{PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::encoding::ghosts::{
    ACTIONS, ActionSet, OBSERVATION_SHAPE, action, legal_set, observe, variant, write_mask,
};
use crate::lab::State;
use crate::value_error;

/// The observations, the action masks, and who acts.
type Views<'py> = (Bound<'py, PyArray4<u8>>, Bound<'py, PyArray2<i8>>, Bound<'py, PyArray1<i8>>);
/// Each player's reward, and whether the game ended.
type Results<'py> = (Bound<'py, PyArray2<f32>>, Bound<'py, PyArray1<bool>>);

#[pyclass(module = "masmorra._native")]
pub(crate) struct SelfPlay {
    setup: Setup,
    games: Vec<RunningGame>,
}

struct RunningGame {
    game: Ghosts,
    legal: ActionSet,
    /// The numbers of its actions so far.
    choices: Vec<u8>,
}

impl RunningGame {
    fn new(setup: &Setup) -> Self {
        let game = Ghosts::new(setup);
        Self { legal: legal_set(&game), game, choices: Vec::new() }
    }

    fn is_legal(&self, choice: i64) -> bool {
        (0..ACTIONS.len() as i64).contains(&choice) && self.legal >> choice & 1 == 1
    }

    /// Plays a legal action. If that ends the game, it returns the outcome and begins another.
    fn step(&mut self, choice: u8, setup: &Setup) -> Option<Outcome> {
        self.game.play(ACTIONS[usize::from(choice)], drop).expect("the action was checked");
        self.choices.push(choice);
        let outcome = self.game.status().outcome();
        if outcome.is_some() {
            self.game = Ghosts::new(setup);
            self.choices.clear();
        }
        self.legal = legal_set(&self.game);
        outcome
    }
}

#[pymethods]
impl SelfPlay {
    /// Each game goes on from its actions' numbers.
    #[new]
    fn new(histories: Vec<Vec<u8>>, quick: bool) -> PyResult<Self> {
        let setup = Setup { variant: variant(quick), ..Setup::default() };
        let mut games = Vec::with_capacity(histories.len());
        for history in histories {
            let mut game = RunningGame::new(&setup);
            for choice in history {
                if !game.is_legal(choice.into()) {
                    return Err(value_error("a stored game has an action that is not allowed"));
                }
                game.step(choice, &setup);
            }
            games.push(game);
        }
        Ok(Self { setup, games })
    }

    fn histories(&self) -> Vec<Vec<u8>> {
        self.games.iter().map(|game| game.choices.clone()).collect()
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Views<'py>> {
        let count = self.games.len();
        let [planes, height, width] = OBSERVATION_SHAPE;
        let observations = PyArray4::zeros(py, [count, planes, height, width], false);
        let masks = PyArray2::zeros(py, [count, ACTIONS.len()], false);
        let mut all_planes = observations.readwrite();
        let mut all_masks = masks.readwrite();
        let each_planes = all_planes.as_slice_mut()?.chunks_exact_mut(planes * height * width);
        let each_mask = all_masks.as_slice_mut()?.chunks_exact_mut(ACTIONS.len());

        let mut movers = Vec::with_capacity(count);
        py.detach(|| {
            for ((running, planes), mask) in self.games.iter().zip(each_planes).zip(each_mask) {
                let mover = running.game.view().position.mover();
                observe(&running.game, mover, planes);
                write_mask(running.legal, mask);
                movers.push(mover as i8);
            }
        });
        Ok((observations, masks, PyArray1::from_vec(py, movers)))
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: PyReadonlyArray1<i64>) -> PyResult<Results<'py>> {
        let choices = actions.to_vec()?;
        // All are checked first, so that a refused call changes nothing.
        self.check(&choices)?;
        let mut rewards = vec![0.0; 2 * choices.len()];
        let mut terminated = vec![false; choices.len()];
        py.detach(|| {
            for (index, (game, choice)) in self.games.iter_mut().zip(choices).enumerate() {
                let outcome = game.step(choice as u8, &self.setup);
                terminated[index] = outcome.is_some();
                if let Some(Outcome::Won(winner)) = outcome {
                    rewards[2 * index + winner as usize] = 1.0;
                    rewards[2 * index + winner.other() as usize] = -1.0;
                }
            }
        });
        let rewards = PyArray1::from_vec(py, rewards).reshape([terminated.len(), 2])?;
        Ok((rewards, PyArray1::from_vec(py, terminated)))
    }

    fn random_actions<'py>(&self, py: Python<'py>, seed: u64) -> Bound<'py, PyArray1<i64>> {
        let mut rng = Rng::new(seed);
        let draw = |game: &RunningGame| {
            let mut legal = game.legal;
            for _ in 0..rng.index(legal.count_ones() as usize) {
                legal &= legal - 1;
            }
            i64::from(legal.trailing_zeros())
        };
        PyArray1::from_iter(py, self.games.iter().map(draw))
    }

    fn state(&self, index: usize) -> PyResult<State> {
        let game = self.games.get(index).ok_or_else(|| value_error("there is no such game"))?;
        let mut session = Session::<Ghosts>::new(self.setup);
        for &choice in &game.choices {
            session.play(ACTIONS[usize::from(choice)], drop).map_err(value_error)?;
        }
        Ok(masmorra_app::Recording::from(session).into())
    }
}

impl SelfPlay {
    fn check(&self, choices: &[i64]) -> PyResult<()> {
        if choices.len() != self.games.len() {
            return Err(value_error(format!(
                "there are {} games, but {} actions",
                self.games.len(),
                choices.len()
            )));
        }
        for (index, (running, &choice)) in self.games.iter().zip(choices).enumerate() {
            if running.is_legal(choice) {
                continue;
            }
            let cause = match action(choice) {
                Ok(action) => {
                    let refusal = running.game.clone().play(action, drop).expect_err("it is not legal");
                    format!("{action} is not allowed: {refusal}")
                }
                Err(cause) => cause,
            };
            return Err(value_error(format!("game {index}: {cause}")));
        }
        Ok(())
    }
}
