//! A dialog in which one of a few entries is chosen.

use masmorra_core::Dir;
use masmorra_scene::Shortcut::Arrows;
use masmorra_scene::{Dialog, DialogKind, Entry, Ink, Input, Item, List, Scene, Text};

use crate::shell::commands::{CANCEL, CHOOSE};
use crate::shell::{Context, Frame};

pub(super) struct ListDialog {
    /// The index of the entry that is pointed at.
    pointed: usize,
    count: usize,
}

/// How the dialog was closed.
pub(super) enum Answer {
    Chosen(usize),
    Cancelled,
}

impl ListDialog {
    pub(super) fn open(pointed: usize, count: usize, cx: &mut Context) -> Self {
        cx.new_epoch();
        Self { pointed, count }
    }

    /// `None` while the dialog stays open.
    pub(super) fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Answer> {
        self.point(input);
        let answer = match *input {
            Input::Choose(index) if index < self.count => Answer::Chosen(index),
            Input::Command(CHOOSE) => Answer::Chosen(self.pointed),
            Input::Command(CANCEL) => Answer::Cancelled,
            _ => return None,
        };
        cx.new_epoch();
        Some(answer)
    }

    fn point(&mut self, input: &Input) {
        self.pointed = match (input, input.direction()) {
            (&Input::HoverEntry(index), _) if index < self.count => index,
            (_, Some(Dir::Up)) => (self.pointed + self.count - 1) % self.count,
            (_, Some(Dir::Down)) => (self.pointed + 1) % self.count,
            _ => return,
        };
    }

    /// Lays the dialog over a scene, whose commands it replaces.
    pub(super) fn cover(&self, scene: &mut Scene, heading: String, entries: Vec<Entry>, frame: &Frame) {
        scene.narration = entries[self.pointed].words();
        let list = Item::List(List { entries, chosen: self.pointed });
        let items = vec![Item::Heading(Text::new(Ink::Accent, heading)), list];
        scene.dialog = Some(Dialog { kind: DialogKind::Prompt, items });
        scene.message = Text::default();
        scene.steering = frame.steering(Arrows, "do-point");
        scene.buttons = frame.buttons([CHOOSE, CANCEL]);
        scene.shortcuts.clear();
    }
}
