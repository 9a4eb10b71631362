//! The castle as the shell's [`Stage`].

use std::time::Duration;

use masmorra_core::{Seat, Status};
use masmorra_ghosts::{Event, Ghosts};
use masmorra_scene::{Board, Button, Command, Cue, Hue, Ink, Item, Scene, Sprite, Text};

use super::{Castle, animations};
use crate::games::ghosts::commands::REVIEW;
use crate::games::ghosts::review::Review;
use crate::games::ghosts::{art, hud, move_list, panel, sounds, words};
use crate::shell::help::rules_page;
use crate::shell::motion::{millis, wake_until};
use crate::shell::{Context, Frame, Playthrough, Stage, Texts};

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
            hud: Some(hud::of(self, texts)),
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
            Review::open(&self.game.as_of(usize::MAX), self.players().only_person(), cx);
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
