//! The list of today's games.

use std::rc::Rc;

use masmorra_scene::{Ink, Symbol, Text};

use super::{Action, MenuEntry, Page, Picture};
use crate::shell::{Context, Day, Playable, daily};

/// The top list's entry, if there is a calendar.
pub(super) fn entry(cx: &mut Context) -> Option<MenuEntry> {
    let today = cx.calendar.today()?;
    cx.store.load_won_days();
    let entry = MenuEntry::new("menu-daily", Action::open(page), &cx.texts).with_icon(Symbol::Calendar);
    Some(match cx.store.won_days().streak(today) {
        0 => entry,
        streak => entry.with_value(say!(cx.texts, "daily-days", count = streak)),
    })
}

fn page(cx: &mut Context) -> Page {
    let Some(today) = cx.calendar.today() else { return Page::default() };
    cx.store.load_won_days();
    let mut page = Page::new(cx.games.iter().map(|game| (game.daily.entry)(today, cx)).collect());
    page.suggested = cx.games.iter().position(|game| (game.daily.best_result)(today, cx).is_none());
    page.share = daily::share(today, cx);
    if let Some(share) = page.share.clone() {
        let action = Action::Run(Rc::new(move |cx| cx.pass_on(&share)));
        page.entries.push(MenuEntry::new("daily-share", action, &cx.texts).with_icon(Symbol::Letter));
        page.suggested.get_or_insert(cx.games.len());
    }

    let texts = &cx.texts;
    let days = cx.store.won_days();
    let streak = days.streak(today);
    let longest = days.longest_streak();
    page.status.push(Text::new(Ink::Plain, today.to_string()));
    if streak > 0 {
        page.status.push(Text::new(Ink::Good, say!(texts, "daily-streak", count = streak)));
    }
    if longest > streak {
        page.status.push(Text::new(Ink::Dim, say!(texts, "daily-longest", count = longest)));
    }
    page
}

/// One game's entry.
pub(in crate::shell) fn daily_entry<G: Playable>(day: Day, cx: &mut Context) -> MenuEntry {
    // The day is the one on show, even if midnight has passed since.
    let action = Action::Run(Rc::new(move |cx| {
        let screen = G::play_screen(daily::game::<G>(day, cx));
        cx.push(screen);
    }));
    let result = daily::best_result::<G>(day, cx);
    let mut entry = MenuEntry::new(&format!("{}-daily", G::NAME), action, &cx.texts)
        .with_icon(G::EMBLEM)
        .with_picture(Picture::of_game(move || G::daily(day)));
    entry.shown.detail = match result {
        Some(result) => result.in_words(&cx.texts),
        None => say!(cx.texts, G::NAME),
    };
    entry
}
