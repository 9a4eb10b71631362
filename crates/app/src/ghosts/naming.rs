//! The players' names, and the screen that asks for them.

use std::str::FromStr;
use std::time::Duration;

use masmorra_core::text::is_unprintable;
use masmorra_core::{Dir, Seat, Session};
use masmorra_ghosts::{Level, Setup};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::{Castle, Table};
use crate::screen::{Context, Frame, Screen};
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Dialog, Hue, Ink, Input, Key, Launch, Line, Scene, Sprite};

/// The width of the longest name, in columns.
const LONGEST_NAME: usize = 20;

/// A player's name: printable, and short enough to show. An empty one shows as "Player A" or "Player B".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// As much of any text as makes a name.
    pub(super) fn clipped(text: &str) -> Self {
        let mut name = Self::default();
        text.trim().chars().take(4 * LONGEST_NAME).for_each(|letter| name.push(letter));
        name
    }

    pub(super) fn as_str(&self) -> &str {
        self.0.trim()
    }

    pub(super) fn shown(&self, seat: Seat, texts: &Texts) -> String {
        match self.as_str() {
            "" => say!(texts, ["ghosts-player-a", "ghosts-player-b"][seat as usize]),
            name => name.to_owned(),
        }
    }

    fn push(&mut self, letter: char) {
        // Composing joins an accent that was typed separately to its letter, so that it takes no column.
        let longer: String = self.0.chars().chain([letter]).nfc().collect();
        if !is_unprintable(letter) && longer.width() <= LONGEST_NAME && longer.len() <= 8 * LONGEST_NAME {
            self.0 = longer;
        }
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = Self::clipped(text);
        if text.chars().any(is_unprintable) {
            Err("a name cannot hold control characters".to_owned())
        } else if !name.0.chars().eq(text.trim().nfc()) {
            Err(format!("a name is at most {LONGEST_NAME} characters wide"))
        } else {
            Ok(name)
        }
    }
}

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
        let (ink, caret) = if seat == self.typing { (Ink::Chosen, "_") } else { (Ink::Strong, "") };
        let typed = match self.table.computers[seat as usize] {
            Some(level) => say!(texts, "ghosts-computer", level = level.to_string()),
            None => format!("{}{caret}", self.table.names[seat as usize].0),
        };
        let padding = " ".repeat(LONGEST_NAME + 1 - typed.width());
        Line::with_icon(Sprite::Ghost(seat, Hue::Blue), Ink::Plain, format!("{label:15}"))
            .text(ink, typed + &padding)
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
            Input::Press(Key::Backspace) | Input::Repeat(Key::Backspace) => drop(name.0.pop()),
            Input::Press(Key::Enter) if self.typing == Seat::B => {
                cx.launch(Launch::Ghosts { table: self.table.clone(), ask: false });
            }
            Input::Press(Key::Enter | Key::Tab | Key::Arrow(Dir::Up | Dir::Down)) => {
                self.typing = self.typing.other()
            }
            Input::Press(Key::Escape) => cx.leave(),
            _ => {}
        }
    }

    fn wake(&self, _now: Duration) -> Option<Duration> {
        None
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
            buttons: vec![
                next,
                frame.button(Key::Arrow(Dir::Right), "do-change-player"),
                frame.button(Key::Tab, "do-other-name"),
                leave,
            ],
            dialog: Some(Dialog { columns: 22 + LONGEST_NAME as i32, lines }),
            ..self.castle.scene(frame)
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        self.castle.help(texts)
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn record(&self) -> Option<String> {
        Some(self.castle.record())
    }
}
