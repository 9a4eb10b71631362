//! Playing live through a server, whose requests docs/server.md describes.
//!
//! `invite` and `join` are the screens that get a seat, and `play` is the game. None of them talks to the
//! server about a game. `LiveGames` does, from any screen: each `LiveGame` keeps the latest state from an `EventStream`,
//! and sends the requests of its `Outbox`, each as a `Call`.

mod call;
mod commands;
mod failure;
mod form;
mod invite;
mod join;
mod link_entry;
mod live_game;
mod live_games;
mod outbox;
mod phase;
mod play;
mod saves;
mod seat_file;
mod server_copy;
mod stream;

use masmorra_ghosts::Variant;
use masmorra_online::{GameLink, Server};
use masmorra_scene::Symbol;

use self::invite::Invite;
use self::join::JoinScreen;
use self::link_entry::LinkEntry;
pub(super) use self::live_games::LiveGames;
pub(super) use self::play::OnlinePlay;
use crate::shell::menu::{Action, MenuEntry, Page, notifications_entry};
use crate::shell::{Context, Launch, Name, Opening, Texts};

/// Makes a game on a server, and shows the link to send. What is not given is asked for.
pub fn invite(variant: Variant, name: Option<Name>, server: Option<Server>) -> Launch {
    Launch::new(move |cx| Box::new(Invite::open(variant, name.clone(), server.clone(), cx)))
}

/// Goes to the game of a link: to the player's seat there, to its free one, or else to watch.
pub fn join(link: GameLink) -> Launch {
    Launch::new(move |cx| JoinScreen::screen(link.clone(), cx))
}

/// Opens a text that holds the link to an online game.
pub(super) fn import(text: &str, texts: &Texts) -> Option<Opening> {
    if !GameLink::is_within(text) {
        return None;
    }
    Some(match text.parse() {
        Ok(link) => Opening::clean(join(link)),
        Err(_) => Opening::with_problems(None, vec![say!(texts, "link-damaged")]),
    })
}

/// `None` where there is no server to be had.
pub(super) fn menu_entry(cx: &Context) -> Option<MenuEntry> {
    cx.network
        .can_reach_server()
        .then(|| MenuEntry::new("menu-online", Action::open(menu_page), &cx.texts).with_icon(Symbol::Globe))
}

fn menu_page(cx: &mut Context) -> Page {
    let inviting = |variant| Action::start(move |_| invite(variant, None, None));
    let joining = Action::start(|_| Launch::new(|cx| Box::new(LinkEntry::new(cx))));
    let mut entries = vec![
        MenuEntry::new("menu-invite", inviting(Variant::Standard), &cx.texts)
            .with_icon(Symbol::Letter)
            .primary(),
        MenuEntry::new("menu-invite-quick", inviting(Variant::Quick), &cx.texts).with_icon(Symbol::Letter),
        MenuEntry::new("menu-join", joining, &cx.texts).with_icon(Symbol::Globe),
    ];
    entries.extend(notifications_entry(cx));
    Page::new(entries)
}
