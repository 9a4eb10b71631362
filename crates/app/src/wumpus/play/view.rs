//! What playing adds to the mine's picture: buttons, flags, marks and prompts.

use masmorra_core::Pos;
use masmorra_wumpus::{Action, CellName, ENTRANCE};

use super::{Mode, Play};
use crate::screen::Frame;
use crate::stage::{Stage, mark_undos};
use crate::texts::Texts;
use crate::wumpus::thoughts;
use crate::{Board, Button, Ink, Key, Line, Scene, Sprite};

impl Play {
    pub(super) fn view(&self, frame: &Frame) -> Scene {
        let (texts, mut scene) = (frame.texts, self.mine.scene(frame));
        scene.buttons = self.buttons(frame);
        mark_undos(&mut scene, self.mine.session(), texts);
        if let Mode::Flagging(cursor) = self.mode {
            scene.narration = say!(
                texts,
                "narrate-flag",
                cell = CellName(cursor).to_string(),
                flag = self.flags.name(cursor)
            );
        }
        let over = self.mine.is_over();
        match scene.board.as_mut().filter(|_| !over).and_then(|board| self.annotate(board, texts)) {
            Some(words) => scene.message = Line::new(Ink::Accent, words).centre(),
            None if over && self.is_new_best => {
                scene.message = scene.message.sentence(Ink::Accent, say!(texts, "best-new"))
            }
            None if !over && self.obvious_action() == Some(Action::Grab) => {
                scene.message = scene.message.sentence(Ink::Accent, say!(texts, "wumpus-ask-grab"));
            }
            None => {}
        }
        scene
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let letters = |commands: &[(char, &str)]| -> Vec<Button> {
            commands.iter().map(|&(letter, label)| frame.letter_button(letter, label)).collect()
        };
        let mut buttons = match self.mode {
            _ if self.mine.is_over() => {
                let commands = [('n', "do-new-mine"), ('r', "do-same-mine"), ('v', "do-replay")];
                letters(&commands[usize::from(self.mines.source.is_none())..])
            }
            Mode::Aiming => {
                return vec![frame.reminder("key-wasd", "do-shoot"), frame.button(Key::Escape, "do-cancel")];
            }
            Mode::Flagging(_) => {
                let point = frame.reminder("key-arrows", "do-point");
                return vec![
                    point,
                    frame.button(Key::Enter, "do-flag"),
                    frame.button(Key::Escape, "do-done"),
                ];
            }
            _ => {
                // Always as many, so that none moves under a finger.
                let is_at_ladder = self.mine.journal().at() == ENTRANCE;
                let deed = if is_at_ladder { ('c', "do-climb") } else { ('g', "do-grab") };
                letters(&[('f', "do-shoot"), deed, ('x', "do-flag"), ('t', "do-odds"), ('h', "do-hint")])
            }
        };
        buttons.push(frame.letter_button('u', "do-undo"));
        buttons.extend(frame.help_and_leave());
        buttons
    }

    /// Adds the flags and the mode's marks, and returns what the mode has to say.
    fn annotate(&self, board: &mut Board, texts: &Texts) -> Option<String> {
        let (chart, journal, size) = (self.chart(), self.mine.journal(), board.size);
        let mut marks: Vec<_> = self.flags.sprites().filter(|&(pos, _)| !self.is_visited(pos)).collect();
        let words = match &self.mode {
            Mode::Aiming => {
                marks.extend(journal.at().neighbours().map(|pos| (pos, Sprite::FightTarget)));
                Some(say!(texts, "wumpus-ask-aim"))
            }
            &Mode::Flagging(cursor) => {
                marks.push((cursor, Sprite::Cursor));
                board.focus = chart.flip(cursor).into();
                Some(say!(texts, "wumpus-ask-flag"))
            }
            Mode::Travelling { way, .. } => {
                marks.push((way[0], Sprite::Cursor));
                None
            }
            Mode::Leaving => Some(say!(texts, "wumpus-empty-handed")),
            Mode::Warned(_) => Some(say!(texts, "wumpus-flagged")),
            &Mode::Advised(advice) => {
                let (words, cell) = thoughts::advice(advice, journal, texts);
                marks.extend(cell.map(|cell| (cell, Sprite::Selected)));
                Some(words)
            }
            Mode::Walking => {
                let in_reach = |&pos: &Pos| {
                    pos != journal.at() && pos.neighbours().into_iter().any(|near| self.is_visited(near))
                };
                marks.extend(self.pointed_at.filter(in_reach).map(|pos| (pos, Sprite::Cursor)));
                let first = (journal.actions() == 0 && !self.mine.shows_odds()).then_some("wumpus-ask-walk");
                (self.obvious_action() == Some(Action::Climb))
                    .then_some("wumpus-ask-climb")
                    .or(first)
                    .map(|id| say!(texts, id))
            }
        };
        let shown = marks.into_iter().filter(|&(pos, _)| size.contains(pos));
        board.highlights.extend(shown.map(|(pos, sprite)| (chart.flip(pos), sprite)));
        words
    }
}
