//! What covers a screen and takes its keys: help, a question, or an alert.

use masmorra_core::Dir;
use masmorra_core::text::printable;

use crate::screen::Frame;
use crate::texts::Texts;
use crate::{Dialog, Ink, Input, Key, Line, Scene};

const COLUMNS: i32 = 72;
/// A path or a cause is cut short here, so that an alert always fits.
const LONGEST_SENTENCE: usize = 280;

pub(crate) enum Overlay {
    Help {
        pages: Vec<Vec<Line>>,
        page: usize,
    },
    /// Whether to quit, by the id of its text.
    Question(&'static str),
    Alert(Vec<String>),
}

pub(crate) enum Answer {
    Stay,
    Close,
    Quit,
}

impl Overlay {
    pub(crate) fn help(pages: Vec<Vec<Line>>) -> Self {
        Self::Help { pages, page: 0 }
    }

    /// The pages of help without the last, which is about the keys.
    pub(crate) fn rules(mut pages: Vec<Vec<Line>>) -> Self {
        pages.pop();
        Self::Help { pages, page: 0 }
    }

    pub(crate) fn input(&mut self, input: Input) -> Answer {
        let Input::Press(key) = input else { return Answer::Stay };
        match self {
            Self::Question(_) if key == Key::Enter => Answer::Quit,
            // A hand that is still steering must not sweep an alert away unread.
            Self::Alert(_) if key.dir().is_some() => Answer::Stay,
            Self::Help { pages, page } if key != Key::Escape && key.command() != Some('?') => {
                let back = matches!(key.dir(), Some(Dir::Left | Dir::Up));
                *page = if back { page.saturating_sub(1) } else { *page + 1 };
                if *page < pages.len() { Answer::Stay } else { Answer::Close }
            }
            _ => Answer::Close,
        }
    }

    pub(crate) fn cover(&self, scene: &mut Scene, frame: &Frame) {
        let (columns, lines, buttons) = match self {
            Self::Help { pages, page } => {
                let back = (*page > 0).then(|| frame.button(Key::Arrow(Dir::Left), "do-previous-page"));
                let next = if page + 1 == pages.len() { "do-continue" } else { "do-next-page" };
                let on = [frame.button(Key::Enter, next), frame.button(Key::Escape, "do-close")];
                (COLUMNS, pages[*page].clone(), back.into_iter().chain(on).collect())
            }
            Self::Question(id) => (
                44,
                vec![Line::new(Ink::Accent, say!(frame.texts, id)).centre()],
                vec![frame.button(Key::Enter, "do-quit"), frame.button(Key::Escape, "do-stay")],
            ),
            Self::Alert(sentences) => {
                let line = |(index, sentence): (usize, &String)| {
                    let text: String = printable(sentence).chars().take(LONGEST_SENTENCE).collect();
                    [
                        Line::default(),
                        Line::new(if index == 0 { Ink::Bad } else { Ink::Plain }, text).centre(),
                    ]
                };
                let lines = sentences.iter().enumerate().flat_map(line).skip(1).collect();
                (COLUMNS - 8, lines, vec![frame.button(Key::Enter, "do-continue")])
            }
        };
        (scene.dialog, scene.buttons) = (Some(Dialog { columns, lines }), buttons);
        (scene.message, scene.narration, scene.typing, scene.touch_buttons) = Default::default();
    }
}

/// The page with which help ends: the ids of keys' names, each with that of what the keys do.
pub(crate) fn keys_page(texts: &Texts, keys: &[[&str; 2]]) -> Vec<Line> {
    let row = |&[cap, about]: &[&str; 2]| {
        Line::new(Ink::Accent, format!("{:9}", say!(texts, cap))).text(Ink::Plain, say!(texts, about))
    };
    let heading = [Line::new(Ink::Accent, say!(texts, "keys-title")).centre(), Line::default()];
    heading.into_iter().chain(keys.iter().map(row)).collect()
}
