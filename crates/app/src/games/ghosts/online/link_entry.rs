//! The screen that asks for the link to an online game.

use masmorra_ghosts::Variant;
use masmorra_online::GameLink;
use masmorra_scene::Shortcut::Enter;
use masmorra_scene::{Command, Field, Input, Item, Scene};

use super::commands;
use super::form::{self, empty_castle};
use super::join::JoinScreen;
use crate::games::ghosts::Castle;
use crate::shell::{Context, Frame, Screen, Texts};

const OPEN: Command = Command::new("open-link", &[Enter]);

/// Enough for a link with a message around it.
const MAX_TEXT_CHARS: usize = 2000;

pub(super) struct LinkEntry {
    castle: Castle,
    text: String,
    is_refused: bool,
}

impl LinkEntry {
    /// A link that the player has copied is filled in.
    pub(super) fn new(cx: &mut Context) -> Self {
        let copied = cx.pasted().and_then(|text| text.parse::<GameLink>().ok());
        let text = copied.map(|link| link.to_string()).unwrap_or_default();
        Self { castle: empty_castle(Variant::Standard), text, is_refused: false }
    }
}

impl Screen for LinkEntry {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Type(text) => {
                let is_plain = |letter: &char| letter.is_ascii_graphic() || *letter == ' ';
                self.text = text.chars().filter(is_plain).take(MAX_TEXT_CHARS).collect();
                self.is_refused = false;
            }
            Input::Command(OPEN) => match self.text.parse() {
                Ok(link) => {
                    let screen = JoinScreen::screen(link, cx);
                    cx.replace(screen);
                }
                Err(_) => self.is_refused = true,
            },
            _ => {}
        }
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let remark = match self.is_refused {
            true if GameLink::is_within(&self.text) => form::problem(say!(texts, "link-damaged")),
            true => form::problem(say!(texts, "online-no-link")),
            false => form::note(say!(texts, "menu-join-about")),
        };
        let link = Field { text: self.text.clone(), is_wide: true, focused: true, ..Field::default() };
        let items = vec![Item::Field(link), remark];
        form::scene(&self.castle, say!(texts, "menu-join"), items, frame.buttons([OPEN]), frame)
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        commands::help(&self.castle, texts)
    }
}
