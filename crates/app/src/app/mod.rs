//! The app: a stack of screens, what lies over them, and when their games are saved.

mod browser;

use std::collections::BTreeMap;
use std::time::Duration;

use masmorra_core::Size;

use crate::library::Library;
use crate::motion::{millis, soonest};

use crate::overlay::{Answer, Overlay};
use crate::screen::{Context, Frame, Outbox, Progress, Request, Screen};
use crate::texts::Texts;
use crate::{Cue, Ink, Input, Job, Key, Language, Launch, Line, Notice, Scene, Sound, Storage};

/// A game that keeps changing is saved no more often than this.
const SAVE_GAP: Duration = millis(500);
/// With animation off, every picture is the one from so long afterwards.
const ALL_SETTLED: Duration = Duration::from_secs(60);

/// The menu, a game, or both. Times are counted from any fixed moment, and never go back.
pub struct App {
    /// The last is in front. There is always one.
    layers: Vec<Layer>,
    overlay: Option<Overlay>,
    /// The id of a text that stands in for the screen's message until the next key.
    remark: Option<&'static str>,
    library: Library,
    texts: Texts,
    system_language: Language,
    audible: bool,
    never_quits: bool,
    next_save: Duration,
    /// The record of an earlier game, in case the present one is never begun.
    earlier_record: Option<String>,
    outbox: Outbox,
    done: bool,
}

/// What the program around the app offers it. The default is English, silence, and no lasting storage.
#[derive(Default)]
#[non_exhaustive]
pub struct Host {
    /// The system's language, which a setting can override.
    pub language: Language,
    /// Where settings and games are kept.
    pub storage: Option<Box<dyn Storage>>,
    /// Whether the program plays the app's [cues](App::take_cues).
    pub audible: bool,
    /// Whether there is nothing to quit to, as in a browser.
    pub never_quits: bool,
    /// Tells this copy of the program from others that share its storage just now.
    pub copy: u32,
}

struct Layer {
    screen: Box<dyn Screen>,
    /// Where the screen's game is saved, once it has been.
    slot: Option<String>,
    unsaved: bool,
}

impl App {
    /// Opens the menu or one game, and ends when the player leaves that.
    pub fn open(launch: Launch, host: Host) -> Self {
        let library = Library::new(host.storage.unwrap_or_else(|| Box::new(BTreeMap::new())), host.copy);
        let mut app = Self {
            layers: Vec::new(),
            overlay: None,
            remark: None,
            texts: Texts::new(library.settings().language.unwrap_or(host.language)),
            library,
            system_language: host.language,
            audible: host.audible,
            never_quits: host.never_quits,
            next_save: Duration::ZERO,
            earlier_record: None,
            outbox: Outbox::default(),
            done: false,
        };
        app.push(launch, None, Duration::ZERO);
        app
    }

    /// The same with the default host.
    pub fn launch(launch: Launch) -> Self {
        Self::open(launch, Host::default())
    }

    /// Handles something that the player did.
    pub fn input(&mut self, input: Input, now: Duration) {
        if matches!(input, Input::Press(_) | Input::Click(_) | Input::Choose(_)) {
            self.remark = None;
        }
        if let Some(overlay) = &mut self.overlay {
            match overlay.input(input) {
                Answer::Stay => {}
                Answer::Close => self.overlay = None,
                Answer::Quit => {
                    self.overlay = None;
                    self.close_front(now);
                }
            }
            return self.show_trouble(now);
        }
        match input.key().and_then(Key::command).filter(|_| !self.front().takes_every_key()) {
            Some('?') => {
                self.with_front(now, |screen, cx| screen.input(Input::FocusLost, cx));
                self.overlay = Some(Overlay::help(self.front().help(&self.texts)));
            }
            Some('m') if self.audible => self.toggle_sound(now),
            _ => self.with_front(now, |screen, cx| screen.input(input, cx)),
        }
    }

    /// Lets time pass. Call it before each [`scene`](Self::scene).
    pub fn advance(&mut self, now: Duration) {
        if self.overlay.is_none() {
            self.with_front(now, |screen, cx| screen.advance(cx));
        }
        self.save_if_due(now);
    }

    /// When to advance and draw again. `None` means that nothing changes until the next input.
    pub fn wake(&self, now: Duration) -> Option<Duration> {
        let front = self.front();
        let frame = front.next_frame(now).filter(|_| self.library.settings().animation);
        let unsaved = self.layers.iter().any(|layer| layer.unsaved);
        soonest([
            frame,
            front.wake(now).filter(|_| self.overlay.is_none()),
            unsaved.then_some(self.next_save),
        ])
    }

    /// What there is to see, for a front end that can show at most `reach` cells of a board.
    pub fn scene(&self, reach: Size, now: Duration) -> Scene {
        let settings = self.library.settings();
        let frame = Frame {
            now: if settings.animation { now } else { now + ALL_SETTLED },
            reach,
            texts: &self.texts,
            settings,
            leave_id: match &self.layers[..] {
                [.., below, _] if below.screen.is_menu() => "do-menu",
                [_] => "do-quit",
                _ => "do-back",
            },
        };
        let mut scene = Scene { too_small: say!(self.texts, "too-small"), ..self.front().scene(&frame) };
        if let Some(id) = self.remark {
            scene.message = Line::new(Ink::Accent, say!(self.texts, id)).centre();
        }
        self.overlay.iter().for_each(|overlay| overlay.cover(&mut scene, &frame));
        scene
    }

    /// Ends the app for a reason of the front end's, such as a closed window.
    pub fn quit(&mut self) {
        self.done = true;
        self.outbox.notices.push(Notice::Quit);
    }

    /// Whether the player has left.
    pub fn is_done(&self) -> bool {
        self.done
    }

    /// Saves what is unsaved, and waits for the storage. Returns what the player has yet to be told about it.
    pub fn close(&mut self) -> Vec<String> {
        self.save();
        self.library.tidy();
        std::iter::from_fn(|| self.library.take_trouble())
            .map(|trouble| trouble.words(&self.texts).join(" "))
            .collect()
    }

    /// What has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.outbox.notices)
    }

    /// The thinking that screens have asked for since the last call. They wait until each has been run.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.outbox.jobs)
    }

    /// The sounds that have come up since the last call. There are none while the player has them off.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.outbox.cues)
    }

    /// The record of the latest game in which anything was done, or else of the present one.
    pub fn record(&self) -> Option<String> {
        let game = self.main_layer().map(|index| &self.layers[index].screen);
        let begun = game.is_some_and(|game| game.progress() != Progress::Untouched);
        self.earlier_record.clone().filter(|_| !begun).or_else(|| game?.record())
    }

    fn front(&self) -> &dyn Screen {
        self.layers.last().expect("the last screen is never closed").screen.as_ref()
    }

    /// The screen that the player chose, as against a replay or a trial on top of it.
    fn main_layer(&self) -> Option<usize> {
        self.layers.iter().position(|layer| !layer.screen.is_menu())
    }

    fn with_front(&mut self, now: Duration, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let Some(layer) = self.layers.last_mut().filter(|_| !self.done) else { return };
        let before = layer.screen.progress();
        let mut cx = Context::new(now, &mut self.library, &mut self.outbox, !self.never_quits);
        act(layer.screen.as_mut(), &mut cx);
        let (request, changed) = cx.finish();
        layer.unsaved |= changed;
        if before != Progress::Over && layer.screen.progress() == Progress::Over {
            self.outbox.notices.push(Notice::GameOver);
        }
        self.obey_settings();
        match request {
            Some(Request::Replace(launch)) => {
                let slot =
                    self.pop().filter(|layer| layer.screen.gives_up_slot()).and_then(|layer| layer.slot);
                self.push(*launch, slot, now);
            }
            Some(Request::Push(launch, slot)) => self.push(*launch, slot, now),
            Some(Request::Leave) => self.leave(now),
            None => self.save_if_due(now),
        }
        self.show_trouble(now);
    }

    fn push(&mut self, launch: Launch, slot: Option<String>, now: Duration) {
        self.save();
        let opens_with_rules = launch.opens_with_rules(self.library.settings());
        let screen = launch.into_screen(now);
        if opens_with_rules {
            self.overlay = Some(Overlay::rules(screen.help(&self.texts)));
        }
        self.layers.push(Layer { screen, unsaved: slot.is_some(), slot });
        self.with_front(now, |screen, cx| screen.enter(cx));
    }

    fn pop(&mut self) -> Option<Layer> {
        self.save();
        if self.main_layer() == Some(self.layers.len() - 1) {
            self.earlier_record = self.record();
        }
        self.layers.pop()
    }

    fn leave(&mut self, now: Duration) {
        self.with_front(now, |screen, cx| screen.input(Input::FocusLost, cx));
        // Going back to the menu loses nothing, as long as saving works.
        let is_risky = self.layers.len() == 1 || self.library.has_failed();
        match self.front().leaving_question().filter(|_| is_risky) {
            Some(question) => self.overlay = Some(Overlay::Question(question)),
            None => self.close_front(now),
        }
    }

    fn close_front(&mut self, now: Duration) {
        if self.layers.len() > 1 {
            self.pop();
            self.with_front(now, |screen, cx| screen.enter(cx));
        } else {
            self.done = !self.never_quits;
        }
    }

    fn save_if_due(&mut self, now: Duration) {
        if now >= self.next_save && self.layers.iter().any(|layer| layer.unsaved) {
            self.save();
            self.outbox.notices.push(Notice::Changed);
            self.next_save = now + SAVE_GAP;
        }
    }

    /// Saves now what would be saved within the next half second.
    pub fn save(&mut self) {
        let main = self.main_layer();
        for (index, layer) in self.layers.iter_mut().enumerate() {
            if std::mem::take(&mut layer.unsaved) && Some(index) == main {
                layer.screen.save(&mut layer.slot, &mut self.library);
            }
        }
    }

    fn obey_settings(&mut self) {
        let settings = self.library.settings();
        let language = settings.language.unwrap_or(self.system_language);
        if language != self.texts.language() {
            self.texts = Texts::new(language);
        }
        if !(settings.sound && self.audible) {
            self.outbox.cues.clear();
        }
    }

    fn toggle_sound(&mut self, now: Duration) {
        let sound = !self.library.settings().sound;
        self.library.change_settings(|settings| settings.sound = sound);
        self.remark = Some(if sound { "sound-on" } else { "sound-off" });
        self.with_front(now, |_, cx| cx.sound(Sound::Choose));
    }

    fn show_trouble(&mut self, now: Duration) {
        if self.overlay.is_none()
            && !self.done
            && let Some(trouble) = self.library.take_trouble()
        {
            self.overlay = Some(Overlay::Alert(trouble.words(&self.texts)));
            self.with_front(now, |screen, cx| screen.input(Input::FocusLost, cx));
        }
    }
}
