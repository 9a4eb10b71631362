//! All that the shell knows of a game.

use masmorra_core::{Game, RecordError};
use masmorra_scene::{Sprite, Tune};

use super::menu::{Figure, MenuEntry, Page, SavedEntry};
use super::{
    AnySetting, Background, Context, DailyResult, Day, Launch, LiveStatus, Opening, Playthrough, Screen,
    Source, Stage, Texts,
};

/// A game that the shell can offer.
pub(crate) trait Playable: Game + 'static {
    /// Which of the game's levels, runs or matches a playthrough is.
    type Source: Source<Self>;
    /// Draws and sounds a playthrough.
    type Stage: Stage<Game = Self> + 'static;

    /// Its Fluent texts, in the order of `Language::ALL`. The game's name is the id of its title.
    const TEXTS: [&'static str; 2];
    /// Stands for the game in the menu and its help.
    const EMBLEM: Sprite;
    /// Its figures in the title picture, from the back to the front.
    const CAST: &'static [Figure];
    /// Plays while it is on the screen.
    const TUNE: Tune;
    const SETTINGS: &'static [&'static dyn AnySetting];

    /// What a screen reader calls one of its sprites. `None` for decoration, and for another game's sprite.
    fn sprite_name(sprite: Sprite, texts: &Texts) -> Option<String>;

    /// Its own list in the menu. The shell adds Continue and Recent games.
    fn menu(cx: &mut Context) -> Page;

    /// What it adds to the menu's Settings.
    fn settings_entries(_cx: &Context) -> Vec<MenuEntry> {
        Vec::new()
    }

    /// What it has going on apart from any screen. It is made once, with the app.
    fn background() -> Option<Box<dyn Background>> {
        None
    }

    /// How a saved game stands, if its background knows more than the save.
    fn live_status(_game: &Playthrough<Self>, _cx: &mut Context) -> Option<LiveStatus> {
        None
    }

    /// The screen on which a person plays.
    fn play_screen(game: Playthrough<Self>) -> Box<dyn Screen>;

    /// The game that everyone gets on this day, in every release. The text `NAME-daily` names it.
    fn daily(day: Day) -> Playthrough<Self>;

    /// How a try at a daily game went, once it is finished.
    fn daily_result(game: &Playthrough<Self>) -> Option<DailyResult>;

    /// Reads a file that is no record, if it looks like one of this game's. The name may be empty.
    fn import(_name: &str, _text: &str, _texts: &Texts) -> Option<Opening> {
        None
    }
}

/// A game that hides nothing, so its screens may read the setup.
pub(crate) trait PerfectInformation: Playable {}

/// A [`Playable`] as a value, so that games of different types fit in one list.
pub(crate) struct GameEntry {
    pub(crate) name: &'static str,
    pub(crate) texts: [&'static str; 2],
    pub(super) emblem: Sprite,
    pub(super) cast: &'static [Figure],
    pub(super) settings: &'static [&'static dyn AnySetting],
    pub(super) sprite_name: fn(Sprite, &Texts) -> Option<String>,
    pub(super) menu: fn(&mut Context) -> Page,
    pub(super) settings_entries: fn(&Context) -> Vec<MenuEntry>,
    pub(super) background: fn() -> Option<Box<dyn Background>>,
    pub(super) saved_entries: fn(&mut Context) -> Vec<SavedEntry>,
    pub(super) open_record: fn(&str) -> Result<Launch, RecordError>,
    pub(super) import: fn(&str, &str, &Texts) -> Option<Opening>,
    pub(super) daily: DailyEntry,
}

pub(super) struct DailyEntry {
    pub(super) entry: fn(Day, &mut Context) -> MenuEntry,
    pub(super) best_result: fn(Day, &mut Context) -> Option<DailyResult>,
}
