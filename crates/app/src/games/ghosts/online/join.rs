//! The screen between a link and its game. It looks at the game, and takes a seat if the player wants one.

use std::task::Poll;
use std::time::Duration;

use masmorra_core::Dir;
use masmorra_ghosts::{Ghosts, Variant};
use masmorra_online::{GameLink, Join, Seated, Server, State, Token};
use masmorra_scene::Shortcut::{Arrow, Enter};
use masmorra_scene::{Command, Input, Item, Scene};

use super::call::{Call, Failure};
use super::form::{self, empty_castle};
use super::seat_file::SeatToken;
use super::stream::EventStream;
use super::{OnlinePlay, client, commands};
use crate::games::ghosts::Castle;
use crate::games::ghosts::settings::{ONLINE_NAME, SERVER};
use crate::shell::motion::soonest;
use crate::shell::{Context, Frame, Name, Screen, Texts};

const JOIN: Command = Command::new("join", &[Enter]);
/// The letters go to the name, and a browser keeps Tab for itself.
const WATCH: Command = Command::new("only-watch", &[Arrow(Dir::Down)]);

pub(super) struct JoinScreen {
    castle: Castle,
    link: GameLink,
    /// The error is the id of the reason why the game cannot be had.
    stream: Result<EventStream, &'static str>,
    state: Option<State>,
    name: Name,
    /// A token that holds a seat, or is to. JoinScreen with it tells which.
    token: Option<Token>,
    call: Option<Call>,
    problem: Option<String>,
}

impl JoinScreen {
    /// A game that is saved here opens at once, with or without its server.
    pub(super) fn screen(link: GameLink, cx: &mut Context) -> Box<dyn Screen> {
        let seat_token = SeatToken::load(&link, &mut cx.store);
        let linked_token = link.token;
        let link = link.invitation();
        let token = match seat_token {
            Some(SeatToken { token, seat: Some(_), .. }) => {
                if let Some(game) = cx.store.find_saved::<Ghosts>(|source| source.link() == Some(&link)) {
                    return OnlinePlay::resume(link, game);
                }
                Some(token)
            }
            seat_token => linked_token.or(seat_token.map(|seat_token| seat_token.token)),
        };
        Self::with_token(link, token, cx)
    }

    pub(super) fn with_token(link: GameLink, token: Option<Token>, cx: &mut Context) -> Box<dyn Screen> {
        let is_reachable =
            cx.network.site().is_none_or(|site| site.parse().is_ok_and(|own: Server| own == link.server));
        let mut joining = Self {
            castle: empty_castle(Variant::Standard),
            stream: if is_reachable { Ok(EventStream::new(&link, None)) } else { Err("online-other-site") },
            link,
            state: None,
            name: form::usual_name(cx),
            token: None,
            call: None,
            problem: None,
        };
        if is_reachable && let Some(token) = token {
            joining.join_with(token, cx);
        }
        Box::new(joining)
    }

    /// The token is stored first, so that the seat outlasts a lost answer and a reload.
    fn join_with(&mut self, token: Token, cx: &mut Context) {
        if SeatToken::load(&self.link, &mut cx.store).is_none_or(|seat_token| seat_token.token != token) {
            SeatToken::new(token, None).save(&self.link, &mut cx.store);
        }
        let request = Join { name: self.name.as_str().to_owned(), token: Some(token) };
        self.call = Some(Call::post(self.link.url("join"), None, &request));
        self.token = Some(token);
        self.problem = None;
        cx.new_epoch();
    }

    fn take_answer(&mut self, answer: Result<Seated, Failure>, cx: &mut Context) {
        match answer {
            Ok(Seated { seat, token, .. }) => {
                let seat_token =
                    SeatToken::load(&self.link, &mut cx.store).unwrap_or_else(|| SeatToken::new(token, None));
                let seat_token = SeatToken { token, seat: Some(seat), ..seat_token };
                seat_token.save(&self.link, &mut cx.store);
                if cx.network.site().is_none() && cx.setting(&SERVER).is_none() {
                    cx.change_setting(&SERVER, &Some(self.link.server.clone()));
                }
                self.enter_game(Some(seat_token), cx);
            }
            Err(failure) if failure.status() == Some(Failure::CONFLICT) => {
                SeatToken::forget(&self.link, &mut cx.store);
                cx.remark("online-seats-taken");
                self.enter_game(None, cx);
            }
            Err(failure) if failure.status() == Some(Failure::NO_GAME) => {
                SeatToken::forget(&self.link, &mut cx.store);
                self.stream = Err("online-no-game");
            }
            Err(failure) => self.problem = Some(failure.sentence(&cx.texts)),
        }
    }

    fn enter_game(&self, seat_token: Option<SeatToken>, cx: &mut Context) {
        if let Some(state) = &self.state {
            cx.replace(OnlinePlay::begin(
                self.link.clone(),
                seat_token,
                client::players(state),
                state.variant,
            ));
        }
    }

    fn invitation(&self, state: &State, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let inviter =
            Name::clipped(state.names.a.as_ref().or(state.names.b.as_ref()).map_or("", |name| name));
        let heading = match inviter.as_str() {
            "" => say!(texts, "online-invited"),
            name => say!(texts, "online-invited-by", name = name),
        };
        let goal_id =
            if state.variant == Variant::Quick { "menu-quick-about" } else { "menu-standard-about" };
        let remark = match &self.problem {
            Some(problem) => form::problem(problem.clone()),
            None => form::note(format!("{} {}", say!(texts, goal_id), say!(texts, "online-rules-hint"))),
        };
        let items = vec![Item::Field(form::field("online-name", self.name.as_typed(), true, texts)), remark];
        form::scene(&self.castle, heading, items, frame.buttons([JOIN, WATCH]), frame)
    }
}

impl Screen for JoinScreen {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Type(text) => self.name = Name::clipped(&text),
            Input::Command(JOIN) => {
                cx.change_setting(&ONLINE_NAME, &self.name);
                let token = self.token.unwrap_or_else(|| cx.network.secret().into());
                self.join_with(token, cx);
            }
            Input::Command(WATCH) => self.enter_game(None, cx),
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let Ok(stream) = &mut self.stream else { return };
        if let Some(state) = stream.poll(cx) {
            self.castle = empty_castle(state.variant);
            self.state = Some(state);
        }
        if stream.refusal() == Some(Failure::NO_GAME) {
            self.stream = Err("online-no-game");
            return;
        }
        let Some(state) = &self.state else { return };
        if let Some(call) = &mut self.call {
            if let Poll::Ready(answer) = call.poll(cx) {
                self.call = None;
                self.take_answer(answer, cx);
            }
        } else if !state.has_free_seat() && self.token.is_none() {
            self.enter_game(None, cx);
        }
    }

    fn wake(&self, _: Duration) -> Option<Duration> {
        let call_due = if self.state.is_some() { self.call.as_ref().map(Call::due) } else { None };
        soonest([Some(self.stream.as_ref().ok()?.due()), call_due])
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut items = vec![Item::Link(self.link.to_string())];
        let heading_id = match (&self.stream, &self.state, &self.call) {
            (Err(id), ..) => {
                items.push(form::note(say!(texts, &format!("{id}-remedy"))));
                id
            }
            (Ok(_), Some(state), None) => return self.invitation(state, frame),
            (Ok(stream), _, call) => {
                let failure = call.as_ref().and_then(Call::failure).or(stream.failure());
                items.extend(failure.map(|failure| form::problem(failure.sentence(texts))));
                "online-connecting"
            }
        };
        form::scene(&self.castle, say!(texts, heading_id), items, Vec::new(), frame)
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        commands::help(&self.castle, texts)
    }

    fn reload_link(&self) -> Option<String> {
        self.stream.is_ok().then(|| self.link.to_string())
    }
}
