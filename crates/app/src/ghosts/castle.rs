//! How a game of 18 Ghosts looks.

pub(super) mod acts;

use std::time::Duration;

use masmorra_core::{Game, Seat, Session, Status};
use masmorra_ghosts::{Action, CASTLE_SIZE, Event, Ghosts, Outcome, Position, Variant};

use super::{Table, panel, words};
use crate::motion::{millis, wake_until};
use crate::screen::Frame;
use crate::stage::{Stage, help_page};
use crate::texts::Texts;
use crate::{Board, BoardKind, Hue, Ink, Line, Scene, Spot, Sprite};

pub(crate) struct Castle {
    session: Session<Ghosts>,
    /// The last action's events, which are shown one after another from `acted_at`.
    events: Vec<Event>,
    acted_at: Duration,
}

impl Castle {
    pub(crate) fn new(session: Session<Ghosts>) -> Self {
        Self { session, events: Vec::new(), acted_at: Duration::ZERO }
    }

    pub(super) fn shown_names(&self, texts: &Texts) -> [String; 2] {
        Table::of(&self.session).shown_names(texts)
    }

    pub(super) fn position(&self) -> Position {
        self.session.game().view().position
    }

    /// What the last action did, in words.
    pub(super) fn account(&self, texts: &Texts) -> Line {
        words::account(&self.events, &self.shown_names(texts), texts)
    }

    pub(crate) fn board(&self, now: Duration) -> Board {
        let mut board = Board::new(CASTLE_SIZE, BoardKind::Rooms { upwards: false }, Spot::default());
        acts::draw(
            &mut board,
            &self.position(),
            &self.events,
            self.winner(),
            now.saturating_sub(self.acted_at),
        );
        // From the record rather than the events, so that the marks outlast an undo or a load.
        match self.last_action() {
            Some(Action::Place(room)) => board.tiles.push((room.pos(), Sprite::LastAction)),
            Some(Action::Move { from, to }) => {
                board.tiles.extend([(from.pos(), Sprite::Vacated), (to.pos(), Sprite::LastAction)]);
            }
            _ => {}
        }
        board
    }

    fn last_action(&self) -> Option<Action> {
        self.session.record().actions[..self.session.cursor()].last().copied()
    }

    fn winner(&self) -> Option<Seat> {
        match self.session.game().status().outcome()? {
            Outcome::Won(seat) => Some(seat),
            Outcome::Drawn(_) => None,
        }
    }
}

impl Stage for Castle {
    type Game = Ghosts;

    const PACE: Duration = millis(1000);

    fn session(&self) -> &Session<Ghosts> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Ghosts> {
        &mut self.session
    }

    fn animate(&mut self, events: Vec<Event>, now: Duration) {
        (self.events, self.acted_at) = (events, now);
    }

    fn settle(&mut self) {
        self.events.clear();
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        wake_until(self.acted_at + acts::total_length(&self.events, self.winner()), now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, game, names) = (frame.texts, self.session.game(), self.shown_names(frame.texts));
        let (status, message) = match game.status() {
            Status::ToAct(seat) => {
                let turn = say!(texts, "ghosts-to-act", name = names[seat as usize].as_str());
                (Line::with_icon(Sprite::Ghost(seat, Hue::Blue), Ink::Strong, turn), self.account(texts))
            }
            Status::Over(outcome) => {
                let (headline, reason) = words::result(outcome, game.view().variant, &names, texts);
                (
                    Line::new(Ink::Good, &headline),
                    self.account(texts).sentence(Ink::Good, format!("{headline} {reason}")),
                )
            }
        };
        Scene {
            title: say!(texts, if game.view().variant == Variant::Quick { "ghosts-quick" } else { "ghosts" }),
            status,
            board: Some(self.board(frame.now)),
            panel: panel::lines(game, &names, texts),
            message: message.centre(),
            narration: self
                .last_action()
                .map(|action| say!(texts, "narrate-action", action = words::action(action, texts)))
                .unwrap_or_default(),
            ..Scene::default()
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        let quick = self.session.game().view().variant == Variant::Quick;
        let aim = [
            (Sprite::Emblem(Hue::Yellow), if quick { "ghosts-help-goal-quick" } else { "ghosts-help-goal" }),
            (Sprite::Ghost(Seat::A, Hue::Red), "ghosts-help-opening"),
            (Sprite::Ghost(Seat::B, Hue::Blue), "ghosts-help-turn"),
            (Sprite::Emblem(Hue::Red), "ghosts-help-escape"),
        ];
        let actions = [
            (Sprite::Mirror, "ghosts-help-move"),
            (Sprite::Impact(1), "ghosts-help-fight"),
            (Sprite::Ghost(Seat::A, Hue::Yellow), "ghosts-help-release"),
            (Sprite::EmblemSlot(Hue::Blue), "ghosts-help-draws"),
        ];
        let mut first = help_page(texts, "ghosts-help-title-1", &aim);
        first.extend([Line::default(), Line::new(Ink::Dim, say!(texts, "ghosts-credit")).centre()]);
        let mut second = help_page(texts, "ghosts-help-title-2", &actions);
        second.extend([Line::default(), panel::colour_cycle(texts)]);
        vec![first, second]
    }
}
