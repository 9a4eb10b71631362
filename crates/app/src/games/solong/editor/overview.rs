//! A map from My maps, with all that can be done with it.

use std::time::Duration;

use masmorra_scene::{Ink, Input, Item, Scene, Text};
use masmorra_solong::Dialect;
use masmorra_solong::SoLong;

use super::assessment::Assessment;
use super::commands::{ALL_PROBLEMS, PLAY};
use super::document::Document;
use super::remark::Remark;
use super::{Draft, Editor, MapFile, help};
use crate::games::solong::commands::EDIT;
use crate::games::solong::settings::TIME;
use crate::games::solong::source::own_map;
use crate::shell::{Context, Frame, POLL, Playable, Screen, Share, Texts};

const MAX_TITLE_WIDTH: usize = 44;

pub(super) struct Overview {
    document: Document,
    /// The map as it was last drawn.
    draft: Draft,
    assessment: Assessment,
    /// Shown until the player next does something.
    remark: Option<Remark>,
}

impl Overview {
    /// `listed` is the map as the menu read it, in case its file has gone since.
    pub(super) fn open(file: MapFile, listed: &Draft, cx: &mut Context) -> Self {
        let (document, drawn) = Document::open(file, Dialect::default(), cx);
        let draft = drawn.or_else(|| document.file.read(&mut cx.store)).unwrap_or_else(|| listed.clone());
        Self { assessment: Assessment::new(&draft, cx), document, draft, remark: None }
    }

    fn message(&self, texts: &Texts) -> Text {
        match &self.remark {
            Some(remark) => remark.text(texts),
            None if self.document.is_modified(&self.draft) => {
                Text::new(Ink::Dim, say!(texts, "overview-unsaved"))
            }
            None => Text::default(),
        }
    }

    /// Shows what another window has made of the map.
    fn catch_up(&mut self, cx: &mut Context) {
        if !self.document.is_asking() {
            let remark = self.remark.take();
            *self = Self { remark, ..Self::open(self.document.file.clone(), &self.draft, cx) };
        }
    }

    fn play(&self, cx: &mut Context) {
        if let Some(level) = self.assessment.level() {
            let label = super::label(&self.document, &self.draft);
            cx.replace(SoLong::play_screen(own_map(level.clone(), label, cx.setting(&TIME))));
        }
    }
}

impl Screen for Overview {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(PLAY) => self.play(cx),
            Input::Command(ALL_PROBLEMS) => self.assessment.show_problems(false, cx),
            Input::Command(EDIT) => {
                let editor = Editor::open(self.document.file.clone(), Dialect::default(), cx);
                cx.replace(Box::new(editor));
            }
            Input::Command(command) => self.remark = self.document.command(command, &self.draft, cx),
            Input::FocusGained => self.catch_up(cx),
            Input::Type(text) => self.document.type_name(&text),
            _ => {}
        }
    }

    fn advance(&mut self, _cx: &mut Context) {
        self.assessment.search.poll();
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        self.assessment.search.is_awaited().then_some(now + POLL)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let mut board = self.draft.board(self.assessment.level(), frame.reach);
        self.assessment.mark_problems(&self.draft, &mut board, frame.reach);
        let mut buttons = vec![frame.button(PLAY).enabled_if(self.assessment.level().is_some())];
        buttons.push(frame.button(EDIT));
        buttons.extend(self.document.buttons(&self.draft, frame));
        buttons.extend(frame.help_and_leave());
        let mut scene = Scene {
            title: self.document.title(&self.draft, MAX_TITLE_WIDTH, texts),
            status: vec![super::view::size_status(&self.draft)],
            board: Some(board),
            panel: vec![self.assessment.facts(false, texts)],
            message: self.message(texts),
            buttons,
            ..Scene::default()
        };
        self.document.cover(&mut scene, frame);
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        vec![help::overview_page(texts)]
    }

    fn share(&self) -> Option<Share> {
        let label = super::label(&self.document, &self.draft);
        Some(label.share(self.assessment.level()?, self.draft.to_string()))
    }
}
