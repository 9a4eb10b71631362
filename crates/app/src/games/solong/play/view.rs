//! What playing adds to the dungeon's picture: the par, prompts, commands and the ending.

use masmorra_core::Pos;
use masmorra_scene::Shortcut::Wasd;
use masmorra_scene::{Button, Command, Ink, Item, Scene, Sprite, Text};
use masmorra_solong::{Outcome, campaign};

use super::{Phase, Play};
use crate::games::solong::commands::{
    ABANDON, BEST_ROUTE, CLOSE, EDIT, EPILOGUE, FINISH, NEW_RUN, NEXT_LEVEL, RESTART, STOP_TIME, TRY_AGAIN,
    WAIT,
};
use crate::games::solong::par::{Answer, BestRoute, Par};
use crate::games::solong::source::{LevelSource, level_lesson};
use crate::games::solong::{Draft, ending};
use crate::shell::commands::{HELP, REDO, REPLAY, UNDO};
use crate::shell::{Frame, Stage, Texts};

impl Play {
    pub(super) fn view(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let game = self.dungeon.game();
        let mut scene = self.dungeon.scene_in_play(frame);
        scene.title = game.source().title(texts);
        if let Some(par) = self.par() {
            let before_moves_and_pieces = scene.status.len() - 2;
            scene.status.insert(before_moves_and_pieces, Text::new(Ink::Dim, par.label(texts)));
        }
        if let Some(prompt) = self.prompt(texts) {
            scene.message = Text::new(Ink::Accent, prompt);
        }
        let hero = game.view().hero;
        let steps = self.clock.steps_to_walk();
        if steps.len() > 0
            && let Some(board) = &mut scene.board
        {
            board.highlights.push((steps.fold(hero, Pos::step), Sprite::Destination));
        }
        scene.narration = say!(texts, "narrate-hero", line = hero.y + 1, column = hero.x + 1);
        match game.outcome() {
            Some(outcome) if self.phase == Phase::Result => self.offer_at_result(outcome, &mut scene, frame),
            Some(outcome) => {
                // The controls stay where they were, since a finger may be on its way to one.
                self.offer_in_play(&mut scene, frame);
                scene.shortcuts.extend(self.shortcuts_after(outcome));
            }
            None => self.offer_in_play(&mut scene, frame),
        }
        scene
    }

    fn best_route(&self) -> Option<&BestRoute> {
        self.search.as_ref()?.route()
    }

    fn par(&self) -> Option<Par> {
        match *self.dungeon.game().source() {
            LevelSource::Campaign(index) => Some(Par { moves: campaign()[index].par, is_proved: true }),
            _ => self.best_route().map(BestRoute::par),
        }
    }

    /// What to say in place of the dungeon's own message.
    fn prompt(&self, texts: &Texts) -> Option<String> {
        let game = self.dungeon.game();
        if let Some(id) = self.walk_problem
            && !game.is_over()
        {
            return Some(say!(texts, id));
        }
        let is_stopped = self.is_real_time() && !self.clock.is_running() && !game.is_over();
        if game.cursor() > 0 {
            return is_stopped.then(|| say!(texts, "solong-paused"));
        }
        if let LevelSource::Campaign(index) = *game.source() {
            return Some(level_lesson(index, texts));
        }
        if let Some(Answer::Unwinnable { .. }) = self.search.as_ref().and_then(|search| search.answer()) {
            return Some(say!(texts, "solong-unwinnable"));
        }
        if self.preview.next_tick().is_some() {
            return Some(say!(texts, "solong-watch"));
        }
        is_stopped.then(|| say!(texts, "solong-ready"))
    }

    fn offer_in_play(&self, scene: &mut Scene, frame: &Frame) {
        scene.steering = frame.steering(Wasd, "do-walk");
        scene.needs_pad = true;
        scene.shortcuts.push(WAIT);
        if self.is_assignment() {
            // A finished quest cannot be abandoned.
            scene.buttons = if self.phase == Phase::Playing {
                vec![frame.button(HELP), frame.leave_button(ABANDON)]
            } else {
                frame.buttons([CLOSE])
            };
            return;
        }
        scene.shortcuts.push(STOP_TIME);
        let game = self.dungeon.game();
        if self.has_octoroks() {
            scene.buttons.push(frame.button(WAIT));
        }
        if self.is_real_time() {
            scene.buttons.push(frame.button(STOP_TIME).enabled_if(self.is_time_passing()));
        }
        scene.buttons.push(frame.button(UNDO).enabled_if(game.cursor() > 0));
        scene.buttons.push(frame.button(REDO).enabled_if(game.can_redo()));
        scene.buttons.push(frame.button(RESTART));
        scene.buttons.extend(self.edit_button(frame));
        scene.buttons.extend(frame.help_and_leave());
    }

    fn edit_button(&self, frame: &Frame) -> Option<Button> {
        self.editable_map()?;
        Some(frame.button(EDIT).enabled_if(Draft::can_hold(self.dungeon.game().view().level.size())))
    }

    fn offer_at_result(&self, outcome: Outcome, scene: &mut Scene, frame: &Frame) {
        // The result's own box repeats the ways on that matter most.
        let mut in_dialog = Vec::new();
        if self.is_assignment() {
            in_dialog.push(frame.button(CLOSE));
            scene.buttons = frame.buttons([CLOSE]);
        } else {
            let way_on = frame.button(self.way_on(outcome));
            scene.buttons.push(way_on.clone());
            if outcome == Outcome::Won {
                let best_route = frame.button(BEST_ROUTE).enabled_if(self.best_route().is_some());
                if self.par().is_some_and(|par| self.dungeon.game().view().moves > par.moves) {
                    in_dialog.push(best_route.clone());
                }
                scene.buttons.extend([frame.button(RESTART), best_route]);
            } else {
                scene.buttons.push(frame.button(UNDO));
            }
            in_dialog.push(way_on);
            scene.buttons.push(frame.button(REPLAY));
            scene.buttons.extend(self.edit_button(frame));
            scene.buttons.extend(frame.help_and_leave());
            scene.shortcuts = vec![UNDO, RESTART];
        }
        let mut dialog = ending::dialog(&self.dungeon, self.par(), frame.texts);
        dialog.items.push(Item::Buttons(in_dialog));
        scene.dialog = Some(dialog);
        scene.message = Text::default();
    }

    /// The result's keys, which work before it is shown. No key of play is among them.
    fn shortcuts_after(&self, outcome: Outcome) -> Vec<Command> {
        if self.is_assignment() {
            return vec![CLOSE];
        }
        let mut commands = vec![self.way_on(outcome), REPLAY];
        if outcome == Outcome::Won {
            commands.push(BEST_ROUTE);
        }
        commands
    }

    fn way_on(&self, outcome: Outcome) -> Command {
        match (outcome, self.dungeon.game().source()) {
            (Outcome::Dead, LevelSource::Endless { .. }) => NEW_RUN,
            (Outcome::Dead, _) => TRY_AGAIN,
            (Outcome::Won, source) if source.next().is_some() => NEXT_LEVEL,
            (Outcome::Won, source) if source.is_last_of_campaign() => EPILOGUE,
            (Outcome::Won, _) => FINISH,
        }
    }
}
