//! What is under way in all the games, for the first screen.

use masmorra_scene::Symbol;

use super::saves::{self, continue_entry, open_saved};
use super::{Action, MenuEntry, Page, SavedEntry};
use crate::shell::{Context, GameEntry, Texts};

/// More games would push the rest of the first screen out of sight, so they get a list of their own.
const MAX_SHOWN: usize = 3;

/// The games in which it is the player's turn, then Continue, and then the latest of the others.
pub(super) fn entries(cx: &mut Context) -> Vec<MenuEntry> {
    let games = cx.games;
    let saves = saves::read(games, cx);
    let continued = saves::latest_unfinished(&saves);
    let is_continued =
        |saved: &SavedEntry| continued.is_some_and(|latest| latest.file_name == saved.file_name);
    let mut listed = in_order(&saves);
    listed.sort_by_key(|saved| (!saved.awaits_player(), !is_continued(saved)));
    let count = listed.len();
    if let Some(index) =
        listed.iter().position(|saved| is_continued(saved)).filter(|&index| index >= MAX_SHOWN)
    {
        listed.swap(index, MAX_SHOWN - 1);
    }

    let mut entries = Vec::new();
    for saved in listed.into_iter().take(MAX_SHOWN) {
        if is_continued(saved) {
            entries.extend(continue_entry(games, &saves, &cx.texts));
        } else {
            entries.push(entry(games, saved, &cx.texts));
        }
    }
    if count > MAX_SHOWN {
        let all = MenuEntry::new("menu-under-way", Action::open(page), &cx.texts);
        entries.push(all.with_icon(Symbol::Clock).with_value(count.to_string()));
    }
    entries
}

fn page(cx: &mut Context) -> Page {
    let games = cx.games;
    let saves = saves::read(games, cx);
    let detailed = |saved: &SavedEntry| {
        let entry = entry(games, saved, &cx.texts);
        // A live game's detail would repeat its value.
        if saved.live.is_some() { entry } else { entry.with_detail(saved.detail.clone()) }
    };
    Page::new(in_order(&saves).into_iter().map(detailed).collect())
}

/// The saves that are under way, with the player's turns first.
fn in_order(saves: &[SavedEntry]) -> Vec<&SavedEntry> {
    let mut listed =
        Vec::from_iter(saves.iter().filter(|saved| saved.ending.is_none() || saved.live.is_some()));
    listed.sort_by_key(|saved| !saved.awaits_player());
    listed
}

fn entry(games: &'static [GameEntry], saved: &SavedEntry, texts: &Texts) -> MenuEntry {
    let name = saved.live.as_ref().map_or(&saved.name, |live| &live.name);
    let mut entry = MenuEntry::worded(name.clone(), saved.about(texts), open_saved(games, saved));
    match &saved.live {
        Some(live) => entry.shown.value.clone_from(&live.label),
        None => entry.shown.icon = Some(saved.emblem),
    }
    entry.with_picture(saved.picture.clone())
}
