//! Which level is played, what follows it, and how a record remembers that.

use masmorra_core::{Game, Session};
use masmorra_solong::{Chapter, Level, Outcome, SoLong, campaign, endless};

use crate::library::Contest;
use crate::stage::noted;
use crate::texts::Texts;

const LEVEL_NOTE: &str = "level";
const SEED_NOTE: &str = "seed";
const DEPTH_NOTE: &str = "depth";

/// Which so_long levels to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Levels {
    /// The campaign, from the level at this index.
    Campaign(usize),
    /// Generated levels, ever harder, until the hero is hit.
    Endless {
        /// Fixes the whole run.
        seed: u64,
        /// How many levels of it lie behind.
        depth: u64,
    },
    /// One map.
    Map(Level),
    /// One map as the 42 assignment has it: one try, no undo, and any key leaves the ending.
    Assignment(Level),
}

impl Levels {
    /// Where a recorded game belongs. A note that the map doesn't bear out counts for nothing.
    pub(crate) fn of(session: &Session<SoLong>) -> Self {
        let level = &session.record().setup;
        let chapter =
            noted(session, LEVEL_NOTE).and_then(|number: usize| number.checked_sub(1)).map(Self::Campaign);
        let run = noted(session, SEED_NOTE)
            .zip(endless_depth(session))
            .map(|(seed, depth)| Self::Endless { seed, depth });
        chapter.or(run).filter(|levels| levels.level() == *level).unwrap_or_else(|| Self::Map(level.clone()))
    }

    /// The game before its first action.
    pub(crate) fn session(&self) -> Session<SoLong> {
        let mut session = Session::new(self.level());
        match *self {
            Self::Campaign(index) => session.set_note(LEVEL_NOTE, &(index + 1).to_string()),
            Self::Endless { seed, depth } => {
                session.set_note(SEED_NOTE, &seed.to_string());
                session.set_note(DEPTH_NOTE, &depth.to_string());
            }
            Self::Map(_) | Self::Assignment(_) => {}
        }
        session
    }

    pub(super) fn next(&self) -> Option<Self> {
        match *self {
            Self::Campaign(index) => (index + 1 < campaign().len()).then_some(Self::Campaign(index + 1)),
            Self::Endless { seed, depth } => Some(Self::Endless { seed, depth: depth + 1 }),
            Self::Map(_) | Self::Assignment(_) => None,
        }
    }

    pub(super) fn contest(&self) -> Option<Contest> {
        match *self {
            Self::Campaign(index) => Some(Contest::Level(index)),
            Self::Endless { .. } => Some(Contest::Endless),
            Self::Map(_) | Self::Assignment(_) => None,
        }
    }

    pub(super) fn chapter(&self) -> Option<Chapter> {
        if let Self::Campaign(index) = *self { campaign().into_iter().nth(index) } else { None }
    }

    pub(super) fn title(&self, texts: &Texts) -> String {
        match *self {
            Self::Campaign(index) => format!("{}. {}", index + 1, level_name(index, texts)),
            Self::Endless { depth, .. } => say!(texts, "solong-endless-title", level = depth + 1),
            Self::Map(_) | Self::Assignment(_) => say!(texts, "solong"),
        }
    }

    /// The same, with an index past the campaign's end brought back to its last level.
    pub(super) fn clamped(self) -> Self {
        if let Self::Campaign(index) = self { Self::Campaign(index.min(campaign().len() - 1)) } else { self }
    }

    fn level(&self) -> Level {
        match self {
            Self::Campaign(index) => {
                let mut chapters = campaign();
                chapters.swap_remove((*index).min(chapters.len() - 1)).level
            }
            &Self::Endless { seed, depth } => endless(seed, depth),
            Self::Map(level) | Self::Assignment(level) => level.clone(),
        }
    }
}

pub(crate) fn endless_depth(session: &Session<SoLong>) -> Option<u64> {
    noted(session, DEPTH_NOTE).map(|depth: u32| depth.into())
}

/// Whether the game is a level that was won in an endless run.
pub(crate) fn run_goes_on(session: &Session<SoLong>) -> bool {
    endless_depth(session).is_some() && session.game().status().outcome() == Some(Outcome::Won)
}

pub(crate) fn game_name(session: &Session<SoLong>, texts: &Texts) -> String {
    match Levels::of(session).clamped() {
        Levels::Map(level) => say!(texts, "solong-map-name", size = level.size().to_string()),
        levels => levels.title(texts),
    }
}

pub(crate) fn level_name(index: usize, texts: &Texts) -> String {
    say!(texts, &format!("level-{}-name", index + 1))
}

pub(crate) fn level_lesson(index: usize, texts: &Texts) -> String {
    say!(texts, &format!("level-{}-lesson", index + 1))
}
