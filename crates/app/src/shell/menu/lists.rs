//! The lists that belong to no one game.

use std::rc::Rc;

use masmorra_scene::{Language, Sprite, Symbol};

use super::{Action, MenuEntry, Page, Picture, daily, hall, notifications_entry, saves, under_way};
use crate::shell::store::{ANIMATION, LANGUAGE, MUSIC, SOUND};
use crate::shell::{Context, GameEntry};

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
        let mut entry =
            MenuEntry::new(game.name, Action::open(|cx| of_game(game, cx)), &cx.texts).with_icon(game.emblem);
        entry.bay = Some(index);
        page.entries.push(entry.with_picture(Picture::new(move |_| {
            hall::board(games.iter().map(|game| game.cast), Some(index))
        })));
    }
    page.entries.extend(daily::entry(cx));
    page.entries
        .push(MenuEntry::new("menu-settings", Action::open(settings), &cx.texts).with_icon(Symbol::Gear));
    if cx.can_quit {
        let quit = MenuEntry::new("menu-quit", Action::Run(Rc::new(Context::leave)), &cx.texts);
        page.entries.push(quit.with_icon(Sprite::Door(3)));
    }
    page
}

fn of_game(game: &'static GameEntry, cx: &mut Context) -> Page {
    let mut page = (game.menu)(cx);
    let games = std::slice::from_ref(game);
    let saved = saves::read(games, cx);
    let mut first = saves::continue_entry(games, &saved, &cx.texts);
    if !saved.is_empty() {
        let recent = Action::open(|cx| saves::recent_page(games, cx));
        page.entries.push(MenuEntry::new("menu-recent", recent, &cx.texts).with_icon(Symbol::Clock));
    } else if let Some(index) = page.lessons {
        let lessons = page.entries.remove(index);
        first = Some(lessons.with_brief(say!(cx.texts, "menu-start-here")).primary());
    }
    if let Some(entry) = first {
        page.entries.iter_mut().for_each(|other| other.shown.is_primary = false);
        page.entries.insert(0, entry);
        page.suggested = (!saved.is_empty()).then_some(0);
    }
    page
}

fn settings(cx: &mut Context) -> Page {
    let languages = [None].into_iter().chain(Language::ALL.iter().copied().map(Some));
    let named = languages.map(|language: Option<Language>| {
        let tag = language.map_or("system", Language::tag);
        (language, say!(cx.texts, &format!("language-{tag}")))
    });
    let mut entries = vec![
        MenuEntry::choice("menu-language", LANGUAGE, named, cx),
        MenuEntry::switch("menu-sound", SOUND, cx),
        MenuEntry::switch("menu-music", MUSIC, cx),
        MenuEntry::switch("menu-animation", ANIMATION, cx),
    ];
    entries.extend(notifications_entry(cx));
    entries.extend(cx.games.iter().flat_map(|game| (game.settings_entries)(cx)));
    Page::new(entries)
}
