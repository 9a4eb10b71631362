//! One copy of the app, read and used as a person does.

use std::time::Duration;

use masmorra_app::{App, Host, Launch, Shared};
use masmorra_core::{Game, Session, Size};
use masmorra_ghosts::Action;
use masmorra_scene::{Application, Command, Entry, Input, Item, Key, Scene, Text};

use crate::driver::Driver;

/// More than any screen has dialogs and lists to close.
const MAX_STEPS_BACK: usize = 20;

pub(super) struct Tab(Driver);

impl Tab {
    pub(super) fn new(seed: u64, host: Host) -> Self {
        let mut app = App::open(Launch::menu(seed), host);
        app.find_server();
        Self(Driver { app, now: Duration::ZERO })
    }

    pub(super) fn send(&mut self, input: Input) -> &mut Self {
        self.0.app.input(input, self.0.now);
        self.advance();
        self
    }

    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        for letter in keys.chars() {
            self.0.app.press(Key::letter(letter), false, self.0.now);
        }
        self.advance();
        self
    }

    #[track_caller]
    pub(super) fn give(&mut self, name: &str) -> &mut Self {
        let command =
            self.command(name).unwrap_or_else(|| panic!("`{name}` is not on offer\n{}", self.text()));
        self.send(Input::Command(command))
    }

    /// Says whether the command was on offer.
    pub(super) fn give_if_offered(&mut self, name: &str) -> bool {
        self.command(name).map(|command| self.send(Input::Command(command))).is_some()
    }

    /// Chooses the first entry that has these words.
    #[track_caller]
    pub(super) fn pick(&mut self, words: &str) -> &mut Self {
        let index = self.entries().iter().position(|entry| entry.words().contains(words));
        self.send(Input::Choose(index.unwrap_or_else(|| panic!("no entry has `{words}`\n{}", self.text()))))
    }

    /// Goes from the first screen through the entries with these labels. False if one is missing.
    pub(super) fn follow(&mut self, labels: &[&str]) -> bool {
        self.go_home();
        labels.iter().all(|label| {
            let index = self.entries().iter().position(|entry| entry.label == *label);
            index.map(|index| self.send(Input::Choose(index))).is_some()
        })
    }

    #[track_caller]
    pub(super) fn go_to(&mut self, labels: &[&str]) -> &mut Self {
        assert!(self.follow(labels), "the menu lacks {labels:?}\n{}", self.text());
        self
    }

    /// Goes back to the first screen, and says yes if it is asked whether to.
    pub(super) fn go_home(&mut self) -> &mut Self {
        for _ in 0..MAX_STEPS_BACK {
            let scene = self.scene();
            if scene.depth == 0 {
                return self;
            }
            let yes = scene.commands().into_iter().find(|command| command.name == "quit");
            let way_back = yes.or(scene.way_back());
            self.send(Input::Command(way_back.unwrap_or_else(|| panic!("no way back\n{}", self.text()))));
        }
        panic!("the way back does not end\n{}", self.text());
    }

    /// Plays an action of 18 Ghosts.
    pub(super) fn act(&mut self, action: Action) -> &mut Self {
        match action {
            Action::Place(room) => self.send(Input::Click(room.pos())),
            Action::Move { from, to } => {
                self.0.move_ghost(from, to);
                self.advance();
                self
            }
            Action::Release(colour) => self.give(&format!("release-{colour}")),
            Action::Pass => self.give("pass"),
        }
    }

    /// Opens a dropped file or, with no name, a link.
    pub(super) fn open(&mut self, name: &str, text: &str) -> &mut Self {
        self.0.app.open_file(name, text.as_bytes(), self.0.now);
        self.advance();
        self
    }

    #[track_caller]
    pub(super) fn share(&mut self) -> Shared {
        self.0.app.share(self.0.now).unwrap_or_else(|| panic!("nothing to share\n{}", self.text()))
    }

    /// The lines that Share would put before its link.
    pub(super) fn shared_message(&mut self) -> Option<String> {
        self.0.app.share(self.0.now)?.message
    }

    /// The text of the file that was last asked for.
    pub(super) fn download(&mut self) -> String {
        self.0.downloaded().text
    }

    /// What a page does when it is hidden or closed.
    pub(super) fn look_away(&mut self) {
        self.0.app.input(Input::FocusLost, self.0.now);
        self.0.app.save();
    }

    pub(super) fn set_standby(&mut self, is_on_standby: bool) {
        self.0.app.set_standby(is_on_standby);
        self.advance();
    }

    pub(super) fn storage_changed(&mut self) {
        self.0.app.storage_changed();
        self.advance();
    }

    /// Solvers are not run, as if they were slow. Nothing that is kept may wait for one.
    pub(super) fn advance(&mut self) {
        self.0.app.advance(self.0.now);
        self.0.skip_thinking();
    }

    /// The app advances only if it has asked to be woken.
    pub(super) fn pass(&mut self, time: Duration) {
        let wake = self.0.app.wake(self.0.now);
        self.0.now += time;
        if wake.is_some_and(|wake| wake <= self.0.now) {
            self.advance();
        }
    }

    /// Fails if the screen overflows the smallest terminal.
    pub(super) fn check_fit(&mut self) {
        self.0.fits();
    }

    pub(super) fn scene(&self) -> Scene {
        self.0.app.scene(Size::new(1, 1), self.0.now)
    }

    pub(super) fn entries(&self) -> Vec<Entry> {
        let list = self.scene().panel.into_iter().find_map(|item| match item {
            Item::List(list) => Some(list.entries),
            _ => None,
        });
        list.unwrap_or_default()
    }

    pub(super) fn offers(&self, name: &str) -> bool {
        self.command(name).is_some()
    }

    /// The title, the status, the message, and the panel or the dialog, each text on a line.
    pub(super) fn words(&self) -> String {
        let scene = self.scene();
        let items = scene.active_items().iter().flat_map(Item::texts);
        let texts = scene.status.iter().chain([&scene.message]).chain(items);
        let lines: Vec<String> = texts.map(Text::spoken).collect();
        format!("{}\n{}", scene.title, lines.join("\n"))
    }

    /// The number that follows these words, if the screen has them.
    pub(super) fn number_after(&self, words: &str) -> Option<usize> {
        leading_number(self.words().split_once(words)?.1)
    }

    /// The record of the game on the screen. While that has no actions, it may be an earlier game's.
    pub(super) fn record(&self) -> String {
        self.0.app.record().unwrap_or_default()
    }

    #[track_caller]
    pub(super) fn session<G: Game>(&self) -> Session<G> {
        Session::load(&self.record()).unwrap_or_else(|_| panic!("this is another game\n{}", self.text()))
    }

    pub(super) fn title_notice(&self) -> Option<String> {
        self.0.app.title_notice()
    }

    pub(super) fn reload_link(&self) -> Option<String> {
        self.0.app.reload_link()
    }

    /// The screen as a terminal shows it.
    pub(super) fn text(&self) -> String {
        self.0.text()
    }

    fn command(&self, name: &str) -> Option<Command> {
        self.scene().commands().into_iter().find(|command| command.name == name)
    }
}

pub(super) fn leading_number(text: &str) -> Option<usize> {
    text.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}
