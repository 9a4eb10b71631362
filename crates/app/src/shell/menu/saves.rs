//! Continue and Recent games.

use std::cmp::Reverse;
use std::rc::Rc;

use masmorra_scene::Symbol;

use super::{Action, MenuEntry, Page, Picture, SavedEntry};
use crate::shell::{
    Context, Ending, GameEntry, Launch, LiveStatus, Playable, Playthrough, Source, Texts, Watch,
};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
/// The seconds in each unit of a save's age, from the longest, with the id of its text.
const AGE_UNITS: [(u64, &str); 5] = [
    (365 * DAY, "age-years"),
    (30 * DAY, "age-months"),
    (DAY, "age-days"),
    (HOUR, "age-hours"),
    (MINUTE, "age-minutes"),
];

/// One game's saves, from the latest.
pub(in crate::shell) fn saved_entries<G: Playable>(cx: &mut Context) -> Vec<SavedEntry> {
    let mut entries = Vec::new();
    for saved in cx.store.saved_games::<G>() {
        let game = saved.game;
        let pictured = game.clone();
        let live = G::live_status(&game, cx);
        entries.push(SavedEntry {
            number: saved.number,
            file_name: saved.file_name,
            game: G::NAME,
            emblem: G::EMBLEM,
            name: name(&game, &cx.texts),
            ending: if game.can_continue() { None } else { game.ending() },
            detail: detail(&game, live.as_ref(), cx),
            live,
            picture: Picture::of_game(|| pictured),
            launch: Launch::new(move |cx| {
                if game.can_continue() || game.source().is_remote() {
                    G::play_screen(game.clone())
                } else {
                    Watch::replay(game.replay().detached(), cx.now)
                }
            }),
        });
    }
    entries
}

fn name<G: Playable>(game: &Playthrough<G>, texts: &Texts) -> String {
    match game.day() {
        Some(day) => say!(texts, "daily-saved", date = day.to_string()),
        None => game.source().name(game.hidden_setup(), texts),
    }
}

fn detail<G: Playable>(game: &Playthrough<G>, live: Option<&LiveStatus>, cx: &Context) -> String {
    let summary = live.map_or_else(|| G::Source::summary(game, &cx.texts), |live| live.label.clone());
    let (Some(now), Some(saved_at)) = (cx.calendar.unix_time(), game.saved_at()) else { return summary };
    say!(cx.texts, "saved-when", summary = summary, when = age(now.saturating_sub(saved_at), &cx.texts))
}

/// An age needs no time zone, as a date would.
fn age(seconds: u64, texts: &Texts) -> String {
    match AGE_UNITS.into_iter().find(|&(unit, _)| seconds >= unit) {
        Some((unit, id)) => say!(texts, id, count = seconds / unit),
        None => say!(texts, "age-now"),
    }
}

/// The saves of these games, from the latest.
pub(super) fn read(games: &[GameEntry], cx: &mut Context) -> Vec<SavedEntry> {
    cx.reload_backgrounds();
    cx.advance_backgrounds();
    let mut entries: Vec<_> = games.iter().flat_map(|game| (game.saved_entries)(cx)).collect();
    entries.sort_by_key(|entry| Reverse(entry.number));
    entries
}

pub(super) fn latest_unfinished(saves: &[SavedEntry]) -> Option<&SavedEntry> {
    saves.iter().find(|saved| saved.ending.is_none())
}

/// Continue, for the latest of these saves that is unfinished.
pub(super) fn continue_entry(
    games: &'static [GameEntry],
    saves: &[SavedEntry],
    texts: &Texts,
) -> Option<MenuEntry> {
    let latest = latest_unfinished(saves)?;
    let mut brief = latest.name.clone();
    if games.len() > 1 {
        brief = format!("{}: {brief}", say!(texts, latest.game));
    }
    let action = open_afresh(games, |saved| saved.ending.is_none());
    let entry = MenuEntry::worded(say!(texts, "menu-continue"), latest.about(texts), action)
        .with_icon(Symbol::Play)
        .with_brief(brief)
        .primary();
    let value = latest.live.as_ref().map(|live| live.label.clone()).unwrap_or_default();
    Some(entry.with_value(value).with_picture(latest.picture.clone()))
}

pub(super) fn recent_page(games: &'static [GameEntry], cx: &mut Context) -> Page {
    let mut entries = Vec::new();
    for saved in read(games, cx) {
        let state = match saved.ending {
            None => "saved-open",
            Some(Ending::Won) => "saved-won",
            Some(Ending::Lost) => "saved-lost",
            Some(Ending::Over) => "saved-over",
        };
        let about = saved.about(&cx.texts);
        let action = open_saved(games, &saved);
        let entry = MenuEntry::worded(saved.name, about, action).with_detail(saved.detail);
        entries.push(entry.with_value(say!(cx.texts, state)).with_picture(saved.picture));
    }
    Page::new(entries)
}

pub(super) fn open_saved(games: &'static [GameEntry], saved: &SavedEntry) -> Action {
    let file_name = saved.file_name.clone();
    open_afresh(games, move |each| each.file_name == file_name)
}

/// Reads the saves again before it opens one, since another copy of the program may have played on meanwhile.
fn open_afresh(games: &'static [GameEntry], is_wanted: impl Fn(&SavedEntry) -> bool + 'static) -> Action {
    Action::Run(Rc::new(move |cx| match read(games, cx).into_iter().find(&is_wanted) {
        Some(saved) => {
            let screen = saved.launch.screen(cx);
            cx.push(screen);
        }
        None => cx.remark("menu-played-elsewhere"),
    }))
}

impl SavedEntry {
    pub(super) fn about(&self, texts: &Texts) -> String {
        let id = if self.ending.is_none() || self.live.is_some() {
            "menu-continue-about"
        } else {
            "menu-replay-about"
        };
        say!(texts, id, game = say!(texts, self.game), which = self.name.as_str())
    }
}
