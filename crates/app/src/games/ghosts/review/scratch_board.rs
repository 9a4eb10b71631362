//! A copy of a reviewed game, on which the player acts for both sides. It is neither saved nor counted.

use masmorra_ghosts::{Action, Ghosts};
use masmorra_scene::{Button, Item, Scene, Sprite};

use super::BACK_TO_GAME;
use crate::games::ghosts::commands::{self, PASS, RELEASE};
use crate::games::ghosts::picker::Picker;
use crate::games::ghosts::{Castle, GameSource, Players, panel};
use crate::shell::commands::{CHOOSE, HELP};
use crate::shell::{Frame, Playthrough, Stage, Texts};

pub(super) struct ScratchBoard {
    pub(super) castle: Castle,
    pub(super) picker: Picker,
}

impl ScratchBoard {
    /// The game before its action at this index.
    pub(super) fn before(index: usize, game: &Playthrough<Ghosts>) -> Self {
        let players = Players { resigned: None, ..game.source().players().clone() };
        let mut copy = Playthrough::trial(GameSource::Match(players), *game.setup());
        copy.set_actions(&game.all_actions()[..index]);
        Self { castle: Castle::new(copy), picker: Picker::default() }
    }

    /// The castle with this row of buttons, to which help and the way back are added.
    pub(super) fn scene(&self, mut buttons: Vec<Button>, frame: &Frame) -> Scene {
        buttons.extend(frame.buttons([HELP, BACK_TO_GAME]));
        Scene { buttons, ..self.castle.scene(frame) }
    }

    /// The picker's two buttons, enabled as far as these actions are open.
    pub(super) fn picker_buttons(open: &[Action], frame: &Frame) -> [Button; 2] {
        [
            frame.button(CHOOSE).enabled_if(!open.is_empty() && open != [Action::Pass]),
            frame.button(RELEASE).enabled_if(!commands::releasable(open).is_empty()),
        ]
    }

    /// The ghosts outside the castle, in a few rows.
    pub(super) fn outside(&self, texts: &Texts) -> Item {
        Item::Facts { heading: None, facts: panel::all_ghosts_outside(&self.castle, texts).into() }
    }

    /// Makes a finished scene ask for an action. Returns whether the player has yet to begin one, so that the scene
    /// shows no chosen ghost and no refusal.
    pub(super) fn ask(&self, scene: &mut Scene, frame: &Frame) -> bool {
        let Self { castle, picker } = self;
        let texts = frame.texts;
        let open = castle.game().legal_actions();
        let mut is_idle = !picker.has_dialog() && picker.news(castle, texts) == castle.news(texts);
        if let Some(board) = &mut scene.board {
            picker.highlight(board, castle, &open, texts);
            is_idle &= board.highlights.iter().all(|&(_, sprite)| sprite != Sprite::Selected);
        }
        scene.narration += &format!("\n{}", picker.narration(castle, texts));
        let prompt = picker.prompt(castle, picker.request(castle, texts), texts);
        scene.message = if open == [Action::Pass] { prompt.button(texts.button(PASS)) } else { prompt };
        picker.add_commands(scene, castle, frame);
        is_idle
    }
}
