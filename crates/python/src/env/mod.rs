//! Environments. A single one is a batch of one, so the two cannot disagree.

mod batch;
mod ghosts;
mod layout;
mod pixels;
mod self_play;
mod slot;
mod solong;
mod task;
mod wumpus;

use masmorra_app::Recording;
use pyo3::PyResult;

pub(crate) use self::batch::Batch;
pub(crate) use self::self_play::SelfPlay;
pub(crate) use self::task::Task;

/// A game as a learner meets it, which can be started again and again. A *choice* is an action's number.
trait Episode: Send + Sync {
    /// Starts game number `index` of a seed.
    fn restart(&mut self, seed: u64, index: u64) -> Result<(), String>;

    /// An episode in the same spaces that always starts from this world, map or position.
    fn starting_from(&self, file: &[u8]) -> PyResult<Box<dyn Episode>>;

    /// Why the action with this number must not be tried now, if there is a reason.
    fn refusal(&self, _choice: u8) -> Option<String> {
        None
    }

    /// The episode must not have ended, and `choice` must be the number of an action.
    fn step(&mut self, choice: u8) -> Step;

    /// Writes the symbolic observation over zeros.
    fn observe(&self, out: &mut [u8]);

    /// What a picture of the board leaves out, to be shown as lamps below it.
    fn lamps(&self) -> Option<[bool; 4]> {
        None
    }

    /// Sets the entry of each legal action to 1.
    fn mask(&self, out: &mut [i8]) {
        out.fill(1);
    }

    /// The game so far, given the choices that were made in it.
    fn recording(&self, choices: &[u8]) -> Recording;

    fn duplicate(&self) -> Box<dyn Episode>;
}

/// What one step brought, in Gymnasium's terms.
#[derive(Clone, Copy, Default)]
struct Step {
    reward: f64,
    terminated: bool,
    truncated: bool,
    won: bool,
}
