//! The list of 18 Ghosts in the menu.

use masmorra_ghosts::{Ghosts, Variant};

use super::Players;
use crate::shell::menu::{Action, MenuEntry, Page, Picture};
use crate::shell::{Context, Playthrough};

const PICTURED_SETUP: &str = "variant standard\nB.#.r/.Ry.b/r.Y.#/.bB.R/Y.#y. 110 RBry Yb A -";

pub(super) fn page(cx: &Context) -> Page {
    let new_game = |variant| Action::start(move |cx| super::ask_players(Players::remembered(cx), variant));
    let entries = vec![
        MenuEntry::new("menu-tutorial", Action::start(|_| super::tutorial()), &cx.texts),
        MenuEntry::new("menu-standard", new_game(Variant::Standard), &cx.texts),
        MenuEntry::new("menu-quick", new_game(Variant::Quick), &cx.texts),
    ];
    let sample = || Playthrough::trial(Players::default(), PICTURED_SETUP.parse().expect("a valid position"));
    Page { picture: Some(Picture::of_game::<Ghosts>(sample)), ..Page::new(entries) }
}
