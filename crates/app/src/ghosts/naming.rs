//! The screen that asks who is playing.

use masmorra_core::{Dir, Seat, Session};
use masmorra_ghosts::{Level, Setup};

use super::{Castle, Table, help};
use crate::screen::{Context, Frame, Screen};
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Dialog, Hue, Ink, Input, Key, Launch, Line, Name, Scene, Sprite};

pub(crate) struct Naming {
    /// The empty castle, behind the question.
    castle: Castle,
    table: Table,
    typing: Seat,
}

impl Naming {
    pub(crate) fn new(table: Table) -> Self {
        let castle = Castle::new(Session::new(Setup { variant: table.variant, ..Setup::default() }));
        Self { castle, table, typing: Seat::A }
    }

    /// Goes round from a person through the computer's levels.
    fn change_player(&mut self, steps: usize) {
        let choices: Vec<Option<Level>> = [None].into_iter().chain(Level::ALL.map(Some)).collect();
        let computer = &mut self.table.computers[self.typing as usize];
        *computer = choices
            [(choices.iter().position(|choice| choice == computer).unwrap_or(0) + steps) % choices.len()];
    }

    fn field(&self, seat: Seat, texts: &Texts) -> Line {
        let label = say!(texts, ["ghosts-name-a", "ghosts-name-b"][seat as usize]);
        let typing = seat == self.typing;
        let typed = match self.table.computers[seat as usize] {
            Some(level) => {
                format!("{:1$}", say!(texts, "ghosts-computer", level = level.to_string()), Name::COLUMNS + 1)
            }
            None => self.table.names[seat as usize].field(typing),
        };
        Line::with_icon(Sprite::Ghost(seat, Hue::Blue), Ink::Plain, format!("{label:17}"))
            .text(if typing { Ink::Chosen } else { Ink::Strong }, typed)
            .on_click(Input::Choose(seat as usize))
    }
}

impl Screen for Naming {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let is_person = self.table.computers[self.typing as usize].is_none();
        let name = &mut self.table.names[self.typing as usize];
        match input {
            Input::Press(Key::Arrow(Dir::Right)) => self.change_player(1),
            Input::Press(Key::Arrow(Dir::Left)) => self.change_player(Level::ALL.len()),
            Input::Choose(index) => self.typing = Seat::BOTH[index % 2],
            Input::Press(Key::Letter { letter, .. }) | Input::Repeat(Key::Letter { letter, .. })
                if is_person =>
            {
                name.push(letter)
            }
            Input::Press(Key::Backspace) | Input::Repeat(Key::Backspace) => name.pop(),
            Input::Press(Key::Enter) if self.typing == Seat::B => {
                let Table { names, computers, .. } = &self.table;
                cx.library.change_settings(|settings| {
                    (settings.names, settings.computers) = (names.clone(), *computers)
                });
                cx.replace(Launch::Ghosts { table: self.table.clone(), ask: false });
            }
            Input::Press(Key::Enter | Key::Tab | Key::Arrow(Dir::Up | Dir::Down)) => {
                self.typing = self.typing.other()
            }
            Input::Press(Key::Escape) => cx.leave(),
            _ => {}
        }
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let lines = vec![
            Line::new(Ink::Accent, say!(texts, "ghosts-who-plays")).centre(),
            Line::default(),
            self.field(Seat::A, texts),
            Line::default(),
            self.field(Seat::B, texts),
            Line::default(),
            Line::new(Ink::Dim, say!(texts, "ghosts-name-hint")).centre(),
        ];
        let [_, leave] = frame.help_and_leave();
        let next = frame.button(Key::Enter, if self.typing == Seat::A { "do-next-name" } else { "do-start" });
        Scene {
            message: Line::default(),
            narration: say!(texts, ["ghosts-name-a", "ghosts-name-b"][self.typing as usize]),
            typing: self.table.computers[self.typing as usize]
                .is_none()
                .then(|| self.table.names[self.typing as usize].typed().to_owned()),
            buttons: vec![
                next,
                frame.button(Key::Arrow(Dir::Right), "do-change-player"),
                frame.button(Key::Tab, "do-other-name"),
                leave,
            ],
            dialog: Some(Dialog { columns: 24 + Name::COLUMNS as i32, lines }),
            ..self.castle.scene(frame)
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        help(&self.castle, texts)
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn record(&self) -> Option<String> {
        Some(self.castle.record())
    }
}
