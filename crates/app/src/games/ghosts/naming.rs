//! The screen that asks who is playing.

use masmorra_core::{Dir, Seat};
use masmorra_ghosts::{Level, Setup, Variant};
use masmorra_scene::Shortcut::{Arrow, Enter, Tab};
use masmorra_scene::{Command, Dialog, DialogKind, Field, Ink, Input, Item, Scene, Text};

use super::play::Play;
use super::settings::{COMPUTERS, NAMES};
use super::{Castle, Players, art, commands};
use crate::shell::commands::LEAVE;
use crate::shell::{AnyPlaythrough, Context, Frame, Name, Playthrough, Screen, Share, Stage, Texts};

const NEXT_NAME: Command = Command::new("next-name", &[Enter]);
const START: Command = Command::new("start", &[Enter]);
const OTHER_SIDE: Command = Command::new("other-side", &[Tab, Arrow(Dir::Up), Arrow(Dir::Down)]);
/// These two go round from a person through the computer's levels.
const NEXT_PLAYER: Command = Command::new("change-player", &[Arrow(Dir::Right)]);
const PREVIOUS_PLAYER: Command = Command::new("previous-player", &[Arrow(Dir::Left)]);

pub(super) struct Naming {
    /// The empty castle, behind the question.
    castle: Castle,
    players: Players,
    focused: Seat,
}

impl Naming {
    /// The rules come first, until someone has been named to play.
    pub(super) fn open(players: Players, variant: Variant, cx: &mut Context) -> Self {
        let castle =
            Castle::new(Playthrough::trial(Players::default(), Setup { variant, ..Setup::default() }));
        let is_first_game = NAMES.iter().all(|setting| cx.setting(setting) == Name::EMPTY)
            && COMPUTERS.iter().all(|setting| cx.setting(setting).is_none());
        if is_first_game {
            cx.show_help(castle.rules(&cx.texts));
        }
        Self { castle, players, focused: Seat::A }
    }

    fn change_player(&mut self, steps: isize) {
        let choices: Vec<Option<Level>> = [None].into_iter().chain(Level::ALL.map(Some)).collect();
        let computer = &mut self.players.computers[self.focused as usize];
        let index = choices.iter().position(|choice| choice == computer).unwrap_or(0);
        *computer = choices[(index as isize + steps).rem_euclid(choices.len() as isize) as usize];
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

impl Screen for Naming {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Type(text) if self.players.computer(self.focused).is_none() => {
                self.players.names[self.focused as usize] = Name::clipped(&text);
            }
            Input::Focus(index) if index < Seat::BOTH.len() => self.focused = Seat::BOTH[index],
            Input::Command(NEXT_NAME | OTHER_SIDE) => self.focused = self.focused.other(),
            Input::Command(NEXT_PLAYER) => self.change_player(1),
            Input::Command(PREVIOUS_PLAYER) => self.change_player(-1),
            Input::Command(START) => {
                self.players.remember(cx);
                cx.replace(Play::screen(self.players.new_game(self.castle.game().view().variant)));
            }
            _ => {}
        }
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let items = vec![
            Item::Heading(Text::new(Ink::Accent, say!(texts, "ghosts-who-plays"))),
            Item::Field(self.field(Seat::A, texts)),
            Item::Field(self.field(Seat::B, texts)),
            Item::Paragraph(Text::new(Ink::Dim, say!(texts, "ghosts-name-hint"))),
        ];
        let onwards = if self.focused == Seat::A { NEXT_NAME } else { START };
        let mut buttons = frame.buttons([onwards, NEXT_PLAYER, OTHER_SIDE]);
        buttons.push(frame.leave_button(LEAVE));
        Scene {
            narration: self.field(self.focused, texts).label,
            buttons,
            shortcuts: vec![PREVIOUS_PLAYER],
            dialog: Some(Dialog { kind: DialogKind::Prompt, items }),
            ..self.castle.scene(frame)
        }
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
