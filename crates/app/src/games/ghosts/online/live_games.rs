//! All the player's online games. They are kept in step from any screen, over one stream for each server.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use masmorra_ghosts::{Action, Setup};
use masmorra_online::{GameLink, MAX_GAMES_OF_STREAM, Server};

use super::live_game::LiveGame;
use super::seat_file::SeatToken;
use super::stream::{EventStream, Subscription};
use crate::shell::motion::soonest;
use crate::shell::{Background, Context, LiveStatus};

/// The seats are read again after this long, in case another copy of the program has left a request in one.
const RELOAD_GAP: Duration = Duration::from_secs(2);

/// A game that a screen may share. It counts as open for as long as one does.
pub(super) type SharedGame = Rc<RefCell<LiveGame>>;

#[derive(Default)]
pub(in crate::games::ghosts) struct LiveGames {
    /// Those with a seat, and those that are open.
    games: Vec<SharedGame>,
    streams: Vec<EventStream>,
    next_reload: Duration,
    /// The number of games when it last advanced.
    known_games: usize,
}

impl LiveGames {
    /// The game of this link, for a screen. The link has no token.
    pub(super) fn open(link: &GameLink, cx: &mut Context) -> SharedGame {
        cx.with_background(|games: &mut Self, cx| {
            games.reload(cx);
            games.find_or_add(link)
        })
    }

    /// How the game of this link stands, if there is more to say than its save does.
    pub(in crate::games::ghosts) fn status(link: &GameLink, cx: &mut Context) -> Option<LiveStatus> {
        cx.with_background(|games: &mut Self, cx| {
            let game = games.find(link)?.borrow();
            Some(LiveStatus {
                name: match game.opponent(&cx.texts) {
                    Some(name) => say!(cx.texts, "online-against", name = name),
                    None => say!(cx.texts, "online-your-game"),
                },
                label: game.phase().label(&cx.texts)?,
                awaits_player: game.phase().awaits_player(),
            })
        })
    }

    /// The setup and the actions of each game that the player is still playing.
    pub(in crate::games::ghosts) fn in_play(cx: &mut Context) -> Vec<(Setup, Vec<Action>)> {
        cx.with_background(|games: &mut Self, _| {
            let in_play = |shared: &SharedGame| {
                let game = shared.borrow();
                let state = game.state()?;
                let is_on = game.seat().is_some() && !state.is_over() && !game.is_missing();
                is_on.then(|| (Setup { variant: state.variant, ..Setup::default() }, game.actions()))
            };
            games.games.iter().filter_map(in_play).collect()
        })
    }

    /// Whether requests can go to this server. A page reaches only its own.
    pub(super) fn can_reach(server: &Server, cx: &Context) -> bool {
        cx.network.site().is_none_or(|site| site.parse().is_ok_and(|own: Server| own == *server))
    }

    fn find(&self, link: &GameLink) -> Option<&SharedGame> {
        self.games.iter().find(|game| game.borrow().link() == link)
    }

    fn find_or_add(&mut self, link: &GameLink) -> SharedGame {
        self.find(link).cloned().unwrap_or_else(|| {
            let game = Rc::new(RefCell::new(LiveGame::new(link.clone())));
            self.games.push(Rc::clone(&game));
            game
        })
    }

    /// The streams that the games need. The others see a player as connected only while the game is open.
    fn subscriptions(&self) -> Vec<Subscription> {
        let mut subscriptions: Vec<Subscription> = Vec::new();
        for shared in &self.games {
            let game = shared.borrow();
            let link = game.link();
            let token = if is_open(shared) && !game.is_joining() { game.token() } else { None };
            let has_room = |subscription: &&mut Subscription| {
                subscription.server == link.server && subscription.games.len() < MAX_GAMES_OF_STREAM
            };
            match subscriptions.iter_mut().find(has_room) {
                Some(subscription) => {
                    subscription.games.push(link.id);
                    subscription.token = subscription.token.or(token);
                }
                None => {
                    subscriptions.push(Subscription {
                        server: link.server.clone(),
                        games: vec![link.id],
                        token,
                    });
                }
            }
        }
        subscriptions
    }

    /// Opens and closes streams, and hands what they have brought to the games.
    fn poll_streams(&mut self, cx: &mut Context) {
        let wanted = if cx.is_on_standby() { Vec::new() } else { self.subscriptions() };
        self.streams.retain(|stream| wanted.contains(stream.subscription()));
        for subscription in wanted {
            if !self.streams.iter().any(|stream| *stream.subscription() == subscription) {
                self.streams.push(EventStream::new(subscription));
            }
        }
        for index in 0..self.streams.len() {
            for update in self.streams[index].poll(cx) {
                let server = self.streams[index].subscription().server.clone();
                if let Some(game) = self.find(&GameLink { server, id: update.game(), token: None }) {
                    game.borrow_mut().receive(update, cx);
                }
            }
        }
    }

    /// Takes the seats in agreed rematches, and gives up those that are spent. Returns whether there were any.
    fn renew_seats(&mut self, cx: &mut Context) -> bool {
        let mut has_changed = false;
        for shared in &self.games {
            let mut game = shared.borrow_mut();
            has_changed |= game.store_rematch(&mut cx.store).is_some();
            if !is_open(shared) && game.token().is_some() && game.is_spent() {
                game.give_up_seat(&mut cx.store);
                has_changed = true;
            }
        }
        if has_changed {
            self.reload(cx);
        }
        has_changed
    }
}

impl Background for LiveGames {
    fn advance(&mut self, cx: &mut Context) -> bool {
        if cx.now >= self.next_reload {
            self.reload(cx);
        }
        self.games.retain(|game| is_open(game) || game.borrow().token().is_some());
        self.poll_streams(cx);
        let mut has_changed = self.games.len() != self.known_games;
        self.known_games = self.games.len();
        for shared in &self.games {
            let mut game = shared.borrow_mut();
            let stream = self.streams.iter_mut().find(|stream| stream.carries(game.link()));
            has_changed |= game.advance(stream, is_open(shared), cx);
        }
        self.renew_seats(cx) || has_changed
    }

    fn reload(&mut self, cx: &mut Context) {
        self.next_reload = cx.now + RELOAD_GAP;
        let mut seats = SeatToken::load_all(&mut cx.store);
        seats.retain(|(link, _)| Self::can_reach(&link.server, cx));
        self.games.retain(|game| is_open(game) || seats.iter().any(|(link, _)| link == game.borrow().link()));
        for (link, seat_token) in seats {
            self.find_or_add(&link).borrow_mut().reload(seat_token, cx);
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        let of_streams = self.streams.iter().map(|stream| Some(stream.due()));
        soonest(of_streams.chain(self.games.iter().map(|game| game.borrow().wake(now))))
    }

    fn awaiting_player(&self) -> usize {
        self.games.iter().filter(|game| game.borrow().phase().awaits_player()).count()
    }

    fn leaving_question(&self) -> Option<&'static str> {
        self.games.iter().any(|game| game.borrow().has_fresh_requests()).then_some("online-confirm-quit")
    }
}

fn is_open(game: &SharedGame) -> bool {
    Rc::strong_count(game) > 1
}
