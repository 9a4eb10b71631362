//! The list of 18 Ghosts in the menu.

use masmorra_ghosts::{Ghosts, Variant};

use super::lessons::LESSONS;
use super::settings::LESSON;
use super::{GameSource, Players, launch, online, puzzles};
use crate::shell::menu::{Action, MenuEntry, Page, Picture};
use crate::shell::{Context, Playthrough};

const PICTURED_SETUP: &str = "variant standard\nB.#.r/.Ry.b/r.Y.#/.bB.R/Y.#y. 110 RBry Yb A -";

pub(super) fn page(cx: &mut Context) -> Page {
    let new_game = |variant| Action::start(move |cx| launch::ask_players(Players::remembered(cx), variant));
    let mut entries = vec![
        tutorial_entry(cx),
        MenuEntry::new("menu-standard", new_game(Variant::Standard), &cx.texts),
        MenuEntry::new("menu-quick", new_game(Variant::Quick), &cx.texts),
    ];
    entries.extend(online::menu_entry(cx));
    entries.push(puzzles::menu::entry(cx));
    let sample =
        || Playthrough::trial(GameSource::default(), PICTURED_SETUP.parse().expect("a valid position"));
    Page { picture: Some(Picture::of_game::<Ghosts>(sample)), ..Page::new(entries) }
}

fn tutorial_entry(cx: &Context) -> MenuEntry {
    let entry = MenuEntry::new("menu-tutorial", Action::start(|_| launch::tutorial()), &cx.texts);
    match cx.setting(&LESSON) {
        0 => entry,
        index => entry.with_value(format!("{}/{}", index + 1, LESSONS.len())),
    }
}
