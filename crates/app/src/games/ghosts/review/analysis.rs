//! The analysis board: trying actions for both sides, with the engine's chances and best lines.

use masmorra_core::Seat;
use masmorra_ghosts::Ghosts;
use masmorra_scene::Shortcut::Char;
use masmorra_scene::{Button, Command, Ink, Input, Item, Scene, Text};

use super::lines::Lines;
use super::play_on::PlayOnDialog;
use super::scratch_board::ScratchBoard;
use super::{BACK_TO_GAME, BETTER, mark};
use crate::games::ghosts::{art, commands, fair_play};
use crate::shell::commands::{REDO, UNDO};
use crate::shell::help::rules_page;
use crate::shell::{Context, Frame, Playthrough, Stage, Texts};

const PLAY_BEST: Command = Command::new("play-best", &[Char('b')]);
const PLAY_ON: Command = Command::new("play-on", &[Char('c')]);

pub(super) struct AnalysisBoard {
    pub(super) board: ScratchBoard,
    /// The number of actions that it shares with the reviewed game.
    shared_actions: usize,
    own_seat: Option<Seat>,
    /// `None` while the board follows one of the player's online games.
    lines: Option<Lines>,
    play_on: Option<PlayOnDialog>,
}

impl AnalysisBoard {
    /// Begins where the game stands.
    pub(super) fn open(game: &Playthrough<Ghosts>, own_seat: Option<Seat>, cx: &mut Context) -> Self {
        let mut analysis = Self {
            board: ScratchBoard::before(game.cursor(), game),
            shared_actions: game.cursor(),
            own_seat,
            lines: None,
            play_on: None,
        };
        analysis.catch_up(cx);
        analysis
    }

    fn game(&self) -> &Playthrough<Ghosts> {
        self.board.castle.game()
    }

    /// Turns the engine on or off, as the player's online games allow.
    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        if fair_play::follows_online_game(self.game(), cx) {
            self.lines = None;
            self.play_on = None;
        } else if self.lines.is_none() {
            self.lines = Some(Lines::start(self.game(), cx));
        }
    }

    fn on_new_position(&mut self, cx: &mut Context) {
        self.board.picker.clear();
        self.lines = None;
        self.catch_up(cx);
    }

    fn on_action(&mut self, cx: &mut Context) {
        self.shared_actions = self.shared_actions.min(self.game().cursor() - 1);
        self.on_new_position(cx);
    }

    pub(super) fn input(&mut self, input: &Input, cx: &mut Context) {
        let ScratchBoard { castle, picker } = &mut self.board;
        if let Some(dialog) = &mut self.play_on {
            if dialog.input(input, castle.game(), cx) {
                self.play_on = None;
            }
            return;
        }
        picker.point(input);
        match *input {
            Input::Command(UNDO) => {
                castle.take_back(castle.game().cursor().saturating_sub(1), cx);
                self.on_new_position(cx);
            }
            Input::Command(REDO) => {
                castle.redo(cx);
                self.on_new_position(cx);
            }
            Input::Command(PLAY_BEST) => {
                if let Some(best) = self.lines.as_ref().and_then(Lines::best)
                    && castle.play(best, cx).is_ok()
                {
                    self.on_action(cx);
                }
            }
            Input::Command(PLAY_ON) => {
                let seat = self.own_seat.unwrap_or(castle.position().mover());
                self.play_on = Some(PlayOnDialog::open(seat, castle.players(), cx));
            }
            _ if castle.game().is_over() => {}
            _ => {
                if picker.act(input, castle, cx).is_some() {
                    self.on_action(cx);
                }
            }
        }
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        if let Some(lines) = &mut self.lines {
            lines.advance(self.board.castle.game(), cx);
        }
    }

    pub(super) fn is_searching(&self) -> bool {
        self.lines.as_ref().is_some_and(Lines::is_searching)
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.play_on.is_some() || self.board.picker.has_dialog()
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let game = self.game();
        let [choose, release] = ScratchBoard::picker_buttons(&game.legal_actions(), frame);
        vec![
            choose,
            frame.button(UNDO).enabled_if(game.cursor() > 0),
            frame.button(REDO).enabled_if(game.can_redo()),
            release,
            frame.button(PLAY_BEST).enabled_if(self.lines.as_ref().and_then(Lines::best).is_some()),
            frame.button(PLAY_ON).enabled_if(self.lines.is_some() && !game.is_over()),
        ]
    }

    /// The actions so far, of which those that were tried here stand out.
    fn log(&self, texts: &Texts) -> Item {
        let castle = &self.board.castle;
        let mut lines = Vec::new();
        for (index, played) in castle.move_list().iter().enumerate().take(self.game().cursor()) {
            let ink = if index < self.shared_actions { Ink::Plain } else { Ink::Accent };
            lines.push(played.line(index + 1, (ink, ""), castle.players(), texts));
        }
        Item::Log(lines)
    }

    pub(super) fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let castle = &self.board.castle;
        let no_lines = Lines::default();
        let lines = self.lines.as_ref().unwrap_or(&no_lines);
        let mut scene = self.board.scene(self.buttons(frame), frame);
        scene.title = say!(texts, "analysis-title");
        let rows = Item::Facts { heading: None, facts: lines.rows(castle) };
        scene.panel = vec![rows, self.board.outside(texts), self.log(texts)];
        if self.game().is_over() {
            return scene;
        }
        scene.status = lines.status(castle, texts);
        let is_idle = self.board.ask(&mut scene, frame);
        if self.lines.is_none() && scene.dialog.is_none() {
            scene.message = Text::new(Ink::Bad, say!(texts, "review-online"));
        }
        // The chosen ghost has the same frame, and must not be mistaken.
        if let Some((board, best)) = scene.board.as_mut().zip(lines.best())
            && is_idle
        {
            mark(board, best, BETTER);
        }
        if let Some(dialog) = &self.play_on {
            dialog.cover(&mut scene, frame);
        }
        scene
    }

    pub(super) fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let about = [
            (art::side(Seat::A), "analysis-help-board"),
            (art::side(Seat::B), "analysis-help-lines"),
            (BETTER, "analysis-help-best"),
            (art::side(Seat::A), "analysis-help-play-on"),
        ];
        let keys = commands::picker_keys(texts)
            .commands(&[UNDO, REDO], "keys-analysis-step")
            .commands(&[PLAY_BEST], "keys-play-best")
            .commands(&[PLAY_ON], "keys-play-on")
            .commands(&[BACK_TO_GAME], "keys-back-to-game");
        let mut pages = vec![rules_page(texts, "analysis-title", &about)];
        pages.extend(self.board.castle.rules(texts));
        pages.push(keys.items());
        pages
    }
}
