//! How a game of 18 Ghosts looks.

pub(super) mod animations;

use std::time::Duration;

use masmorra_core::{Seat, Status};
use masmorra_ghosts::{Action, CASTLE_SIZE, Event, Ghosts, Outcome, Position, Variant};
use masmorra_scene::{Board, BoardKind, Button, Command, Cue, Hue, Ink, Item, Scene, Spot, Sprite, Text};

use super::commands::REVIEW;
use super::move_list::{self, PlayedAction};
use super::review::Review;
use super::{Players, art, panel, puzzles, sounds, source, words};
use crate::shell::help::rules_page;
use crate::shell::motion::{millis, wake_until};
use crate::shell::{Context, Frame, Playthrough, Stage, Texts};

pub(crate) struct Castle {
    game: Playthrough<Ghosts>,
    /// The last action's events, which are shown one after another from `acted_at`.
    events: Vec<Event>,
    acted_at: Duration,
    /// Of the whole record, whose actions may go on after the cursor.
    move_list: Vec<PlayedAction>,
}

impl Castle {
    pub(super) fn players(&self) -> &Players {
        self.game.source().players()
    }

    pub(super) fn name(&self, seat: Seat, texts: &Texts) -> String {
        self.players().shown_name(seat, texts)
    }

    pub(super) fn position(&self) -> Position {
        self.game.view().position
    }

    /// Unlike the rules, it knows of a resignation.
    pub(super) fn status(&self) -> Status<Outcome> {
        source::status(&self.game)
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.status().outcome()
    }

    pub(super) fn move_list(&self) -> &[PlayedAction] {
        &self.move_list
    }

    /// What the last action did, in words. If it was not seen, as in a game just opened, its whole turn is told.
    pub(super) fn news(&self, texts: &Texts) -> Text {
        if self.events.is_empty() {
            move_list::last_turn(&self.move_list[..self.game.cursor()], self.players(), texts)
        } else {
            words::events(&self.events, self.players(), texts)
        }
    }

    /// Adds who won and why, once the game is over.
    pub(super) fn add_result(&self, text: Text, texts: &Texts) -> Text {
        let Some(outcome) = self.outcome() else { return text };
        let reason = match source::resigned(&self.game) {
            Some(seat) => say!(texts, "ghosts-resigned", name = self.name(seat, texts)),
            None => words::reason(outcome, self.game.view().variant, texts),
        };
        text.sentence(Ink::Good, words::headline(outcome, self.players(), texts)).sentence(Ink::Good, reason)
    }

    pub(in crate::games) fn board_at(&self, now: Duration) -> Board {
        let mut board = Board::new(CASTLE_SIZE, BoardKind::Rooms { upwards: false }, Spot::default());
        let age = now.saturating_sub(self.acted_at);
        animations::draw(&mut board, &self.position(), &self.events, self.winner(), age);
        // From the actions rather than the events, so that the marks outlast an undo or a load.
        match self.game.actions().last() {
            Some(Action::Place(room)) => board.tiles.push((room.pos(), Sprite::LastAction)),
            Some(Action::Move { from, to }) => {
                board.tiles.extend([(from.pos(), Sprite::Vacated), (to.pos(), Sprite::LastAction)]);
            }
            _ => {}
        }
        board
    }

    /// A solved puzzle looks and sounds like a win, though its game may be open.
    fn shown_outcome(&self) -> Option<Outcome> {
        if puzzles::is_solved(&self.game) { Some(Outcome::Won(Seat::A)) } else { self.outcome() }
    }

    fn winner(&self) -> Option<Seat> {
        match self.shown_outcome()? {
            Outcome::Won(seat) => Some(seat),
            Outcome::Drawn(_) => None,
        }
    }

    fn is_quick(&self) -> bool {
        self.game.view().variant == Variant::Quick
    }
}

impl Stage for Castle {
    type Game = Ghosts;

    const PACE: Duration = millis(1000);

    fn new(game: Playthrough<Ghosts>) -> Self {
        Self { move_list: move_list::of(&game), game, events: Vec::new(), acted_at: Duration::ZERO }
    }

    fn game(&self) -> &Playthrough<Ghosts> {
        &self.game
    }

    fn game_mut(&mut self) -> &mut Playthrough<Ghosts> {
        &mut self.game
    }

    fn animate(&mut self, events: Vec<Event>, now: Duration) {
        self.events = events;
        self.acted_at = now;
        self.move_list = move_list::of(&self.game);
    }

    fn stop_animations(&mut self) {
        self.events.clear();
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        wake_until(self.acted_at + animations::total_length(&self.events, self.winner()), now)
    }

    fn cues(&self, events: &[Event]) -> Vec<Cue> {
        sounds::cues(events, self.shown_outcome())
    }

    fn board(&self, frame: &Frame) -> Board {
        self.board_at(frame.now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut scene = Scene {
            title: say!(texts, if self.is_quick() { "ghosts-quick" } else { "ghosts" }),
            board: Some(self.board(frame)),
            panel: panel::items(self, &[], texts),
            message: self.add_result(self.news(texts), texts),
            ..Scene::default()
        };
        match self.status() {
            Status::ToAct(seat) => {
                let turn = say!(texts, "ghosts-to-act", name = self.name(seat, texts));
                scene.status.push(Text::with_icon(art::side(seat), Ink::Strong, turn));
            }
            Status::Over(outcome) => {
                scene.status.push(Text::new(Ink::Good, words::headline(outcome, self.players(), texts)));
            }
        }
        if let Some(&action) = self.game.actions().last() {
            scene.narration = say!(texts, "narrate-action", action = words::action(action, texts));
        }
        scene
    }

    fn watch_buttons(&self, frame: &Frame) -> Vec<Button> {
        vec![frame.button(REVIEW).enabled_if(!self.move_list.is_empty())]
    }

    fn watch_command(&mut self, command: Command, cx: &mut Context) {
        if command == REVIEW {
            let review = Review::open(self.game.as_of(0), cx);
            cx.push(Box::new(review));
        }
    }

    fn rules(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let aim = [
            (
                Sprite::Emblem(Hue::Yellow),
                if self.is_quick() { "ghosts-help-goal-quick" } else { "ghosts-help-goal" },
            ),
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
        let mut first = rules_page(texts, "ghosts-help-title-1", &aim);
        first.push(Item::Notes(vec![Text::new(Ink::Dim, say!(texts, "ghosts-credit"))]));
        let mut second = rules_page(texts, "ghosts-help-title-2", &actions);
        second.push(Item::Notes(vec![panel::colour_cycle(texts)]));
        vec![first, second]
    }
}
