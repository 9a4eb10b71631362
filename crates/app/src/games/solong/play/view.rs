//! What playing adds to the dungeon's picture: the par, prompts, commands and the ending.

use masmorra_scene::Shortcut::{Arrows, Wasd};
use masmorra_scene::{Command, Ink, Item, Scene, Text};
use masmorra_solong::{Outcome, campaign};

use super::{
    ABANDON, BEST_ROUTE, CLOSE, FINISH, NEW_RUN, NEXT_LEVEL, Play, RESTART, STOP_TIME, TRY_AGAIN, WAIT,
};
use crate::games::solong::ending;
use crate::games::solong::par::{Answer, BestRoute};
use crate::games::solong::source::{LevelSource, level_lesson};
use crate::shell::commands::{HELP, REDO, REPLAY, UNDO};
use crate::shell::help::KeysPage;
use crate::shell::{Frame, Stage, Texts};

impl Play {
    pub(super) fn view(&self, frame: &Frame) -> Scene {
        let (texts, game) = (frame.texts, self.dungeon.game());
        let mut scene = self.dungeon.scene_in_play(frame);
        scene.title = game.source().title(texts);
        if let Some(par) = self.par() {
            let before_moves_and_pieces = scene.status.len() - 2;
            scene
                .status
                .insert(before_moves_and_pieces, Text::new(Ink::Dim, say!(texts, "solong-par", par = par)));
        }
        if let Some(prompt) = self.prompt(texts) {
            scene.message = Text::new(Ink::Accent, prompt);
        }
        let hero = game.view().hero;
        scene.narration = say!(texts, "narrate-hero", line = hero.y + 1, column = hero.x + 1);
        match game.outcome() {
            None => self.offer_in_play(&mut scene, frame),
            Some(outcome) => self.offer_at_ending(outcome, &mut scene, frame),
        }
        scene
    }

    fn best_route(&self) -> Option<&BestRoute> {
        self.search.as_ref()?.route()
    }

    fn par(&self) -> Option<u64> {
        match *self.dungeon.game().source() {
            LevelSource::Campaign(index) => Some(campaign()[index].par),
            _ => self.best_route().map(|route| route.moves),
        }
    }

    /// What to say in place of the dungeon's own message.
    fn prompt(&self, texts: &Texts) -> Option<String> {
        let game = self.dungeon.game();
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
        is_stopped.then(|| say!(texts, "solong-ready"))
    }

    fn offer_in_play(&self, scene: &mut Scene, frame: &Frame) {
        scene.steering = frame.steering(Wasd, "do-walk");
        scene.needs_pad = true;
        scene.shortcuts.push(WAIT);
        if self.is_assignment() {
            scene.buttons = vec![frame.button(HELP), frame.leave_button(ABANDON)];
            return;
        }
        scene.shortcuts.push(STOP_TIME);
        let mut commands = Vec::new();
        if self.clock.is_running() {
            commands.push(STOP_TIME);
        } else if self.has_octoroks() {
            commands.push(WAIT);
        }
        commands.push(RESTART);
        if self.dungeon.game().can_redo() {
            commands.push(REDO);
        }
        commands.push(UNDO);
        scene.buttons = frame.buttons(commands);
        scene.buttons.extend(frame.help_and_leave());
    }

    fn offer_at_ending(&self, outcome: Outcome, scene: &mut Scene, frame: &Frame) {
        // The ending's own box repeats the ways on that matter most.
        let mut in_dialog = Vec::new();
        if self.is_assignment() {
            in_dialog.push(CLOSE);
            scene.buttons = frame.buttons([CLOSE]);
        } else {
            let commands = self.commands_after(outcome);
            let is_over_par = self.par().is_some_and(|par| self.dungeon.game().view().moves > par);
            if is_over_par && commands.contains(&BEST_ROUTE) {
                in_dialog.push(BEST_ROUTE);
            }
            in_dialog.push(commands[0]);
            scene.buttons = frame.buttons(commands);
            scene.buttons.extend(frame.help_and_leave());
            scene.shortcuts = vec![UNDO, RESTART];
        }
        if self.ending_at.is_some_and(|at| at <= frame.now) {
            let mut dialog = ending::dialog(&self.dungeon, self.par(), frame.texts);
            dialog.items.push(Item::Buttons(frame.buttons(in_dialog)));
            scene.dialog = Some(dialog);
            scene.message = Text::default();
        }
    }

    /// The first is the way on.
    fn commands_after(&self, outcome: Outcome) -> Vec<Command> {
        let source = *self.dungeon.game().source();
        let mut commands = match (outcome, source) {
            (Outcome::Dead, LevelSource::Endless { .. }) => vec![NEW_RUN, UNDO],
            (Outcome::Dead, _) => vec![TRY_AGAIN, UNDO],
            (Outcome::Won, _) if source.next().is_some() => vec![NEXT_LEVEL, RESTART],
            (Outcome::Won, _) => vec![FINISH, RESTART],
        };
        if outcome == Outcome::Won && self.best_route().is_some() {
            commands.push(BEST_ROUTE);
        }
        commands.push(REPLAY);
        commands
    }
}

pub(super) fn keys_page(texts: &Texts) -> Vec<Item> {
    KeysPage::new(texts)
        .keys(&[Wasd, Arrows], "keys-walk")
        .commands(&[WAIT], "keys-wait")
        .commands(&[STOP_TIME], "keys-pause")
        .commands(&[RESTART], "keys-restart")
        .usual()
        .items()
}
