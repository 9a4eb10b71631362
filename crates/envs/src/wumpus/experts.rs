//! The best action and the exact values, for any number of threads.

use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use masmorra_wumpus::{Briefing, Expert, Journal, SolveError, Solver};

use crate::{Error, Stop, lock};

/// How long a thread that waits for another's solution sleeps before it looks again.
const PAUSE: Duration = Duration::from_millis(5);

/// Lends each thread an [`Expert`] of its own, which keeps what it has worked out from call to call.
pub(super) struct Experts {
    solver: Arc<Mutex<Solver>>,
    idle: Mutex<Vec<Specialist>>,
}

/// An expert for the games of one briefing.
struct Specialist {
    briefing: Briefing,
    expert: Expert,
    /// Why those games have no exact solution, if they have none.
    unsolved: Option<SolveError>,
}

impl Experts {
    pub(super) fn new(solver: Arc<Mutex<Solver>>) -> Self {
        Self { solver, idle: Mutex::default() }
    }

    /// The number of the best action.
    pub(super) fn action(&self, journal: &Journal, stop: Stop) -> Result<u8, Error> {
        let action =
            self.consult(journal.briefing(), stop, |specialist| Ok(specialist.expert.action(journal)))?;
        let number = journal.rules().actions().iter().position(|&each| each == action);
        Ok(number.expect("the expert plays by the rules") as u8)
    }

    pub(super) fn action_values(
        &self,
        journal: &Journal,
        values: &mut [f64],
        stop: Stop,
    ) -> Result<(), Error> {
        self.consult(journal.briefing(), stop, |specialist| {
            let Some(exact) = specialist.expert.action_values(journal) else {
                let cause = specialist.unsolved.unwrap_or(SolveError::Percepts);
                return Err(Error::Invalid(format!("these mines have no exact values: {cause}")));
            };
            values.copy_from_slice(exact);
            Ok(())
        })
    }

    fn consult<T>(
        &self,
        briefing: Briefing,
        stop: Stop,
        ask: impl FnOnce(&mut Specialist) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut specialist = match self.take_idle(briefing) {
            Some(specialist) => specialist,
            None => self.new_specialist(briefing, stop)?,
        };
        let answer = ask(&mut specialist);
        lock(&self.idle).push(specialist);
        answer
    }

    fn take_idle(&self, briefing: Briefing) -> Option<Specialist> {
        let mut idle = lock(&self.idle);
        let place = idle.iter().rposition(|specialist| specialist.briefing == briefing)?;
        Some(idle.swap_remove(place))
    }

    fn new_specialist(&self, briefing: Briefing, stop: Stop) -> Result<Specialist, Error> {
        let mut solver = self.wait_for_solver(stop)?;
        match solver.solve(briefing, stop).err() {
            Some(SolveError::Stopped) => Err(Error::Stopped),
            unsolved => Ok(Specialist { briefing, expert: Expert::new(solver.clone()), unsolved }),
        }
    }

    /// Another thread may hold it for seconds, and meanwhile this one must be able to stop.
    fn wait_for_solver(&self, stop: Stop) -> Result<MutexGuard<'_, Solver>, Error> {
        loop {
            match self.solver.try_lock() {
                Ok(solver) => return Ok(solver),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE),
            }
            Error::check(stop)?;
        }
    }
}
