//! Taking up a position of the analysis board against the computer.

use masmorra_core::Seat;
use masmorra_ghosts::{Ghosts, Level};
use masmorra_scene::Shortcut::Char;
use masmorra_scene::{Command, Entry, Ink, Input, Item, Scene, Text};

use crate::games::ghosts::list_dialog::{Answer, ListDialog};
use crate::games::ghosts::play::Play;
use crate::games::ghosts::{GameSource, Players, art};
use crate::shell::{Context, Frame, Playthrough};

const SWAP_SIDES: Command = Command::new("swap-sides", &[Char('o')]);

/// Asks for the player's side and the computer's level.
pub(super) struct PlayOnDialog {
    seat: Seat,
    levels: ListDialog,
}

impl PlayOnDialog {
    /// It begins with this seat for the player, and with the level of the game's own computer if it had one.
    pub(super) fn open(seat: Seat, players: &Players, cx: &mut Context) -> Self {
        let level = players.computer(seat.other()).unwrap_or(Level::STRONGEST);
        let pointed = Level::ALL.iter().position(|&each| each == level).unwrap_or(0);
        Self { seat, levels: ListDialog::open(pointed, Level::ALL.len(), cx) }
    }

    /// Starts the game if a level is chosen. Returns whether the dialog has closed.
    pub(super) fn input(&mut self, input: &Input, game: &Playthrough<Ghosts>, cx: &mut Context) -> bool {
        if *input == Input::Command(SWAP_SIDES) {
            self.seat = self.seat.other();
        }
        let answer = self.levels.input(input, cx);
        if let Some(Answer::Chosen(index)) = answer {
            // The new seed keeps its links apart from those of the game that it came from.
            let players = Players::against_computer(self.seat, Level::ALL[index], cx.next_seed());
            let source = GameSource::Match(players);
            cx.push(Play::screen(Playthrough::taken_up(source, *game.setup(), game.actions())));
        }
        answer.is_some()
    }

    pub(super) fn cover(&self, scene: &mut Scene, frame: &Frame) {
        let texts = frame.texts;
        let entry = |level: Level| Entry {
            label: say!(texts, "ghosts-computer", level = level.to_string()),
            value: say!(texts, &format!("ghosts-level-{level}")),
            ..Entry::default()
        };
        self.levels.cover(scene, say!(texts, "analysis-play-on"), Level::ALL.map(entry).into(), frame);
        let side = say!(texts, ["analysis-your-side-a", "analysis-your-side-b"][self.seat as usize]);
        if let Some(dialog) = &mut scene.dialog {
            dialog.items.insert(1, Item::Paragraph(Text::with_icon(art::side(self.seat), Ink::Plain, side)));
        }
        scene.buttons.insert(1, frame.button(SWAP_SIDES));
    }
}
