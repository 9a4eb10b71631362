//! The app: a stack of screens, what lies over them, and when they are saved.

mod backgrounds;

use std::time::Duration;

use masmorra_core::{Pos, Size};
use masmorra_scene::{Application, Board, Command, Cue, Ink, Input, Scene, Shortcut, Sound, Text, Tune};

use super::commands::{HELP, LEAVE, MUTE};
use super::context::Request;
use super::motion::{millis, soonest};
use super::overlay::{Overlay, Response};
use super::store::{ANIMATION, MUSIC, SOUND};
use super::{
    Context, Day, Download, Frame, GameEntry, Host, Job, Launch, Notice, Opening, Progress, Role, Screen,
    Share, Shared, daily, describe,
};

/// A game that keeps changing is saved no more often than this.
const SAVE_GAP: Duration = millis(500);
/// How far ahead each picture is taken when animation is off, so that all have ended.
const ALL_SETTLED: Duration = Duration::from_secs(60);

/// The menu, a game, or both.
pub struct App {
    /// The last is in front. There is always one.
    layers: Vec<Layer>,
    cx: Context,
    next_save: Duration,
    /// The record of an earlier game, in case the present one is never begun.
    earlier_record: Option<String>,
    /// Whether the player has turned to another window.
    is_away: bool,
    /// The date when the app last looked.
    today: Option<Day>,
    /// The latest word from a background. It shows until the player does something.
    news: Option<Text>,
    notifications: Vec<String>,
    is_done: bool,
}

struct Layer {
    screen: Box<dyn Screen>,
    is_unsaved: bool,
}

impl Application for App {
    fn input(&mut self, input: Input, now: Duration) {
        self.cx.now = now;
        if input == Input::FocusLost {
            self.is_away = true;
        } else if input == Input::FocusGained || input.is_deliberate() {
            self.is_away = false;
        }
        let is_withdrawn = matches!(input, Input::Command(command) if !self.offers(command));
        if self.is_done || is_withdrawn {
            return;
        }
        if input == Input::FocusGained {
            self.cx.reload_backgrounds();
        }
        if self.cx.overlays.is_empty() {
            self.screen_input(input);
        } else {
            self.overlay_input(&input);
        }
        self.advance_backgrounds();
    }

    fn advance(&mut self, now: Duration) {
        self.cx.now = now;
        if self.cx.overlays.is_empty() && !self.is_done {
            self.follow_date();
            self.with_front(|screen, cx| screen.advance(cx));
        }
        self.advance_backgrounds();
        self.save_if_due();
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        let mut times = Vec::new();
        if self.cx.setting(&ANIMATION) {
            times.push(self.front().next_frame(now));
        }
        if self.cx.overlays.is_empty() {
            times.push(self.front().wake(now));
            if self.front().role() == Role::Menu {
                times.push(self.cx.calendar.time_to_next_check().map(|wait| now + wait));
            }
        }
        if !self.is_done {
            times.extend(self.cx.backgrounds.iter().map(|background| background.wake(now)));
        }
        if self.has_unsaved() {
            times.push(Some(self.next_save));
        }
        soonest(times)
    }

    fn scene(&self, reach: Size, now: Duration) -> Scene {
        let frame = Frame {
            now: if self.cx.setting(&ANIMATION) { now } else { now + ALL_SETTLED },
            reach,
            texts: &self.cx.texts,
            leave_label: match &self.layers[..] {
                [_] => "do-quit",
                [.., below, _] if below.screen.role() == Role::Menu => "do-menu",
                _ => "do-back",
            },
        };
        let mut scene = self.front().scene(&frame);
        if let Some(daily) = self.front().game().and_then(|game| game.daily()) {
            daily.label(&mut scene, &self.cx);
        }
        scene.language = self.cx.texts.language();
        scene.epoch = self.cx.epoch;
        scene.depth = self.layers.iter().map(|layer| 1 + layer.screen.depth()).sum::<usize>() - 1;
        scene.touch = self.cx.texts.touch;
        // News comes unasked, so it must not take away the buttons of a question.
        let is_asking = scene.message.spans.iter().any(|span| span.command.is_some());
        if let Some(remark) = self.cx.remark.as_ref().or(self.news.as_ref().filter(|_| !is_asking)) {
            scene.message = remark.clone();
        }
        let takes_any_key =
            scene.commands().iter().any(|command| command.shortcuts.contains(&Shortcut::AnyKey));
        if !takes_any_key {
            scene.shortcuts.push(HELP);
            if self.cx.audible {
                scene.shortcuts.push(MUTE);
            }
        }
        if let Some(overlay) = self.cx.overlays.front() {
            overlay.cover(&mut scene, &frame);
            scene.depth += 1;
        }
        scene
    }

    fn title_notice(&self) -> Option<String> {
        let count: usize = self.cx.backgrounds.iter().map(|background| background.awaiting_player()).sum();
        (count > 0).then(|| say!(self.cx.texts, "title-your-turn", count = count))
    }

    fn quit(&mut self) {
        self.is_done = true;
        self.cx.notices.push(Notice::Quit);
    }

    fn is_done(&self) -> bool {
        self.is_done
    }
}

impl App {
    pub(crate) fn new(games: &'static [GameEntry], launch: Launch, host: Host) -> Self {
        let mut app = Self {
            today: host.calendar.today(),
            layers: Vec::new(),
            cx: Context::new(games, host),
            next_save: Duration::ZERO,
            earlier_record: None,
            is_away: false,
            news: None,
            notifications: Vec::new(),
            is_done: false,
        };
        let screen = launch.screen(&mut app.cx);
        app.push(screen);
        app.advance_backgrounds();
        app
    }

    /// Opens a link, or a file that holds a record, a map or a world, in place of the present game. What is
    /// wrong with it is shown to the player. `name` may be empty.
    pub fn open_file(&mut self, name: &str, bytes: &[u8], now: Duration) {
        self.open_decoded(name, bytes, &masmorra_core::text::decode(bytes), now);
    }

    /// Opens a file whose `text` the caller has decoded. A browser can, and its download then needs no decoder.
    pub fn open_decoded(&mut self, name: &str, bytes: &[u8], text: &str, now: Duration) {
        self.cx.now = now;
        self.pause();
        let Opening { launch, problems, .. } = Opening::read(name, bytes, text, &self.cx);
        self.cx.overlays.clear();
        self.cx.remark = None;
        self.news = None;
        if !problems.is_empty() {
            self.cx.alert(problems);
        }
        if let Some(launch) = launch {
            // First, so that the link is compared with the present game as that stands.
            self.pop_while(|role| role != Role::Menu);
            let screen = launch.screen(&mut self.cx);
            if screen.role() == Role::Menu {
                self.pop_while(|_| true);
            }
            self.push(screen);
        }
        self.advance_backgrounds();
    }

    /// Pauses the game on the screen, and gives it as a link and as a file, if there is one to give.
    pub fn share(&mut self, now: Duration) -> Option<Shared> {
        self.cx.now = now;
        self.pause();
        let share = self.daily_results().or_else(|| self.front().share())?;
        Some(share.in_words(&self.cx.texts))
    }

    /// Says that the host's site has a server behind it, and is more than static files.
    pub fn find_server(&mut self) {
        self.cx.network.site_has_server = true;
        self.with_front(|screen, cx| screen.catch_up(cx));
    }

    /// The link by which a page comes back to an open screen after a reload, if one has such a link.
    pub fn reload_link(&self) -> Option<String> {
        self.layers.iter().find_map(|layer| layer.screen.reload_link())
    }

    /// Has the texts speak of taps instead of clicks.
    pub fn set_touch(&mut self, touch: bool) {
        self.cx.texts.touch = touch;
    }

    /// Tells the player what the buttons of a gamepad do.
    pub fn explain_gamepad(&mut self) {
        self.cx.remark("gamepad-connected");
    }

    /// A word of the page around the app, such as `share` or `copy`, in the player's language.
    pub fn page_text(&self, name: &str) -> String {
        say!(self.cx.texts, &format!("page-{name}"))
    }

    /// What stands in each cell of a board that holds anything worth telling, in reading order.
    pub fn describe(&self, board: &Board) -> Vec<(Pos, String)> {
        describe::cells(board, self.cx.games, &self.cx.texts)
    }

    /// Saves now what would be saved within the next half second.
    pub fn save(&mut self) {
        for layer in self.layers.iter_mut().filter(|layer| layer.is_unsaved) {
            layer.screen.save(&mut self.cx.store);
            layer.is_unsaved = false;
        }
    }

    /// Saves what is unsaved, and waits for the storage. Returns what the player has yet to be told about it.
    pub fn close(&mut self) -> Vec<String> {
        self.save();
        for game in self.layers.iter().filter_map(|layer| layer.screen.game()) {
            game.close(&mut self.cx.store);
        }
        if self.cx.store.has_new_games() {
            // Listing the saved games forgets the oldest.
            for game in self.cx.games {
                (game.saved_entries)(&mut self.cx);
            }
        }
        self.cx.store.flush();
        let errors = self.cx.store.take_errors();
        errors.iter().map(|error| error.sentences(&self.cx.texts).join(" ")).collect()
    }

    /// What has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.cx.notices)
    }

    /// The work that screens have asked for since the last call. They wait until each has been run.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.cx.jobs)
    }

    /// The files that the player has asked for since the last call.
    pub fn take_downloads(&mut self) -> Vec<Download> {
        std::mem::take(&mut self.cx.downloads)
    }

    /// The sounds that have come up since the last call. There are none while the player has them off.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cx.cues)
    }

    /// The music that should be playing. It changes only with an input, so it never needs the app woken.
    pub fn tune(&self) -> Option<Tune> {
        let is_wanted = self.cx.audible && self.cx.setting(&SOUND) && self.cx.setting(&MUSIC);
        let is_heard = !self.is_away && !self.is_done;
        (is_wanted && is_heard).then(|| self.front().tune())
    }

    /// The record of the latest game in which anything was done, or else of the present one.
    pub fn record(&self) -> Option<String> {
        let present = self.main_layer().and_then(|index| self.layers[index].screen.game());
        match present {
            Some(game) if game.progress() != Progress::Untouched || self.earlier_record.is_none() => {
                Some(game.record().0)
            }
            _ => self.earlier_record.clone(),
        }
    }

    /// The menu's daily games and streak depend on the date.
    fn follow_date(&mut self) {
        let today = self.cx.calendar.today();
        if today != self.today {
            self.today = today;
            self.with_front(|screen, cx| screen.catch_up(cx));
        }
    }

    /// A finished daily game is shared by its result while its day counts, since its replay would spoil it.
    fn daily_results(&mut self) -> Option<Share> {
        let game = self.front().game()?;
        let finished = game.daily().filter(|daily| daily.result.is_some())?;
        if !self.cx.calendar.still_counts(finished.day) {
            return None;
        }
        let name = format!("{}.record", finished.game_name);
        let record = game.record().0;
        self.save();
        Some(daily::share(finished.day, &mut self.cx)?.with_file(name, record))
    }

    fn front(&self) -> &dyn Screen {
        self.layers.last().expect("the last screen is never closed").screen.as_ref()
    }

    /// The screen that the player chose, as against a replay or a trial on top of it.
    fn main_layer(&self) -> Option<usize> {
        self.layers.iter().position(|layer| layer.screen.role() != Role::Menu)
    }

    fn offers(&self, command: Command) -> bool {
        self.scene(Size::new(1, 1), self.cx.now).commands().contains(&command)
    }

    fn screen_input(&mut self, input: Input) {
        if input.is_deliberate() {
            self.cx.remark = None;
            self.news = None;
        }
        match input {
            Input::Command(HELP) => {
                self.pause();
                let pages = self.front().help(&self.cx.texts);
                self.cx.show_help(pages);
            }
            Input::Command(MUTE) => self.toggle_sound(),
            Input::Command(LEAVE) => self.leave(),
            Input::Paste => self.paste(),
            input => self.with_front(|screen, cx| screen.input(input, cx)),
        }
    }

    fn paste(&mut self) {
        let scene = self.scene(Size::new(1, 1), self.cx.now);
        if let Some(field) = scene.focused_field().filter(|field| !field.read_only)
            && let Some(pasted) = self.cx.pasted()
        {
            self.screen_input(Input::Type(field.text.clone() + pasted.trim()));
        }
    }

    fn overlay_input(&mut self, input: &Input) {
        let response = self.cx.overlays[0].input(input);
        if matches!(input, Input::Command(_)) {
            self.cx.new_epoch();
        }
        if response != Response::Stay {
            self.cx.overlays.pop_front();
        }
        if response == Response::Quit {
            self.close_front();
        }
    }

    /// Lets the front screen act, and then does what it has asked for.
    fn with_front(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let is_over =
            |screen: &dyn Screen| screen.game().is_some_and(|game| game.progress() == Progress::Over);
        let layer = self.layers.last_mut().expect("the last screen is never closed");
        let was_over = is_over(layer.screen.as_ref());
        act(layer.screen.as_mut(), &mut self.cx);
        layer.is_unsaved |= std::mem::take(&mut self.cx.has_changed);
        if !was_over && is_over(layer.screen.as_ref()) {
            self.cx.notices.push(Notice::GameOver);
            // The ending tells of the streak, which counts what is saved.
            self.next_save = self.cx.now;
            self.cx.new_epoch();
        }
        match self.cx.request.take() {
            Some(Request::Push(screen)) => self.push(screen),
            Some(Request::Replace(screen)) => {
                self.pop_while(|role| role == Role::Game);
                self.push(screen);
            }
            Some(Request::Leave) => self.leave(),
            None => self.save_if_due(),
        }
        self.report_storage();
    }

    fn pause(&mut self) {
        self.with_front(|screen, cx| screen.input(Input::FocusLost, cx));
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        self.save();
        // A game that has just arrived, or has taken another's place, is saved before its first action.
        if let Some(game) = screen.game() {
            game.save(&mut self.cx.store);
        }
        self.cx.new_epoch();
        self.layers.push(Layer { screen, is_unsaved: false });
        self.with_front(|screen, cx| screen.enter(cx));
    }

    fn pop(&mut self) {
        self.cx.new_epoch();
        self.save();
        if self.main_layer() == Some(self.layers.len() - 1) {
            self.earlier_record = self.record();
        }
        if let Some(layer) = self.layers.pop()
            && let Some(game) = layer.screen.game()
        {
            game.close(&mut self.cx.store);
        }
    }

    fn pop_while(&mut self, goes: impl Fn(Role) -> bool) {
        while self.layers.last().is_some_and(|layer| goes(layer.screen.role())) {
            self.pop();
        }
    }

    fn leave(&mut self) {
        self.pause();
        if self.front().game().is_some_and(|game| game.would_be_lost()) {
            return self.cx.cover(Overlay::ConfirmQuit("confirm-large-game"));
        }
        // Going back to the menu loses nothing, as long as saving works.
        let is_risky = self.layers.len() == 1 || self.cx.store.has_failed();
        let of_backgrounds = self.cx.backgrounds.iter().find_map(|background| background.leaving_question());
        let would_quit = self.layers.len() == 1 && self.cx.can_quit;
        match self.front().leaving_question().or(if would_quit { of_backgrounds } else { None }) {
            Some(question) if is_risky => self.cx.cover(Overlay::ConfirmQuit(question)),
            _ => self.close_front(),
        }
    }

    fn close_front(&mut self) {
        if self.layers.len() > 1 {
            self.pop();
            self.with_front(|screen, cx| screen.enter(cx));
        } else {
            self.is_done = self.cx.can_quit;
        }
    }

    fn has_unsaved(&self) -> bool {
        self.layers.iter().any(|layer| layer.is_unsaved)
    }

    fn save_if_due(&mut self) {
        if self.cx.now >= self.next_save && self.has_unsaved() {
            self.save();
            self.cx.notices.push(Notice::Changed);
            self.next_save = self.cx.now + SAVE_GAP;
        }
    }

    fn toggle_sound(&mut self) {
        let is_on = !self.cx.setting(&SOUND);
        self.cx.change_setting(&SOUND, &is_on);
        self.cx.remark(if is_on { "sound-on" } else { "sound-off" });
        self.cx.sound(Sound::Choose);
        self.report_storage();
    }

    /// An error stops the game. A warning may come at every start, so it only takes the message's place.
    fn report_storage(&mut self) {
        if self.is_done {
            return;
        }
        if let Some(warning) = self.cx.store.take_warning(&self.cx.texts) {
            self.cx.remark = Some(Text::new(Ink::Bad, warning));
        }
        for error in self.cx.store.take_errors() {
            let sentences = error.sentences(&self.cx.texts);
            self.cx.alert(sentences);
            self.pause();
        }
    }
}
