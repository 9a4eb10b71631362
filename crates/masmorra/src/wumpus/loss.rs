//! Why a game was lost, and a mistake as the commands print it.

use std::fmt;

use masmorra_app::Texts;
use masmorra_app::wumpus::mistake_sentence;
use masmorra_core::notes::FAULT;
use masmorra_core::text::printable;
use masmorra_core::{Game, Session};
use masmorra_scene::Language;
use masmorra_wumpus::{Action, CellName, Contents, Mistake, MistakeKind, Outcome, Review, Wumpus};
use serde::Serialize;

/// Why a game did not end with the gold brought out.
#[derive(Serialize)]
pub(super) struct Loss {
    /// `pit`, `wumpus`, `timeout`, `no-gold` or `fault`.
    cause: &'static str,
    why: String,
    /// The mistake that led there, if the percepts spoke against it.
    mistake: Option<MistakeSummary>,
}

/// A mistake with what could have been known. Displays as a line.
#[derive(Serialize)]
pub(super) struct MistakeSummary {
    action: usize,
    kind: String,
    message: String,
    cell: String,
    #[serde(skip)]
    played: Action,
}

impl Loss {
    /// `None` for a game that was won, or is still being played.
    pub(super) fn of(session: &Session<Wumpus>) -> Option<Self> {
        let game = session.game();
        let Some(outcome) = game.status().outcome() else {
            let fault = session.record().notes.get(FAULT)?;
            let why = format!("a fault of the agent: {}", printable(&fault));
            return Some(Self { cause: "fault", why, mistake: None });
        };
        let at = game.view().journal.at();
        let cell = CellName(at);
        let (cause, why) = match outcome {
            Outcome::Won => return None,
            Outcome::Dead if game.hidden_world().at(at).contains(Contents::WUMPUS) => {
                ("wumpus", format!("eaten by the Wumpus in {cell}"))
            }
            Outcome::Dead => ("pit", format!("fell into a pit in {cell}")),
            Outcome::Timeout => ("timeout", format!("the actions ran out in {cell}")),
            Outcome::Left => ("no-gold", "climbed out with no gold".to_owned()),
        };
        let texts = Texts::with(Language::English, ["", ""]);
        let mistake = decisive_mistake(session, outcome)
            .map(|mistake| MistakeSummary::new(&mistake, &session.record().actions, &texts));
        Some(Self { cause, why, mistake })
    }
}

/// For a death it is the last step. Otherwise it is gold that was left lying, or else an early climb.
fn decisive_mistake(session: &Session<Wumpus>, outcome: Outcome) -> Option<Mistake> {
    let record = session.record();
    let review = Review::of(&record.setup, &record.actions).ok()?;
    let last_of = |kind| review.mistakes().iter().rfind(|mistake| mistake.kind == kind).copied();
    if outcome == Outcome::Dead {
        let steps = [MistakeKind::Fatal, MistakeKind::NeedlessRisk];
        return steps.into_iter().filter_map(last_of).find(|mistake| mistake.action == record.actions.len());
    }
    if session.game().view().journal.gold() > 0 {
        return None;
    }
    last_of(MistakeKind::IgnoredGold).or_else(|| last_of(MistakeKind::LeftEarly))
}

impl MistakeSummary {
    /// `actions` are those of the mistake's game.
    pub(super) fn new(mistake: &Mistake, actions: &[Action], texts: &Texts) -> Self {
        Self {
            action: mistake.action,
            kind: mistake.kind.to_string(),
            message: mistake_sentence(mistake, texts),
            cell: CellName(mistake.cell).to_string(),
            played: actions[mistake.action - 1],
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "why: {}", self.why)?;
        match &self.mistake {
            Some(mistake) => write!(f, "\nmistake: {mistake}"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for MistakeSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "action {} ({}), {}: {}", self.action, self.played, self.kind, self.message)
    }
}
