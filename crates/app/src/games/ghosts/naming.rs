//! The screen that asks who is playing.

use masmorra_core::{Dir, Seat};
use masmorra_ghosts::{Level, Setup, Variant};
use masmorra_scene::Shortcut::{Arrow, Enter, Tab};
use masmorra_scene::{Command, Dialog, DialogKind, Entry, Field, Ink, Input, Item, Scene, Text};

use super::list_dialog::{Answer, ListDialog};
use super::play::Play;
use super::{Castle, GameSource, Players, art, commands, rules};
use crate::shell::commands::LEAVE;
use crate::shell::{AnyPlaythrough, Context, Frame, Name, Playthrough, Screen, Share, Stage, Texts};

const NEXT_NAME: Command = Command::new("next-name", &[Enter]);
const START: Command = Command::new("start", &[Enter]);
const OTHER_SIDE: Command = Command::new("other-side", &[Tab, Arrow(Dir::Up), Arrow(Dir::Down)]);
/// These two go round from a person through the computer's levels.
const NEXT_PLAYER: Command = Command::new("next-player", &[Arrow(Dir::Right)]);
const PREVIOUS_PLAYER: Command = Command::new("previous-player", &[Arrow(Dir::Left)]);
/// For each seat, opens the list of who may take it.
const CHANGE_PLAYER: [Command; 2] =
    [Command::new("change-player-a", &[]), Command::new("change-player-b", &[])];

pub(super) struct PlayersScreen {
    /// The empty castle, behind the question.
    castle: Castle,
    players: Players,
    focused: Seat,
    /// Open while the player of the focused seat is being chosen.
    player_list: Option<ListDialog>,
}

impl PlayersScreen {
    pub(super) fn open(players: Players, variant: Variant, cx: &mut Context) -> Self {
        let castle =
            Castle::new(Playthrough::trial(GameSource::default(), Setup { variant, ..Setup::default() }));
        rules::show_to_newcomer(variant, cx);
        Self { castle, players, focused: Seat::A, player_list: None }
    }

    /// The index among the [`candidates`] of who has the focused seat.
    fn candidate_index(&self) -> usize {
        let computer = self.players.computer(self.focused);
        candidates().iter().position(|&candidate| candidate == computer).unwrap_or(0)
    }

    /// Gives the focused seat to the candidate at this index, counting round the list.
    fn seat_candidate(&mut self, index: usize) {
        let candidates = candidates();
        self.players.computers[self.focused as usize] = candidates[index % candidates.len()];
    }

    fn open_player_list(&mut self, seat: Seat, cx: &mut Context) {
        self.focused = seat;
        self.player_list = Some(ListDialog::open(self.candidate_index(), candidates().len(), cx));
    }

    fn dialog(&self, texts: &Texts) -> Dialog {
        let mut items = vec![Item::Heading(Text::new(Ink::Accent, say!(texts, "ghosts-who-plays")))];
        for seat in Seat::BOTH {
            items.push(Item::Field(self.field(seat, texts)));
            items.push(Item::Buttons(vec![texts.button(CHANGE_PLAYER[seat as usize])]));
        }
        Dialog { kind: DialogKind::Prompt, items }
    }

    fn field(&self, seat: Seat, texts: &Texts) -> Field {
        let computer = self.players.computer(seat);
        Field {
            icon: Some(art::side(seat)),
            label: say!(texts, ["ghosts-name-a", "ghosts-name-b"][seat as usize]),
            text: match computer {
                Some(level) => say!(texts, "ghosts-computer", level = level.to_string()),
                None => self.players.names[seat as usize].as_typed().to_owned(),
            },
            read_only: computer.is_some(),
            focused: seat == self.focused,
            ..Field::default()
        }
    }
}

impl Screen for PlayersScreen {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if let Some(list) = &mut self.player_list {
            let Some(answer) = list.input(&input, cx) else { return };
            self.player_list = None;
            if let Answer::Chosen(index) = answer {
                self.seat_candidate(index);
            }
            return;
        }
        match input {
            Input::Type(text) if self.players.computer(self.focused).is_none() => {
                self.players.names[self.focused as usize] = Name::clipped(&text);
            }
            Input::Focus(index) if index < Seat::BOTH.len() => self.focused = Seat::BOTH[index],
            Input::Command(NEXT_NAME | OTHER_SIDE) => self.focused = self.focused.other(),
            Input::Command(NEXT_PLAYER) => self.seat_candidate(self.candidate_index() + 1),
            Input::Command(PREVIOUS_PLAYER) => {
                self.seat_candidate(self.candidate_index() + candidates().len() - 1)
            }
            Input::Command(command) if command == CHANGE_PLAYER[0] => self.open_player_list(Seat::A, cx),
            Input::Command(command) if command == CHANGE_PLAYER[1] => self.open_player_list(Seat::B, cx),
            Input::Command(START) => {
                self.players.remember(cx);
                cx.replace(Play::screen(self.players.new_game(self.castle.game().view().variant)));
            }
            _ => {}
        }
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut scene = Scene {
            narration: self.field(self.focused, texts).label,
            steering: frame.steering(Arrow(Dir::Right), "do-change-player"),
            buttons: vec![frame.button(START), frame.leave_button(LEAVE)],
            shortcuts: vec![NEXT_PLAYER, PREVIOUS_PLAYER, OTHER_SIDE],
            dialog: Some(self.dialog(texts)),
            ..self.castle.scene(frame)
        };
        if self.focused == Seat::A {
            scene.shortcuts.push(NEXT_NAME);
        }
        if let Some(list) = &self.player_list {
            let entries = candidates().into_iter().map(|computer| entry(computer, texts)).collect();
            list.cover(&mut scene, self.field(self.focused, texts).label, entries, frame);
        }
        scene
    }

    fn depth(&self) -> usize {
        usize::from(self.player_list.is_some())
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        commands::help(self.castle.rules(texts), texts)
    }

    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        Some(self.castle.game())
    }

    fn share(&self) -> Option<Share> {
        None
    }
}

/// Who may take a seat: a person, or the computer at a level.
fn candidates() -> Vec<Option<Level>> {
    [None].into_iter().chain(Level::ALL.map(Some)).collect()
}

fn entry(computer: Option<Level>, texts: &Texts) -> Entry {
    let Some(level) = computer else {
        return Entry { label: say!(texts, "ghosts-person"), ..Entry::default() };
    };
    Entry {
        label: say!(texts, "ghosts-computer", level = level.to_string()),
        value: say!(texts, &format!("ghosts-level-{level}")),
        ..Entry::default()
    }
}
