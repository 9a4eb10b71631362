//! A game on show. Playing, watching an agent and replaying a record all draw through the same stage.

use std::time::Duration;

use masmorra_core::{Game, Pos};
use masmorra_scene::{Board, Button, Command, Cue, Ink, Item, Scene, Sound, Text};

use super::{Aid, Context, Frame, Playable, Playthrough, Texts};

/// A larger count would not fit beside the rest of the status.
const MAX_UNDOS_SHOWN: u32 = 999;

type Action<S> = <<S as Stage>::Game as Game>::Action;
type Event<S> = <<S as Stage>::Game as Game>::Event;
type Refusal<S> = <<S as Stage>::Game as Game>::Refusal;

/// A playthrough, with the animations that are catching up with it.
pub(crate) trait Stage {
    type Game: Playable;

    /// The time between actions that suits an onlooker.
    const PACE: Duration;

    fn new(game: Playthrough<Self::Game>) -> Self;

    /// The stage for a record that someone watches, which may have remarks on its actions.
    fn for_replay(game: Playthrough<Self::Game>) -> Self
    where
        Self: Sized,
    {
        Self::new(game)
    }

    fn game(&self) -> &Playthrough<Self::Game>;

    fn game_mut(&mut self) -> &mut Playthrough<Self::Game>;

    /// Starts the animations for the action that has just brought these events.
    fn animate(&mut self, events: Vec<Event<Self>>, now: Duration);

    /// Drops all animations, because the game has jumped.
    fn stop_animations(&mut self);

    /// When the picture changes next, unless it is still.
    fn next_frame(&self, now: Duration) -> Option<Duration>;

    /// The sounds of the action that has just brought these events.
    fn cues(&self, events: &[Event<Self>]) -> Vec<Cue>;

    fn board(&self, frame: &Frame) -> Board;

    /// The game, with no buttons.
    fn scene(&self, frame: &Frame) -> Scene;

    /// The pages of help that tell the rules.
    fn rules(&self, texts: &Texts) -> Vec<Vec<Item>>;

    /// An onlooker points at this cell of the board, or at none. Returns whether the scene now tells of it.
    fn point_at(&mut self, _cell: Option<Pos>) -> bool {
        false
    }

    /// An onlooker clicks this cell of the board. Returns whether the scene now tells of it.
    fn choose_cell(&mut self, _cell: Pos) -> bool {
        false
    }

    /// Whether the scene answers an onlooker's question, which the next action would change.
    fn is_answering(&self) -> bool {
        false
    }

    /// The game's own buttons for someone who watches it.
    fn watch_buttons(&self, _frame: &Frame) -> Vec<Button> {
        Vec::new()
    }

    /// Carries out the command of one of the [`watch_buttons`](Self::watch_buttons), or one from its own scene.
    fn watch_command(&mut self, _command: Command, _cx: &mut Context) {}

    /// Whether the scene says something of the last action that takes time to read.
    fn has_remark(&self) -> bool {
        false
    }

    fn play(&mut self, action: Action<Self>, cx: &mut Context) -> Result<(), Refusal<Self>> {
        let events = self.game_mut().play(action)?;
        present(self, events, cx);
        Ok(())
    }

    /// False if there is nothing to redo.
    fn redo(&mut self, cx: &mut Context) -> bool {
        let Some(events) = self.game_mut().redo() else { return false };
        present(self, events, cx);
        true
    }

    /// Jumps to another moment of a game that is only being looked at.
    fn seek(&mut self, cursor: usize) {
        self.game_mut().seek(cursor);
        self.stop_animations();
    }

    /// Takes back the actions after the first `cursor`, and marks the game for it.
    fn take_back(&mut self, cursor: usize, cx: &mut Context) {
        if cursor < self.game().cursor() {
            self.game_mut().take_back(cursor);
            self.stop_animations();
            cx.sound(Sound::Undo);
            cx.changed();
        }
    }

    /// Drops the actions after the first `cursor`, since a server has.
    fn erase_from(&mut self, cursor: usize, cx: &mut Context) {
        let kept = self.game().actions()[..cursor].to_vec();
        self.game_mut().set_actions(&kept);
        self.stop_animations();
        cx.sound(Sound::Undo);
        cx.changed();
    }

    /// The scene for a person who plays. Its status also says what will count against a score.
    fn scene_in_play(&self, frame: &Frame) -> Scene {
        let mut scene = self.scene(frame);
        let game = self.game();
        let mark = match game.aid() {
            _ if game.is_practice() => say!(frame.texts, "practice"),
            Some(Aid::Undo) => say!(frame.texts, "undos", count = game.undos().min(MAX_UNDOS_SHOWN)),
            Some(Aid::SeenBefore) => say!(frame.texts, "seen-before"),
            None => return scene,
        };
        scene.status.insert(0, Text::new(Ink::Dim, mark));
        scene
    }
}

fn present<S: Stage + ?Sized>(stage: &mut S, events: Vec<Event<S>>, cx: &mut Context) {
    stage.game_mut().account_for_action(&mut cx.store);
    cx.sounds(stage.cues(&events));
    cx.changed();
    stage.animate(events, cx.now);
}
