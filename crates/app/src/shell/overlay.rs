//! What covers a screen and takes its input: help, a question, an alert or a message.

use masmorra_core::Dir;
use masmorra_core::text::printable;
use masmorra_scene::Shortcut::{AnyKey, Arrow, Char, Enter, Escape};
use masmorra_scene::{Command, Dialog, DialogKind, Ink, Input, Item, Scene, Shortcut, Text};

use super::Frame;

/// A path or a cause is cut short here, so that an alert always fits.
const MAX_SENTENCE_CHARS: usize = 280;

const ONWARDS: &[Shortcut] = &[Enter, Arrow(Dir::Right), Arrow(Dir::Down), AnyKey];
const NEXT_PAGE: Command = Command::new("next-page", ONWARDS);
const END_OF_HELP: Command = Command::new("continue", ONWARDS);
const PREVIOUS_PAGE: Command = Command::new("previous-page", &[Arrow(Dir::Left), Arrow(Dir::Up)]);
const CLOSE: Command = Command::new("close", &[Escape, Char('?')]);
const QUIT: Command = Command::new("quit", &[Enter]);
const STAY: Command = Command::new("stay", &[Escape, AnyKey]);
/// No arrow gives it, so a hand that is still steering does not sweep an alert away unread.
const DISMISS: Command = Command::new("continue", &[Enter, Escape, AnyKey]);

pub(super) enum Overlay {
    Help {
        pages: Vec<Vec<Item>>,
        page: usize,
    },
    /// Whether to quit, by the id of the question.
    ConfirmQuit(&'static str),
    Alert(Vec<String>),
    /// What the player is to send to someone.
    Message {
        heading_id: &'static str,
        lines: Vec<String>,
    },
}

#[derive(PartialEq, Eq)]
pub(super) enum Response {
    Stay,
    Close,
    Quit,
}

impl Overlay {
    pub(super) fn input(&mut self, input: &Input) -> Response {
        let Input::Command(command) = *input else { return Response::Stay };
        match (self, command) {
            (Self::Help { page, .. }, NEXT_PAGE) => *page += 1,
            (Self::Help { page, .. }, PREVIOUS_PAGE) => *page -= 1,
            (_, QUIT) => return Response::Quit,
            _ => return Response::Close,
        }
        Response::Stay
    }

    pub(super) fn cover(&self, scene: &mut Scene, frame: &Frame) {
        scene.dialog = Some(self.dialog(frame));
        scene.buttons = frame.buttons(self.commands());
        scene.shortcuts.clear();
        scene.steering = None;
        scene.needs_pad = false;
        scene.message = Text::default();
        scene.narration.clear();
    }

    fn dialog(&self, frame: &Frame) -> Dialog {
        match self {
            Self::Help { pages, page } => Dialog { kind: DialogKind::Help, items: pages[*page].clone() },
            Self::ConfirmQuit(id) => {
                let question = Item::Heading(Text::new(Ink::Accent, say!(frame.texts, id)));
                Dialog { kind: DialogKind::Prompt, items: vec![question] }
            }
            Self::Message { heading_id, lines } => {
                let heading = Item::Heading(Text::new(Ink::Accent, say!(frame.texts, heading_id)));
                let lines = lines.iter().map(|line| Text::new(Ink::Plain, line.clone())).collect();
                Dialog { kind: DialogKind::Prompt, items: vec![heading, Item::Notes(lines)] }
            }
            Self::Alert(sentences) => {
                let mut items = Vec::new();
                for sentence in sentences {
                    let words: String = printable(sentence).chars().take(MAX_SENTENCE_CHARS).collect();
                    if items.is_empty() {
                        items.push(Item::Heading(Text::new(Ink::Bad, words)));
                    } else {
                        items.push(Item::Paragraph(Text::new(Ink::Plain, words)));
                    }
                }
                Dialog { kind: DialogKind::Alert, items }
            }
        }
    }

    fn commands(&self) -> Vec<Command> {
        match self {
            Self::Help { pages, page } => {
                let mut commands = Vec::new();
                if *page > 0 {
                    commands.push(PREVIOUS_PAGE);
                }
                commands.push(if page + 1 < pages.len() { NEXT_PAGE } else { END_OF_HELP });
                commands.push(CLOSE);
                commands
            }
            Self::ConfirmQuit(_) => vec![QUIT, STAY],
            Self::Alert(_) | Self::Message { .. } => vec![DISMISS],
        }
    }
}
