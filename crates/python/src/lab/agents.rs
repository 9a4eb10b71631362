//! The built-in Wumpus agents.

use std::sync::Mutex;

use masmorra_core::{Game, Session, Size};
use masmorra_wumpus::{AgentKind, Briefing, Rules, Scoring, Setup, Wumpus};
use pyo3::prelude::*;

use crate::interrupt::interruptibly;
use crate::value_error;

pub(super) fn parse(name: &str) -> PyResult<AgentKind> {
    name.parse().map_err(|cause| {
        let names: Vec<&str> = AgentKind::ALL.iter().map(|kind| kind.name()).collect();
        value_error(format!("{cause}; there are {}", names.join(", ")))
    })
}

/// Lets an agent play a game from its start to its end.
pub(super) fn play(py: Python, session: &mut Session<Wumpus>, kind: AgentKind, seed: u64) -> PyResult<()> {
    if session.cursor() > 0 {
        return Err(value_error("a built-in agent plays a game from its start"));
    }
    prepare(py, kind, &session.record().setup)?;
    session.set_note("agent", kind.name());
    let mut agent = kind.start(seed);
    // A mine that was made for a person never times out, and some agents never give up.
    let max_actions = (8 * session.record().setup.world().size().area()).max(2000);
    while !session.game().status().is_over() && session.cursor() < max_actions {
        let action = agent.act(session.game().view().journal);
        session.play(action, drop).map_err(value_error)?;
        py.check_signals()?;
    }
    Ok(())
}

/// Does an agent's long preparation where Ctrl-C can end the wait. Only the first time needs a thread.
fn prepare(py: Python, kind: AgentKind, setup: &Setup) -> PyResult<()> {
    static PREPARED: Mutex<Vec<(Briefing, Scoring)>> = Mutex::new(Vec::new());
    let (briefing, scoring) = (setup.briefing(), setup.scoring());
    let prepared = || PREPARED.lock().expect("nothing panics while it is locked");
    if kind == AgentKind::Optimal && !prepared().contains(&(briefing, scoring)) {
        interruptibly(py, move |_| kind.prepare_with(briefing, scoring))?.map_err(value_error)?;
        prepared().push((briefing, scoring));
    }
    Ok(())
}

#[pyfunction]
pub(crate) fn optimal_score(py: Python, width: i32, height: i32) -> PyResult<f64> {
    let size = Size::new(width, height);
    Rules::Classic.check_size(size).map_err(value_error)?;
    let score = interruptibly(py, move |_| masmorra_wumpus::optimal_score(Briefing::Classic { size }))?;
    score.map_err(value_error)
}
