//! How the screens name and describe agents.

use masmorra_scene::Entry;
use masmorra_wumpus::AgentKind;

use crate::shell::Texts;

/// The agents that the lists offer, from the simplest.
pub(super) const LISTED: [AgentKind; 3] = [AgentKind::Reactive, AgentKind::Logic, AgentKind::Planner];
/// A longer name from a record would not fit in the title.
const MAX_NAME_LENGTH: usize = 13;

/// The name that a record gives an agent, in the player's language.
pub(super) fn shown_name(name: &str, texts: &Texts) -> String {
    match name.parse::<AgentKind>() {
        Ok(kind) => say!(texts, &format!("agent-{kind}")),
        Err(_) => name.chars().take(MAX_NAME_LENGTH).collect(),
    }
}

/// One of the [`LISTED`] agents, for a list.
pub(super) fn entry(kind: AgentKind, texts: &Texts) -> Entry {
    let value = say!(texts, &format!("agent-{kind}-habit"));
    Entry { label: shown_name(kind.into(), texts), value, ..Entry::default() }
}

/// A sentence about one of the [`LISTED`] agents.
pub(super) fn about(kind: AgentKind, texts: &Texts) -> String {
    say!(texts, &format!("agent-{kind}-about"))
}
