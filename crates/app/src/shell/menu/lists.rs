//! The lists that belong to no one game.

use masmorra_scene::Language;

use super::{Action, MenuEntry, Page, Picture, daily, hall, notifications_entry, saves, under_way};
use crate::shell::store::{ANIMATION, LANGUAGE, MUSIC, SOUND};
use crate::shell::{Context, GameEntry};

const MAX_ENTRIES_BELOW_LOGO: usize = 9;

pub(super) fn top(cx: &mut Context) -> Page {
    let games = cx.games;
    let under_way = under_way::entries(cx);
    let mut page = Page {
        suggested: (!under_way.is_empty()).then_some(0),
        entries: under_way,
        picture: Some(Picture::new(|_| hall::board(games.iter().map(|game| game.cast), None))),
        ..Page::default()
    };
    for (index, game) in games.iter().enumerate() {
        let mut entry = MenuEntry::new(game.name, Action::open(|cx| of_game(game, cx)), &cx.texts);
        entry.bay = Some(index);
        page.entries.push(entry.with_picture(Picture::new(move |_| {
            hall::board(games.iter().map(|game| game.cast), Some(index))
        })));
    }
    page.entries.extend(daily::entry(cx));
    page.entries.push(MenuEntry::new("menu-settings", Action::open(settings), &cx.texts));
    if cx.can_quit {
        page.entries.push(MenuEntry::new("menu-quit", Action::Back, &cx.texts));
    }
    page.is_long = page.entries.len() > MAX_ENTRIES_BELOW_LOGO;
    page
}

fn of_game(game: &'static GameEntry, cx: &mut Context) -> Page {
    let mut page = (game.menu)(cx);
    let games = std::slice::from_ref(game);
    let saved = saves::read(games, cx);
    if !saved.is_empty() {
        let recent = Action::open(|cx| saves::recent_page(games, cx));
        page.entries.push(MenuEntry::new("menu-recent", recent, &cx.texts));
    }
    if let Some(entry) = saves::continue_entry(games, &saved, &cx.texts) {
        page.entries.insert(0, entry);
        page.suggested = Some(0);
    }
    page
}

fn settings(cx: &mut Context) -> Page {
    let texts = &cx.texts;
    let languages = [None].into_iter().chain(Language::ALL.iter().copied().map(Some)).collect();
    let language = cx.setting(&LANGUAGE).map_or("system", Language::tag);
    let mut entries = vec![
        MenuEntry::new("menu-language", Action::cycle(LANGUAGE, languages), texts)
            .with_value(say!(texts, &format!("language-{language}"))),
    ];
    for (id, switch) in [("menu-sound", SOUND), ("menu-music", MUSIC), ("menu-animation", ANIMATION)] {
        let value = say!(texts, if cx.setting(&switch) { "value-on" } else { "value-off" });
        entries.push(MenuEntry::new(id, Action::cycle(switch, vec![true, false]), texts).with_value(value));
    }
    entries.extend(notifications_entry(cx));
    entries.extend(cx.games.iter().flat_map(|game| (game.settings_entries)(cx)));
    Page::new(entries)
}
