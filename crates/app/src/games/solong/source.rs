//! Which level is played, what it counts towards, and how a record remembers that.

use masmorra_core::notes::SEED;
use masmorra_core::{Game, Note, Record, Size};
use masmorra_scene::Region;
use masmorra_solong::{Level, Outcome, SoLong, campaign, endless};

use super::file_name::{file_name, tail};
use super::label::MapLabel;
use super::region;
use super::settings::{TIME, Time};
use crate::shell::{
    AnyPlaythrough, BestCategory, Ending, Extras, Kind, Playthrough, Ranking, Secret, Settings, Share,
    Source, Texts,
};

const LEVEL_NOTE: Note<usize> = Note::new("level");
const DEPTH_NOTE: Note<u64> = Note::new("depth");
const TIME_NOTE: Note<Time> = Note::new("time");
const SOLVER_NOTE: Note<String> = Note::new("solver");
/// No run gets this deep, and counting on from it cannot overflow.
const MAX_DEPTH: u64 = u32::MAX as u64;
/// No daily level and no level of a run is larger.
const MAX_SECRET_CELLS: usize = 128 * 128;
/// A wider name would not fit beside the status.
const MAX_MAP_NAME_WIDTH: usize = 22;

#[derive(Clone)]
pub(crate) enum LevelSource {
    /// The campaign's level at this index.
    Campaign(usize),
    /// The level of a seed's run that comes after `depth` others.
    Endless {
        seed: u64,
        depth: u64,
    },
    Map(MapLabel),
}

/// How a level is played.
#[derive(Clone, Copy, Default)]
pub(crate) struct PlayMode {
    pub(super) time: Time,
    /// Whether the actions are the solver's best route.
    pub(super) by_solver: bool,
}

impl PlayMode {
    pub(super) fn by_hand(time: Time) -> Self {
        Self { time, by_solver: false }
    }
}

/// An index past the campaign's end gives its last level.
pub(super) fn campaign_level(index: usize, time: Time) -> Playthrough<SoLong> {
    let mut chapters = campaign();
    let index = index.min(chapters.len() - 1);
    Playthrough::own(LevelSource::Campaign(index), chapters.swap_remove(index).level)
        .with_extras(PlayMode::by_hand(time))
}

pub(super) fn new_run(seed: u64, time: Time) -> Playthrough<SoLong> {
    Playthrough::own(LevelSource::Endless { seed, depth: 0 }, endless(seed, 0))
        .with_extras(PlayMode::by_hand(time))
}

pub(super) fn own_map(level: Level, label: MapLabel, time: Time) -> Playthrough<SoLong> {
    Playthrough::own(LevelSource::Map(label), level).with_extras(PlayMode::by_hand(time))
}

/// The level that follows a win, if any does.
pub(super) fn next_level(won: &Playthrough<SoLong>) -> Option<Playthrough<SoLong>> {
    match won.source().next()? {
        LevelSource::Campaign(index) => Some(campaign_level(index, won.extras().time)),
        next @ LevelSource::Endless { seed, depth } => Some(won.next_in_run(next, endless(seed, depth))),
        LevelSource::Map(_) => None,
    }
}

/// The fewest moves in the campaign's level at this index.
pub(super) fn level_category(index: usize) -> BestCategory<SoLong> {
    BestCategory {
        name: format!("level-{:02}", index + 1),
        ranking: Ranking::Fewest,
        score: |game| game.view().moves as i64,
    }
}

/// The most levels in one run.
pub(super) fn endless_category() -> BestCategory<SoLong> {
    let levels_won = |game: &Playthrough<SoLong>| match *game.source() {
        LevelSource::Endless { depth, .. } => depth as i64 + 1,
        _ => 0,
    };
    BestCategory { name: "endless".to_owned(), ranking: Ranking::Most, score: levels_won }
}

/// The way through a level, which matters if it is a day's or a run's.
pub(super) fn route_secret(level: &Level) -> Option<Secret> {
    (level.size().area() <= MAX_SECRET_CELLS).then(|| Secret::new(SoLong::NAME, &level.to_ber()))
}

pub(super) fn level_name(index: usize, texts: &Texts) -> String {
    say!(texts, &format!("level-{}-name", index + 1))
}

pub(super) fn level_lesson(index: usize, texts: &Texts) -> String {
    say!(texts, &format!("level-{}-lesson", index + 1))
}

impl MapLabel {
    /// A link to the level, and this text as its `.ber` file.
    pub(super) fn share(&self, level: &Level, file_text: String) -> Share {
        let game = Playthrough::<SoLong>::trial(LevelSource::Map(self.clone()), level.clone());
        game.share().with_file(file_name(&self.name), file_text)
    }
}

impl LevelSource {
    pub(super) fn next(&self) -> Option<Self> {
        match *self {
            Self::Campaign(index) => (index + 1 < campaign().len()).then_some(Self::Campaign(index + 1)),
            Self::Endless { seed, depth } => Some(Self::Endless { seed, depth: depth + 1 }),
            Self::Map(_) => None,
        }
    }

    pub(super) fn region(&self, level: &Level) -> Region {
        match *self {
            Self::Campaign(index) => region::of_campaign(index),
            Self::Endless { depth, .. } => region::of_endless(depth),
            Self::Map(_) => region::of_map(level),
        }
    }

    /// Whether a win here ends the journey.
    pub(super) fn is_last_of_campaign(&self) -> bool {
        matches!(self, Self::Campaign(_)) && self.next().is_none()
    }

    pub(super) fn title(&self, texts: &Texts) -> String {
        match *self {
            Self::Campaign(index) => format!("{}. {}", index + 1, level_name(index, texts)),
            Self::Endless { depth, .. } => say!(texts, "solong-endless-title", level = depth + 1),
            Self::Map(ref label) if label.name.is_empty() => say!(texts, "solong"),
            Self::Map(ref label) => tail(&label.name, MAX_MAP_NAME_WIDTH),
        }
    }
}

impl Source<SoLong> for LevelSource {
    type Extras = PlayMode;

    fn read(record: &Record<SoLong>) -> Self {
        // A level's number earns a medal, so the map must bear it out.
        if let Some(number @ 1..) = record.notes.get(LEVEL_NOTE)
            && campaign().get(number - 1).is_some_and(|chapter| chapter.level == record.setup)
        {
            return Self::Campaign(number - 1);
        }
        match (record.notes.get(SEED), record.notes.get(DEPTH_NOTE)) {
            (Some(seed), Some(depth @ ..=MAX_DEPTH)) => Self::Endless { seed, depth },
            _ => Self::Map(MapLabel::read(record)),
        }
    }

    fn write(&self, record: &mut Record<SoLong>) {
        match *self {
            Self::Campaign(index) => record.notes.set(LEVEL_NOTE, Some(index + 1)),
            Self::Endless { seed, depth } => {
                record.notes.set(SEED, seed);
                record.notes.set(DEPTH_NOTE, depth);
            }
            Self::Map(ref label) => label.write(&mut record.notes),
        }
    }

    fn kind(&self) -> Kind {
        match *self {
            Self::Campaign(_) | Self::Map(_) => Kind::Level,
            Self::Endless { depth, .. } => Kind::Run { won: depth },
        }
    }

    fn name(&self, level: &Level, texts: &Texts) -> String {
        match self {
            Self::Map(label) if label.name.is_empty() => {
                say!(texts, "solong-map-name", size = level.size().to_string())
            }
            _ => self.title(texts),
        }
    }

    fn summary(game: &Playthrough<SoLong>, texts: &Texts) -> String {
        say!(texts, "solong-summary", moves = game.view().moves)
    }

    fn category(&self) -> Option<BestCategory<SoLong>> {
        match *self {
            Self::Campaign(index) => Some(level_category(index)),
            Self::Endless { .. } => Some(endless_category()),
            Self::Map(_) => None,
        }
    }

    /// The campaign's levels are there to be learned.
    fn secret(&self, level: &Level) -> Option<Secret> {
        if matches!(self, Self::Campaign(_)) { None } else { route_secret(level) }
    }

    /// A map that happens to be one of the campaign's is no try at that level, and a copy keeps its own name.
    fn is_same_game(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Map(label), Self::Map(other_label)) => label == other_label,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    fn ending(outcome: Outcome) -> Ending {
        match outcome {
            Outcome::Won => Ending::Won,
            Outcome::Dead => Ending::Lost,
        }
    }

    fn size(level: &Level) -> Size {
        level.size()
    }
}

impl Extras<SoLong> for PlayMode {
    fn read(record: &Record<SoLong>) -> Self {
        Self {
            time: record.notes.get(TIME_NOTE).unwrap_or_default(),
            by_solver: record.notes.get(SOLVER_NOTE).is_some(),
        }
    }

    fn write(&self, record: &mut Record<SoLong>) {
        record.notes.set(TIME_NOTE, (self.time == Time::TurnBased).then_some(self.time));
        record.notes.set(SOLVER_NOTE, self.by_solver.then(|| "masmorra".to_owned()));
    }

    fn adopt(&mut self, settings: &Settings) {
        self.time = settings.get(&TIME);
    }

    fn is_by_program(&self) -> bool {
        self.by_solver
    }

    fn for_retry(&self) -> Self {
        Self::by_hand(self.time)
    }
}
