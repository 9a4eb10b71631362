//! The screen between a link and its game. It looks at the game, and takes a seat if the player wants one.

use masmorra_core::Dir;
use masmorra_ghosts::Variant;
use masmorra_online::{GameLink, State};
use masmorra_scene::Shortcut::{Arrow, Enter};
use masmorra_scene::{Command, Input, Item, Scene};

use super::failure::Failure;
use super::form::{self, empty_castle};
use super::live_games::{LiveGames, SharedGame};
use super::{OnlinePlay, commands, saves};
use crate::games::ghosts::Castle;
use crate::games::ghosts::settings::{ONLINE_NAME, SERVER};
use crate::shell::{Context, Frame, Name, Screen, Texts};

const JOIN: Command = Command::new("join", &[Enter]);
/// The letters go to the name, and a browser keeps Tab for itself.
const WATCH: Command = Command::new("only-watch", &[Arrow(Dir::Down)]);

pub(super) struct JoinScreen {
    castle: Castle,
    link: GameLink,
    /// `None` for a game on a server that this page cannot reach.
    game: Option<SharedGame>,
    name: Name,
}

impl JoinScreen {
    /// A game that is saved here opens at once, with or without its server.
    pub(super) fn screen(link: GameLink, cx: &mut Context) -> Box<dyn Screen> {
        let linked_token = link.token;
        let link = link.invitation();
        let game = LiveGames::can_reach(&link.server, cx).then(|| LiveGames::open(&link, cx));
        if let Some(game) = &game {
            let mut game = game.borrow_mut();
            if game.seat().is_some() {
                if let Some(saved) = saves::find(&link, &mut cx.store) {
                    return OnlinePlay::resume(link, &saved);
                }
            } else if let Some(token) = linked_token {
                game.join(token, cx);
            }
        }
        Box::new(Self { castle: empty_castle(Variant::Standard), link, game, name: form::usual_name(cx) })
    }

    fn enter_game(&self, cx: &mut Context) {
        if let Some(game) = &self.game
            && let Some(state) = game.borrow().state()
        {
            cx.replace(OnlinePlay::begin(game.clone(), saves::players(state), state.variant));
        }
    }

    /// The id of the reason why the game cannot be had, if it cannot.
    fn obstacle(&self) -> Option<&'static str> {
        match &self.game {
            None => Some("online-other-site"),
            Some(game) => game.borrow().is_missing().then_some("online-no-game"),
        }
    }

    fn invitation(&self, state: &State, refusal: Option<Failure>, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let inviter =
            Name::clipped(state.names.a.as_ref().or(state.names.b.as_ref()).map_or("", |name| name));
        let heading = match inviter.as_str() {
            "" => say!(texts, "online-invited"),
            name => say!(texts, "online-invited-by", name = name),
        };
        let goal_id =
            if state.variant == Variant::Quick { "variant-quick-about" } else { "variant-standard-about" };
        let remark = match refusal {
            Some(refusal) => form::problem(refusal.sentence(texts)),
            None => form::note(format!("{} {}", say!(texts, goal_id), say!(texts, "online-rules-hint"))),
        };
        let items = vec![Item::Field(form::field("online-name", self.name.as_typed(), true, texts)), remark];
        form::scene(&self.castle, heading, items, frame.buttons([JOIN, WATCH]), frame)
    }
}

impl Screen for JoinScreen {
    fn enter(&mut self, cx: &mut Context) {
        self.catch_up(cx);
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match (input, &self.game) {
            (Input::Type(text), _) => self.name = Name::clipped(&text),
            (Input::Command(JOIN), Some(game)) => {
                cx.change_setting(&ONLINE_NAME, &self.name);
                // Another window may have joined meanwhile, and its token must not be replaced.
                LiveGames::open(&self.link, cx);
                if game.borrow().token().is_none() {
                    let token = cx.network.secret().into();
                    game.borrow_mut().join(token, cx);
                }
                cx.new_epoch();
            }
            (Input::Command(WATCH), _) => self.enter_game(cx),
            _ => {}
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let Some(game) = self.game.as_ref().map(|game| game.borrow()) else { return };
        let Some(state) = game.state() else { return };
        self.castle = empty_castle(state.variant);
        if game.is_missing() || game.is_joining() {
            return;
        }
        if game.seat().is_some() {
            if cx.network.site().is_none() && cx.setting(&SERVER).is_none() {
                cx.change_setting(&SERVER, &Some(self.link.server.clone()));
            }
            self.enter_game(cx);
        } else if !state.has_free_seat() {
            self.enter_game(cx);
        }
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut items = vec![Item::Link(self.link.to_string())];
        if let Some(id) = self.obstacle() {
            items.push(form::note(say!(texts, &format!("{id}-remedy"))));
            return form::scene(&self.castle, say!(texts, id), items, Vec::new(), frame);
        }
        if let Some(game) = self.game.as_ref().map(|game| game.borrow()) {
            if let (Some(state), None) = (game.state(), game.token()) {
                return self.invitation(state, game.refusal(), frame);
            }
            let failure = game.wait().and_then(|wait| wait.failure);
            items.extend(failure.map(|failure| form::problem(failure.sentence(texts))));
        }
        form::scene(&self.castle, say!(texts, "online-connecting"), items, Vec::new(), frame)
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        commands::help(&self.castle, texts)
    }

    fn reload_link(&self) -> Option<String> {
        self.obstacle().is_none().then(|| self.link.to_string())
    }
}
