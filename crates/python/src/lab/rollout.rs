//! Trying a list of Wumpus actions on a copy of a game.

use masmorra_core::{Game, Size};
use masmorra_wumpus::{Action, Rules, Wumpus};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::value_error;

/// The fields of Python's `Rollout`: the score, the outcome, the actions played, the gold carried, the
/// explorer's cell and the number of cells visited.
pub(super) type Rollout = (i64, String, usize, usize, (i32, i32), usize);

/// Actions after the game's end are not read.
pub(super) fn play(mut game: Wumpus, actions: &Bound<PyAny>) -> PyResult<Rollout> {
    let rules = game.view().journal.rules();
    let mut items = actions.try_iter()?;
    let mut played = 0;
    while !game.status().is_over()
        && let Some(item) = items.next()
    {
        played += 1;
        let action = parse(&item?, rules, played)?;
        game.play(action, drop)
            .map_err(|refusal| value_error(format!("action {played}: {action} is not allowed: {refusal}")))?;
    }

    let view = game.view();
    let journal = view.journal;
    let outcome = game.status().outcome().map_or("playing".to_owned(), |outcome| outcome.to_string());
    let explored = Size::new(journal.farthest().x + 1, journal.farthest().y + 1);
    let visited = explored.cells().filter(|&pos| journal.sensed(pos).is_some()).count();
    Ok((view.score, outcome, played, journal.gold(), (journal.at().x, journal.at().y), visited))
}

/// An action's name or its number. `place` is for the message.
fn parse(item: &Bound<PyAny>, rules: Rules, place: usize) -> PyResult<Action> {
    if item.is_instance_of::<PyString>() {
        let name: String = item.extract()?;
        return name.parse().map_err(|unknown| value_error(format!("action {place}: {unknown}")));
    }
    let Ok(number) = item.extract::<i64>() else {
        return Err(PyTypeError::new_err(format!(
            "action {place}: an action is a name or a number, not {item:?}"
        )));
    };
    let actions = rules.actions();
    let action = usize::try_from(number).ok().and_then(|number| actions.get(number));
    action.copied().ok_or_else(|| {
        value_error(format!(
            "action {place}: the {rules} rules number theirs from 0 to {}, not {number}",
            actions.len() - 1
        ))
    })
}
