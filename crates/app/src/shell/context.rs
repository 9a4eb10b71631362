//! What a screen may use, and ask of the app.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use masmorra_scene::{Cue, Ink, Item, Language, Network, Sound, Storage, Text};

use super::network::NetworkAccess;
use super::overlay::Overlay;
use super::store::{LANGUAGE, SOUND};
use super::{
    Alert, Background, Calendar, Download, GameEntry, Job, Pending, SaveStore, Screen, Setting, Share, Task,
    Texts,
};

/// The games that follow from one seed take the numbers after it, so the next seed is this far on.
const SEED_GAP: u64 = 1000;

/// What the program around the app offers it. The default is English, silence, and no lasting storage.
#[derive(Default)]
pub struct Host {
    /// The system's language, which a setting can override.
    pub language: Language,
    /// Where settings and games are kept.
    pub storage: Option<Box<dyn Storage>>,
    /// Whether the program plays the app's [cues](crate::App::take_cues).
    pub audible: bool,
    /// Whether there is nothing to quit to, as in a browser.
    pub never_quits: bool,
    /// Tells this copy of the program from others that share its storage just now.
    pub instance: u32,
    /// Whether the program hands the app's [downloads](crate::App::take_downloads) to the player.
    pub can_download: bool,
    /// Without a date there are no daily games.
    pub calendar: Calendar,
    /// Whether the program has a way of its own to pass things on, which it is then [asked](Notice::Share) for.
    pub can_share: bool,
    /// Whether the program can open the agent lab, which it is then [asked](Notice::Lab) to do.
    pub has_lab: bool,
    /// Whether the program can show the app's [notifications](crate::App::take_notifications).
    pub can_notify: bool,
    /// Without it, the player copies by hand.
    pub clipboard: Option<Box<dyn Clipboard>>,
    /// Without it no game reaches a server.
    pub network: Option<Box<dyn Network>>,
    /// In a page, its address, which is the only one that the network reaches. It counts as a server once that is
    /// [found](crate::App::find_server).
    pub site: Option<String>,
}

/// The system's clipboard.
pub trait Clipboard {
    /// Says whether it could.
    fn copy(&mut self, text: &str) -> bool;

    /// The text that it holds, if any.
    fn paste(&mut self) -> Option<String>;
}

/// Something that the program around the app may want to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The game has changed. This comes at most twice a second.
    Changed,
    /// A game came to its end, so its record is complete.
    GameOver,
    /// The player wants to pass on what [`App::share`](crate::App::share) gives.
    Share,
    /// The player wants to go to the agent lab.
    Lab,
    /// The player has turned notifications on, for which the system may have to give leave.
    AllowNotifications,
    /// The front end has ended the app. The system may end the process without more ado.
    Quit,
}

/// A change to the stack of screens.
pub(super) enum Request {
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Leave,
}

pub(crate) struct Context {
    pub(crate) now: Duration,
    pub(crate) store: SaveStore,
    pub(crate) texts: Texts,
    pub(crate) network: NetworkAccess,
    pub(crate) can_download: bool,
    pub(crate) has_lab: bool,
    pub(crate) downloads: Vec<Download>,

    pub(super) games: &'static [GameEntry],
    pub(super) backgrounds: Vec<Box<dyn Background>>,
    pub(super) audible: bool,
    pub(super) can_notify: bool,
    pub(super) can_quit: bool,
    /// The seed of the next random game.
    pub(super) seed: u64,
    system_language: Language,
    pub(super) calendar: Calendar,
    can_share: bool,
    clipboard: Option<Box<dyn Clipboard>>,

    pub(super) request: Option<Request>,
    pub(super) epoch: u64,
    pub(super) has_changed: bool,
    /// The first is on show, and the others wait their turn.
    pub(super) overlays: VecDeque<Overlay>,
    /// Stands in for the screen's message until the player next does something.
    pub(super) remark: Option<Text>,
    /// What a background has just [told](Self::tell).
    pub(super) told: Option<Text>,
    pub(super) notices: Vec<Notice>,
    pub(super) alerts: Vec<Alert>,
    pub(super) jobs: Vec<Job>,
    pub(super) cues: Vec<Cue>,
}

impl Context {
    pub(super) fn new(games: &'static [GameEntry], host: Host) -> Self {
        let storage = host.storage.unwrap_or_else(|| Box::new(BTreeMap::new()));
        let game_settings = games.iter().flat_map(|game| game.settings).copied();
        let store = SaveStore::open(storage, host.instance, host.calendar.clone(), game_settings);
        let language = store.settings().get(&LANGUAGE).unwrap_or(host.language);
        Self {
            now: Duration::ZERO,
            store,
            texts: Texts::new(language, games.iter().map(|game| game.texts)),
            network: NetworkAccess::new(host.network, host.site),
            games,
            backgrounds: games.iter().filter_map(|game| (game.background)()).collect(),
            audible: host.audible,
            can_notify: host.can_notify,
            can_quit: !host.never_quits,
            seed: 0,
            system_language: host.language,
            calendar: host.calendar,
            can_share: host.can_share,
            clipboard: host.clipboard,
            request: None,
            epoch: 0,
            can_download: host.can_download,
            has_lab: host.has_lab,
            downloads: Vec::new(),
            has_changed: false,
            overlays: VecDeque::new(),
            remark: None,
            told: None,
            notices: Vec::new(),
            alerts: Vec::new(),
            jobs: Vec::new(),
            cues: Vec::new(),
        }
    }

    /// Opens a screen from which the player comes back to this one.
    pub(crate) fn push(&mut self, screen: Box<dyn Screen>) {
        self.request = Some(Request::Push(screen));
    }

    /// Opens a screen in place of the present game, and of any replay of it.
    pub(crate) fn replace(&mut self, screen: Box<dyn Screen>) {
        self.request = Some(Request::Replace(screen));
    }

    /// Goes to the screen below or, failing that, ends the app.
    pub(crate) fn leave(&mut self) {
        self.request = Some(Request::Leave);
    }

    /// Says that the same tap means something else from now on, so that a double tap stops here.
    pub(crate) fn new_epoch(&mut self) {
        self.epoch += 1;
    }

    /// Asks for the screen to be [saved](Screen::save) soon.
    pub(crate) fn changed(&mut self) {
        self.has_changed = true;
    }

    pub(crate) fn show_help(&mut self, pages: Vec<Vec<Item>>) {
        self.cover(Overlay::Help { pages, page: 0 });
    }

    /// Shows these sentences in a box that the player must close.
    pub(crate) fn alert(&mut self, sentences: Vec<String>) {
        self.cover(Overlay::Alert(sentences));
    }

    pub(super) fn cover(&mut self, overlay: Overlay) {
        self.overlays.push_back(overlay);
        self.new_epoch();
    }

    pub(crate) fn remark(&mut self, id: &str) {
        self.remark = Some(Text::new(Ink::Accent, say!(self.texts, id)));
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        self.sounds([sound.after(0)]);
    }

    pub(super) fn sounds(&mut self, cues: impl IntoIterator<Item = Cue>) {
        if self.audible && self.setting(&SOUND) {
            self.cues.extend(cues);
        }
    }

    /// Drops the sounds that have not been played yet, when several actions come at once.
    pub(crate) fn drop_sounds(&mut self) {
        self.cues.clear();
    }

    /// Has a task done away from the screen's thread.
    pub(crate) fn start<T: Task>(&mut self, task: T) -> Pending<T> {
        let (job, pending) = Job::new(task);
        self.jobs.push(job);
        pending
    }

    /// Helps the player to send a message. It is shown too, to be copied by hand where there is no clipboard.
    pub(super) fn pass_on(&mut self, share: &Share) {
        if self.can_share {
            self.ask_to_share();
            return;
        }
        let is_copied = share.message().is_some_and(|message| self.copy(&message));
        let heading_id = if is_copied { "share-copied" } else { "share-not-copied" };
        self.cover(Overlay::Message { heading_id, lines: share.plain_lines() });
    }

    /// Has the program pass on what the screen [shares](Screen::share).
    pub(crate) fn ask_to_share(&mut self) {
        self.notices.push(Notice::Share);
    }

    /// Has the program open the agent lab.
    pub(crate) fn ask_for_lab(&mut self) {
        self.notices.push(Notice::Lab);
    }

    /// Says whether it could.
    pub(crate) fn copy(&mut self, text: &str) -> bool {
        self.clipboard.as_mut().is_some_and(|clipboard| clipboard.copy(text))
    }

    pub(crate) fn pasted(&mut self) -> Option<String> {
        self.clipboard.as_mut()?.paste()
    }

    /// The date in seconds. Unlike `now`, it goes on while the device sleeps.
    pub(crate) fn unix_time(&self) -> Option<u64> {
        self.calendar.unix_time()
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = seed.wrapping_add(SEED_GAP);
        seed
    }

    pub(crate) fn setting<T: Clone>(&self, setting: &Setting<T>) -> T {
        self.store.settings().get(setting)
    }

    pub(crate) fn change_setting<T>(&mut self, setting: &Setting<T>, value: &T) {
        self.store.change_setting(setting, value);
        let language = self.setting(&LANGUAGE).unwrap_or(self.system_language);
        if language != self.texts.language() {
            let touch = self.texts.touch;
            self.texts = Texts::new(language, self.games.iter().map(|game| game.texts));
            self.texts.touch = touch;
        }
    }
}
