//! What playing adds to the mine's picture: commands, flags, marks and prompts.

use masmorra_core::Pos;
use masmorra_scene::Shortcut::{Arrows, Wasd};
use masmorra_scene::{Board, Ink, Scene, Sprite, Text};
use masmorra_wumpus::{Action, CellName, ENTRANCE, Goal, Outcome, Rules};

use super::commands::{
    BEGIN_AIMING, BEGIN_FLAGGING, CLIMB, DO_THE_OBVIOUS, END_AIMING, END_FLAGGING, GO_IN, GRAB, NEW_MINE,
    NEXT_LESSON, SAME_MINE, SHOOT_AHEAD, WATCH_AGENT,
};
use super::{Mode, Play};
use crate::games::wumpus::flags::Flag;
use crate::games::wumpus::mine::ODDS;
use crate::games::wumpus::{goal_mark, reasons, trip};
use crate::shell::commands::{CANCEL, CHOOSE, HINT, REDO, REPLAY, UNDO};
use crate::shell::{Frame, Stage, Texts};

impl Play {
    pub(super) fn view(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let game = self.mine.game();
        let mut scene = self.mine.scene_in_play(frame);
        if game.is_over() {
            if game.credit().is_new_best && game.source().lesson().is_none() {
                scene.message = scene.message.sentence(Ink::Accent, say!(texts, "best-new"));
            }
            self.offer_at_ending(&mut scene, frame);
            return scene;
        }
        if let Some(board) = &mut scene.board {
            self.mark(board, frame);
        }
        if let Mode::Flagging(cursor) = self.mode {
            scene.narration = self.flag_narration(cursor, texts);
        }
        scene.message = self.prompt(std::mem::take(&mut scene.message), texts);
        self.offer_in_play(&mut scene, frame);
        scene
    }

    fn offer_at_ending(&self, scene: &mut Scene, frame: &Frame) {
        let game = self.mine.game();
        if let Some(lesson) = game.source().lesson() {
            let way_on = if lesson.next().is_some() { NEXT_LESSON } else { NEW_MINE };
            let is_passed = game.outcome() == Some(Outcome::Won);
            scene.buttons = frame.buttons(if is_passed { [way_on, SAME_MINE] } else { [UNDO, SAME_MINE] });
        } else {
            if game.source().seed().is_some() {
                scene.buttons.push(frame.button(NEW_MINE));
            }
            scene.shortcuts.push(NEW_MINE);
            scene.buttons.extend(frame.buttons([SAME_MINE, REPLAY, WATCH_AGENT, UNDO]));
        }
        scene.buttons.extend(frame.help_and_leave());
    }

    fn offer_in_play(&self, scene: &mut Scene, frame: &Frame) {
        match self.mode {
            Mode::Aiming => {
                scene.steering = frame.steering(Wasd, "do-shoot");
                scene.buttons = frame.buttons([END_AIMING]);
                scene.shortcuts.push(BEGIN_FLAGGING);
            }
            Mode::Flagging(_) => {
                scene.steering = frame.steering(Arrows, "do-point");
                scene.buttons = frame.buttons([CHOOSE, END_FLAGGING]);
                if self.mine.journal().arrows() > 0 {
                    scene.shortcuts.push(BEGIN_AIMING);
                }
            }
            _ => self.offer_on_foot(scene, frame),
        }
        scene.shortcuts.extend([GRAB, CLIMB, ODDS, HINT, UNDO, REDO]);
        // Its key then answers the question, and does not leave the game.
        if matches!(self.mode, Mode::Travelling { .. } | Mode::HeldBack(_) | Mode::WarnedOfNoGold) {
            scene.shortcuts.push(CANCEL);
        }
    }

    /// Grabbing is offered by the message, where there is gold.
    fn offer_on_foot(&self, scene: &mut Scene, frame: &Frame) {
        let journal = self.mine.journal();
        scene.buttons = vec![
            frame.button(BEGIN_AIMING).enabled_if(journal.arrows() > 0),
            frame.button(CLIMB).enabled_if(journal.at() == ENTRANCE),
            frame.button(BEGIN_FLAGGING),
            frame.button(ODDS),
            frame.button(HINT),
            frame.button(UNDO).enabled_if(self.mine.game().cursor() > 0),
        ];
        scene.buttons.extend(frame.help_and_leave());
        if journal.arrows() > 0 {
            scene.shortcuts.push(if journal.rules() == Rules::Mine { BEGIN_AIMING } else { SHOOT_AHEAD });
        }
        if self.may_watch_agent() {
            scene.shortcuts.push(WATCH_AGENT);
        }
        if !matches!(self.mode, Mode::HeldBack(_)) {
            scene.shortcuts.push(DO_THE_OBVIOUS);
        }
    }

    /// Adds the flags and the mode's marks.
    fn mark(&self, board: &mut Board, frame: &Frame) {
        let viewport = self.mine.viewport();
        let journal = self.mine.journal();
        let mut marks: Vec<_> = self.mine.game().extras().flags.sprites(journal).collect();
        let is_beside_visited = |pos: Pos| pos.neighbours().into_iter().any(|near| self.is_visited(near));
        match &self.mode {
            Mode::Aiming => {
                let cells = board.visible_cells(frame.reach).map(|drawn| viewport.flip(drawn));
                let targets = cells.filter(|&pos| !self.is_visited(pos) && is_beside_visited(pos));
                marks.extend(targets.map(|pos| (pos, Sprite::FightTarget)));
            }
            &Mode::Flagging(cursor) => {
                marks.push((cursor, Sprite::Cursor));
                board.focus = viewport.flip(cursor).into();
            }
            &Mode::Travelling { target: Some(cell), .. } => marks.push((cell, Sprite::FightTarget)),
            Mode::Travelling { way, .. } => marks.push((way[0], Sprite::Cursor)),
            Mode::Advised(hint) => {
                marks.extend(hint.clues.iter().map(|&cell| (cell, Sprite::Clue)));
                let mark = goal_mark::of(hint.decision, Sprite::Selected);
                marks.extend(hint.decision.goal.cell().map(|cell| (cell, mark)));
            }
            Mode::Walking => {
                if let Some(pos) = self.mine.pointed_at
                    && pos != journal.at()
                    && is_beside_visited(pos)
                {
                    marks.push((pos, Sprite::Cursor));
                }
            }
            &Mode::HeldBack(cell) => marks.push((cell, Sprite::Cursor)),
            Mode::WarnedOfNoGold => {}
        }
        for (pos, sprite) in marks {
            if viewport.size.contains(pos) {
                board.highlights.push((viewport.flip(pos), sprite));
            }
        }
    }

    /// What the mode has to say, or else the mine's own message with what there is to do.
    fn prompt(&self, message: Text, texts: &Texts) -> Text {
        let journal = self.mine.journal();
        let ask = |id| Text::new(Ink::Accent, say!(texts, id));
        match (&self.mode, self.obvious_action()) {
            (Mode::Aiming, _) => ask("wumpus-ask-aim"),
            (&Mode::Flagging(cursor), _) => match self.mine.figures(cursor, texts) {
                Some(figures) => Text::new(Ink::Strong, figures),
                None => ask("wumpus-ask-flag"),
            },
            (Mode::WarnedOfNoGold, _) => ask("wumpus-empty-handed"),
            (&Mode::HeldBack(cell), _) => self.held_back_prompt(cell, texts),
            (Mode::Advised(hint), _) if hint.decision.goal != Goal::Grab => {
                reasons::hint(hint, journal, texts)
            }
            (_, Some(Action::Grab)) => message.button(texts.button(GRAB)),
            (_, Some(Action::Climb)) => ask("wumpus-ask-climb").button(texts.button(CLIMB)),
            _ if self.mine.game().can_redo() => message.button(texts.button(REDO)),
            _ if journal.actions() == 0 && self.mine.shown_odds().is_none() => {
                let opening = ask("wumpus-ask-walk");
                if self.may_watch_agent() { opening.button(texts.button(WATCH_AGENT)) } else { opening }
            }
            _ => message,
        }
    }

    fn held_back_prompt(&self, cell: Pos, texts: &Texts) -> Text {
        let mut prompt = Text::default();
        if self.is_flagged(cell) {
            prompt = prompt.sentence(Ink::Accent, say!(texts, "wumpus-flagged"));
        }
        if let Some(figures) = self.mine.figures(cell, texts) {
            prompt = prompt.sentence(Ink::Strong, figures);
        }
        if prompt.spans.is_empty() {
            prompt = prompt.sentence(Ink::Accent, say!(texts, "wumpus-unshot"));
        }
        if trip::way(self.mine.journal(), cell).is_some() {
            prompt = prompt.button(texts.button(GO_IN));
        }
        prompt
    }

    fn flag_narration(&self, cursor: Pos, texts: &Texts) -> String {
        let flag = match self.mine.game().extras().flags.at(cursor, self.mine.journal()) {
            Some(Flag::Pit) => "pit",
            Some(Flag::Wumpus) => "wumpus",
            None => "none",
        };
        say!(texts, "narrate-flag", cell = CellName(cursor).to_string(), flag = flag)
    }
}
