//! Which lists there are, and what is on them.

use masmorra_ghosts::Variant;
use masmorra_wumpus::{AgentKind, Guarantee};

use super::Contents;
use crate::Language;
use crate::library::Settings;
use crate::title::Title;
use crate::wumpus::{Difficulty, Preset};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    Top,
    Game(Title),
    Recent(Title),
    Campaign,
    Maps,
    Agents,
    Settings,
}

/// A number is an index into the menu's contents.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Open(List),
    Back,
    Quit,
    Change(Setting),
    Continue(usize),
    Saved(usize),
    Level(usize),
    Endless,
    Editor,
    Map(usize),
    Tutorial,
    Castle(Variant),
    NewMine,
    FixedMine,
    Watch(AgentKind),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Language,
    Sound,
    Animation,
    Time,
    Size,
    Difficulty,
    Guessing,
}

impl List {
    pub(super) fn entries(self, contents: &Contents) -> Vec<Entry> {
        use Entry::*;
        let mut entries = match self {
            Self::Top => {
                let games = Title::ALL.map(|title| Open(Self::Game(title)));
                [&games[..], &[Open(Self::Settings)]].concat()
            }
            Self::Game(Title::SoLong) => {
                let maps = (!contents.maps.is_empty()).then_some(Open(Self::Maps));
                [Open(Self::Campaign), Endless, Change(Setting::Time), Editor]
                    .into_iter()
                    .chain(maps)
                    .collect()
            }
            Self::Game(Title::Ghosts) => vec![Tutorial, Castle(Variant::Standard), Castle(Variant::Quick)],
            Self::Game(Title::Wumpus) => {
                let choices = [Setting::Size, Setting::Difficulty, Setting::Guessing].map(Change);
                [&[NewMine][..], &choices, &[FixedMine, Open(Self::Agents)]].concat()
            }
            Self::Recent(title) => contents.games_of(Some(title)).map(Saved).collect(),
            Self::Campaign => (0..contents.campaign.len()).map(Level).collect(),
            Self::Maps => (0..contents.maps.len()).map(Map).collect(),
            Self::Agents => [AgentKind::Reactive, AgentKind::Logic, AgentKind::Planner].map(Watch).into(),
            Self::Settings => {
                [Setting::Language, Setting::Sound, Setting::Animation, Setting::Time].map(Change).into()
            }
        };
        if let Self::Top | Self::Game(_) = self
            && let Some(latest) = contents.games_of(self.title()).next()
        {
            entries.extend(self.title().map(|title| Open(Self::Recent(title))));
            if contents.games[latest].recording.can_continue() {
                entries.insert(0, Continue(latest));
            }
        }
        entries.extend(if self == Self::Top { contents.can_quit.then_some(Quit) } else { Some(Back) });
        entries
    }

    /// The entry to point at when the list opens.
    pub(super) fn first(self, contents: &Contents) -> Entry {
        let unwon = contents.campaign.iter().position(|(_, best)| best.is_none());
        unwon.filter(|_| self == Self::Campaign).map_or_else(|| self.entries(contents)[0], Entry::Level)
    }

    /// The game that the list belongs to.
    pub(super) fn title(self) -> Option<Title> {
        match self {
            Self::Top | Self::Settings => None,
            Self::Game(title) | Self::Recent(title) => Some(title),
            Self::Campaign | Self::Maps => Some(Title::SoLong),
            Self::Agents => Some(Title::Wumpus),
        }
    }

    /// Whether the list needs the logo's room.
    pub(super) fn is_long(self) -> bool {
        matches!(self, Self::Campaign | Self::Maps | Self::Recent(_))
    }
}

impl Setting {
    /// Gives `settings` the value next to the one in `before`.
    pub(super) fn step(self, before: &Settings, forwards: bool, settings: &mut Settings) {
        let mine = before.mine;
        match self {
            Self::Language => {
                let languages = [None, Some(Language::English), Some(Language::Portuguese)];
                settings.language = next_to(before.language, &languages, forwards);
            }
            Self::Sound => settings.sound = !before.sound,
            Self::Animation => settings.animation = !before.animation,
            Self::Time => settings.turn_based = !before.turn_based,
            Self::Size => settings.mine.side = next_to(mine.side, &Preset::SIDES, forwards),
            Self::Difficulty => {
                settings.mine.difficulty = next_to(mine.difficulty, &Difficulty::ALL, forwards)
            }
            Self::Guessing => {
                settings.mine.guarantee =
                    next_to(mine.guarantee, &[Guarantee::NoGuess, Guarantee::Reachable], forwards);
            }
        }
    }
}

fn next_to<T: Copy + PartialEq>(value: T, values: &[T], forwards: bool) -> T {
    let index = values.iter().position(|&each| each == value).unwrap_or(0);
    values[(index + if forwards { 1 } else { values.len() - 1 }) % values.len()]
}
