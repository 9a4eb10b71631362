//! The screen that makes an online game.

use std::task::Poll;
use std::time::Duration;

use masmorra_core::Dir;
use masmorra_ghosts::Variant;
use masmorra_online::{Create, GameLink, SeatWish, Seated, Server};
use masmorra_scene::Shortcut::{Arrow, Enter, Tab};
use masmorra_scene::{Command, Field, Input, Item, Scene};

use super::call::Call;
use super::form::{self, empty_castle};
use super::seat_file::SeatToken;
use super::{LiveGames, OnlinePlay, commands, saves};
use crate::games::ghosts::settings::{ONLINE_NAME, SERVER};
use crate::games::ghosts::{Castle, Players};
use crate::shell::commands::CANCEL;
use crate::shell::{Context, Frame, Name, Screen, Stage, Texts};

const INVITE: Command = Command::new("invite", &[Enter]);
const OTHER_FIELD: Command = Command::new("other-field", &[Tab, Arrow(Dir::Up), Arrow(Dir::Down)]);

/// Where `cargo site` serves.
const LOCAL_SERVER: &str = "http://localhost:8000/";
const MAX_ADDRESS_CHARS: usize = 300;

pub(super) struct Invite {
    castle: Castle,
    name: Name,
    /// The server's address as typed. `None` in a page, which has its own server.
    address: Option<String>,
    is_address_focused: bool,
    call: Option<(Server, Call)>,
    problem: Option<String>,
}

impl Invite {
    pub(super) fn open(
        variant: Variant,
        name: Option<Name>,
        server: Option<Server>,
        cx: &mut Context,
    ) -> Self {
        let server = server.or_else(|| cx.setting(&SERVER));
        let address = server.map_or_else(|| LOCAL_SERVER.to_owned(), |server| server.to_string());
        let mut invite = Self {
            castle: empty_castle(variant),
            name: name.clone().unwrap_or_else(|| form::usual_name(cx)),
            address: cx.network.site().is_none().then_some(address),
            is_address_focused: false,
            call: None,
            problem: None,
        };
        if name.is_some() {
            invite.ask_server(cx);
        }
        invite
    }

    fn ask_server(&mut self, cx: &mut Context) {
        let address = cx.network.site().or(self.address.as_deref());
        let Some(server) = address.and_then(|address| address.parse::<Server>().ok()) else {
            self.problem = Some(say!(cx.texts, "online-bad-address"));
            self.is_address_focused = true;
            return;
        };
        let request = Create {
            variant: self.castle.game().view().variant,
            name: self.name.as_str().to_owned(),
            seat: SeatWish::Random,
            token: Some(cx.network.secret().into()),
        };
        let call = Call::post(server.games_url(), None, &request);
        self.call = Some((server, call));
        self.problem = None;
        cx.change_setting(&ONLINE_NAME, &self.name);
        cx.new_epoch();
    }

    fn take_seat(&self, server: Server, seated: &Seated, cx: &mut Context) {
        if self.address.is_some() {
            cx.change_setting(&SERVER, &Some(server.clone()));
        }
        let link = GameLink { server, id: seated.id, token: None };
        SeatToken::new(seated.token, Some(seated.seat)).save(&link, &mut cx.store);
        let mut players = Players::default();
        players.names[seated.seat as usize] = self.name.clone();
        let variant = self.castle.game().view().variant;
        saves::create(&link, players.clone(), variant, &mut cx.store);
        let game = LiveGames::open(&link, cx);
        cx.replace(OnlinePlay::begin(game, players, variant));
    }
}

impl Screen for Invite {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match (input, &mut self.address) {
            (Input::Command(CANCEL), _) => {
                self.call = None;
                cx.new_epoch();
            }
            _ if self.call.is_some() => {}
            (Input::Type(text), Some(address)) if self.is_address_focused => {
                *address =
                    text.trim().chars().filter(char::is_ascii_graphic).take(MAX_ADDRESS_CHARS).collect();
            }
            (Input::Type(text), _) => self.name = Name::clipped(&text),
            (Input::Focus(index), Some(_)) => self.is_address_focused = index == 1,
            (Input::Command(OTHER_FIELD), Some(_)) => self.is_address_focused = !self.is_address_focused,
            (Input::Command(INVITE), _) => self.ask_server(cx),
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let Some((server, call)) = &mut self.call else { return };
        let Poll::Ready(answer) = call.poll(cx) else { return };
        let server = server.clone();
        self.call = None;
        match answer {
            Ok(seated) => self.take_seat(server, &seated, cx),
            Err(failure) => self.problem = Some(failure.sentence(&cx.texts)),
        }
    }

    fn wake(&self, _: Duration) -> Option<Duration> {
        self.call.as_ref().map(|(_, call)| call.due())
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        if let Some((server, call)) = &self.call {
            let mut items = vec![Item::Link(server.to_string())];
            items.extend(call.failure().map(|failure| form::problem(failure.sentence(texts))));
            let scene = form::scene(&self.castle, say!(texts, "online-connecting"), items, Vec::new(), frame);
            return Scene { buttons: frame.buttons([CANCEL]), ..scene };
        }
        let name = form::field("online-name", self.name.as_typed(), !self.is_address_focused, texts);
        let mut items = vec![Item::Field(Field { is_wide: self.address.is_some(), ..name })];
        if let Some(address) = &self.address {
            let server = form::field("online-server", address, self.is_address_focused, texts);
            items.push(Item::Field(Field { is_wide: true, ..server }));
        }
        items.push(match &self.problem {
            Some(problem) => form::problem(problem.clone()),
            None => form::note(say!(texts, "online-invite-about")),
        });
        let scene =
            form::scene(&self.castle, say!(texts, "menu-invite"), items, frame.buttons([INVITE]), frame);
        Scene { shortcuts: vec![OTHER_FIELD], ..scene }
    }

    fn depth(&self) -> usize {
        usize::from(self.call.is_some())
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        commands::help(&self.castle, texts)
    }
}
