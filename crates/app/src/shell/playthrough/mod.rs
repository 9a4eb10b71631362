//! One try at a game: its session, its origin, and where it is saved.
//!
//! Screens get a playthrough and never its session. They can read the game's view and play actions, but have
//! no path to the setup, which may hold secrets.

mod credit;

use std::time::Duration;

use masmorra_core::{Note, Record, Session, Status};
use masmorra_scene::Tune;

pub(crate) use self::credit::Aid;
use self::credit::Credit;
use super::daily_result::DailyTry;
use super::origin::{Arrival, Origin};
use super::store::Slot;
use super::{
    Day, Ending, Extras, Kind, PerfectInformation, Playable, SaveStore, Settings, Share, Source, Yes,
};

const UNDOS_NOTE: Note<u32> = Note::new("undos");
const SEEN_BEFORE_NOTE: Note<Yes> = Note::new("seen-before");
/// Only saves have these three notes. Whatever comes as a link or a file is received, whatever it says.
const RECEIVED_NOTE: Note<usize> = Note::new("received");
const ONLY_OPENED_NOTE: Note<Yes> = Note::new("only-opened");
const DAILY_NOTE: Note<Day> = Note::new("daily");
/// When a save was last written, in seconds since 1970. No link or shared file has it.
const SAVED_AT_NOTE: Note<u64> = Note::new("saved-at");
/// A larger grid's record would take too long to write at every move.
const MAX_SAVED_CELLS: usize = 256 * 256;

type ExtrasOf<G> = <<G as Playable>::Source as Source<G>>::Extras;

#[derive(Clone)]
pub(crate) struct Playthrough<G: Playable> {
    session: Session<G>,
    origin: Origin<G::Source>,
    extras: ExtrasOf<G>,
    /// How often the player took something back.
    undos: u32,
    /// Whether the player knows more of its secret than this try has shown.
    is_seen_before: bool,
    slot: Slot,
    /// Whether there is anything to save: false for a new game, and for one that is as it was loaded.
    is_modified: bool,
    /// Whether it came from a link or a file, and the player has done nothing in it.
    is_only_opened: bool,
    credit: Credit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Untouched,
    Underway,
    Over,
}

/// Beginning one.
impl<G: Playable> Playthrough<G> {
    /// A game that the player has chosen here.
    pub(crate) fn own(source: G::Source, setup: G::Setup) -> Self {
        Self::new(Session::new(setup), Origin::new(source, Arrival::Own))
    }

    /// A game that is neither saved nor counted.
    pub(crate) fn trial(source: G::Source, setup: G::Setup) -> Self {
        Self::new(Session::new(setup), Origin::new(source, Arrival::Trial))
    }

    /// A game that is taken up after these actions of another. It is saved once it is played, and earns nothing.
    pub(crate) fn taken_up(source: G::Source, setup: G::Setup, actions: &[G::Action]) -> Self {
        let origin = Origin::new(source, Arrival::Received { actions: actions.len() });
        let mut game = Self::new(Session::new(setup), origin);
        game.set_actions(actions);
        Self { is_modified: false, ..game }
    }

    /// A record that is only to be drawn.
    pub(crate) fn exhibit(session: Session<G>) -> Self {
        Self::from_notes(session, Arrival::Trial)
    }

    /// A game from a link or a file.
    pub(super) fn received(session: Session<G>, settings: &Settings) -> Self {
        let actions = session.cursor();
        let mut game = Self::from_notes(session, Arrival::Received { actions }).with_preferences(settings);
        game.origin.source = game.source().for_others();
        game.is_modified = true;
        game.is_only_opened = true;
        game
    }

    /// A game from the player's own saves.
    pub(super) fn loaded(session: Session<G>, slot: Slot) -> Self {
        let arrival = match session.record().notes.get(RECEIVED_NOTE) {
            Some(actions) => Arrival::Received { actions },
            None => Arrival::Own,
        };
        let is_only_opened = session.record().notes.get(ONLY_OPENED_NOTE).is_some();
        let day = session.record().notes.get(DAILY_NOTE);
        let mut game = Self { slot, is_only_opened, ..Self::from_notes(session, arrival) };
        game.origin.day = day;
        game
    }

    fn from_notes(session: Session<G>, arrival: Arrival) -> Self {
        let record = session.record();
        let source = G::Source::read(record);
        let extras = Extras::read(record);
        let undos = record.notes.get(UNDOS_NOTE).unwrap_or(0);
        let is_seen_before = record.notes.get(SEEN_BEFORE_NOTE).is_some();
        let session = match source.complete(&record.setup) {
            Some(setup) => replayed(&session, setup),
            None => session,
        };
        Self { extras, undos, is_seen_before, ..Self::new(session, Origin::new(source, arrival)) }
    }

    fn new(session: Session<G>, origin: Origin<G::Source>) -> Self {
        Self {
            session,
            origin,
            extras: Default::default(),
            undos: 0,
            is_seen_before: false,
            slot: Slot::default(),
            is_modified: false,
            is_only_opened: false,
            credit: Credit::default(),
        }
    }

    pub(crate) fn with_extras(self, extras: ExtrasOf<G>) -> Self {
        Self { extras, ..self }
    }

    pub(super) fn with_preferences(mut self, settings: &Settings) -> Self {
        self.extras.adopt(settings);
        self
    }

    /// This playthrough as the daily game of `day`.
    pub(super) fn on(mut self, day: Day) -> Self {
        self.origin.day = Some(day);
        self
    }
}

/// What follows from one.
impl<G: Playable> Playthrough<G> {
    /// Another try from the start, whether this one was played or watched.
    pub(crate) fn retry(&self) -> Self {
        let mut retry = self.for_person().with_extras(self.extras.for_retry());
        retry.origin.day = self.origin.day;
        let was_begun = self.origin.is_replay || self.cursor() > 0;
        match self.kind() {
            // Only a win is worth a place of its own among the saves.
            Kind::Level if self.recorded_ending() != Some(Ending::Won) => retry.take_slot_of(self),
            Kind::Level | Kind::Match => {}
            Kind::Run { .. } => {
                retry.undos = self.undos;
                retry.is_seen_before = self.is_seen_before || was_begun;
                retry.take_slot_of(self);
            }
            Kind::Hidden => retry.is_seen_before = true,
        }
        retry
    }

    /// This game from its start, for a person who has seen nothing of it.
    pub(super) fn for_person(&self) -> Self {
        let (source, setup) = self.origin.source.again(self.hidden_setup());
        Self::new(Session::new(setup), Origin::new(source, self.origin.arrival.without_actions()))
    }

    /// This game from its start, for an agent to play.
    pub(crate) fn for_agent(&self) -> Self {
        let setup = G::Source::setup_for_agent(self.hidden_setup());
        let origin = Origin::new(self.origin.source.clone(), self.origin.arrival.without_actions());
        Self::new(Session::new(setup), origin)
    }

    /// The next level of the same run, which keeps its arrival, its aid and its place among the saves.
    pub(crate) fn next_in_run(&self, source: G::Source, setup: G::Setup) -> Self {
        let origin = Origin::new(source, self.origin.arrival.without_actions());
        let mut next = Self::new(Session::new(setup), origin).with_extras(self.extras.for_retry());
        next.undos = self.undos;
        next.is_seen_before = self.is_seen_before;
        next.take_slot_of(self);
        next
    }

    /// This playthrough, to be watched from its cursor.
    pub(super) fn into_replay(mut self) -> Self {
        self.origin.is_replay = true;
        self
    }

    /// The actions so far, to be watched from the start.
    pub(crate) fn replay(&self) -> Self {
        self.demonstration(self.actions()).expect("the rules have accepted these actions before")
    }

    /// Other actions in the same game, to be watched from the start, if the rules accept them.
    pub(crate) fn demonstration(&self, actions: &[G::Action]) -> Option<Self> {
        let mut replay = self.clone().into_replay();
        replay.seek(0);
        for &action in actions {
            replay.session.play(action, drop).ok()?;
        }
        replay.seek(0);
        Some(replay)
    }

    /// This playthrough with no place among the saves, so that nothing that follows from it replaces its record.
    pub(super) fn detached(self) -> Self {
        Self { slot: Slot::default(), ..self }
    }

    /// Takes on the actions of a later state of the same game.
    pub(super) fn catch_up(&mut self, later: Self) {
        self.session = later.session;
        self.undos = self.undos.max(later.undos);
        self.mark_modified();
    }

    fn mark_modified(&mut self) {
        self.is_modified = true;
        self.is_only_opened = false;
    }

    fn take_slot_of(&mut self, other: &Self) {
        self.slot = other.slot.clone();
        self.mark_modified();
    }
}

/// What a screen may know.
impl<G: Playable> Playthrough<G> {
    pub(crate) fn view(&self) -> G::View<'_> {
        self.session.game().view()
    }

    pub(crate) fn status(&self) -> Status<G::Outcome> {
        self.session.game().status()
    }

    pub(crate) fn outcome(&self) -> Option<G::Outcome> {
        self.status().outcome()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status().is_over()
    }

    /// The setup, once the game is over and has no secret left.
    pub(crate) fn revealed_setup(&self) -> Option<&G::Setup> {
        self.is_over().then(|| self.hidden_setup())
    }

    pub(crate) fn legal_actions(&self) -> Vec<G::Action> {
        self.session.game().legal_actions()
    }

    /// The number of actions that led here.
    pub(crate) fn cursor(&self) -> usize {
        self.session.cursor()
    }

    /// The actions that led here.
    pub(crate) fn actions(&self) -> &[G::Action] {
        &self.all_actions()[..self.cursor()]
    }

    /// The actions that led here, and then those that can be redone.
    pub(crate) fn all_actions(&self) -> &[G::Action] {
        &self.session.record().actions
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.cursor() < self.all_actions().len()
    }

    pub(crate) fn source(&self) -> &G::Source {
        &self.origin.source
    }

    /// The day whose daily game it is.
    pub(crate) fn day(&self) -> Option<Day> {
        self.origin.day
    }

    pub(crate) fn extras(&self) -> &ExtrasOf<G> {
        &self.extras
    }

    pub(crate) fn undos(&self) -> u32 {
        self.undos
    }

    /// The seed of the game to follow this one, whose own is `seed`. The next number would lead a second try
    /// to a game that the player has already seen, so only a first try gets it.
    pub(crate) fn following_seed(&self, seed: u64, now: Duration) -> u64 {
        let is_first_try = self.origin.arrival == Arrival::Own && self.aid().is_none();
        let skipped = if is_first_try { 0 } else { now.as_millis() as u64 };
        seed.wrapping_add(1).wrapping_add(skipped)
    }

    pub(crate) fn is_trial(&self) -> bool {
        self.origin.arrival == Arrival::Trial
    }
}

impl<G: PerfectInformation> Playthrough<G> {
    pub(crate) fn setup(&self) -> &G::Setup {
        self.hidden_setup()
    }
}

/// Playing.
impl<G: Playable> Playthrough<G> {
    /// Returns the action's events.
    pub(super) fn play(&mut self, action: G::Action) -> Result<Vec<G::Event>, G::Refusal> {
        let mut events = Vec::new();
        self.session.play(action, |event| events.push(event))?;
        self.mark_modified();
        Ok(events)
    }

    /// Returns the action's events, if there was one to redo.
    pub(super) fn redo(&mut self) -> Option<Vec<G::Event>> {
        let mut events = Vec::new();
        self.session.redo(|event| events.push(event))?;
        self.mark_modified();
        Some(events)
    }

    /// Takes back the actions after the first `cursor`, and marks the game for it.
    pub(super) fn take_back(&mut self, cursor: usize) {
        self.seek(cursor);
        self.undos = self.undos.saturating_add(1);
        self.mark_modified();
    }

    /// Puts a [remote](Source::is_remote) game's actions in place of its own, as far as the rules accept them.
    pub(crate) fn set_actions(&mut self, actions: &[G::Action]) {
        if self.all_actions() == actions && !self.can_redo() {
            return;
        }
        self.session = Session::new(self.hidden_setup().clone());
        for &action in actions {
            if self.session.play(action, drop).is_err() {
                break;
            }
        }
        self.mark_modified();
    }

    /// Saves a loaded game without making it the latest. False if its file has gone or changed since it was loaded.
    pub(crate) fn save_in_place(&self, store: &mut SaveStore) -> bool {
        // The date that it was loaded with lasts until it gets other actions.
        let saved_at = self.saved_at().or(store.calendar.unix_time());
        store.rewrite_game(&self.slot, self.to_save(saved_at).to_string())
    }

    /// For a [remote](Source::is_remote) game, whose source can change while it is played.
    pub(crate) fn set_source(&mut self, source: G::Source) {
        self.origin.source = source;
        self.mark_modified();
    }

    pub(super) fn seek(&mut self, cursor: usize) {
        self.session.seek(cursor);
        self.credit = Credit::default();
    }

    /// A copy to look at, as it stood after `cursor` actions.
    pub(crate) fn as_of(&self, cursor: usize) -> Self {
        let mut earlier = self.clone().into_replay();
        earlier.seek(cursor);
        earlier
    }

    /// Moves a copy from [`as_of`](Self::as_of) to another moment.
    pub(crate) fn look_at(&mut self, cursor: usize) {
        debug_assert!(self.origin.is_replay, "a game in play goes back only by `take_back`");
        self.seek(cursor);
    }

    pub(crate) fn extras_mut(&mut self) -> &mut ExtrasOf<G> {
        self.mark_modified();
        &mut self.extras
    }
}

/// What only the shell may know.
impl<G: Playable> Playthrough<G> {
    pub(super) fn hidden_setup(&self) -> &G::Setup {
        &self.session.record().setup
    }

    pub(super) fn kind(&self) -> Kind {
        self.source().kind()
    }

    /// When the save that it was loaded from was written, in seconds since 1970, if that is known.
    pub(super) fn saved_at(&self) -> Option<u64> {
        self.session.record().notes.get(SAVED_AT_NOTE)
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        G::Source::ending_of(self)
    }

    /// A replay may stand anywhere, but it is its end that counts.
    fn recorded_ending(&self) -> Option<Ending> {
        if self.origin.is_replay { self.as_of(usize::MAX).ending() } else { self.ending() }
    }

    /// Whether there is more to play: in this level, or in the next of its run.
    pub(super) fn can_continue(&self) -> bool {
        match self.ending() {
            None => true,
            Some(ending) => ending == Ending::Won && matches!(self.kind(), Kind::Run { .. }),
        }
    }

    /// Whether it came as a link or a file.
    pub(crate) fn is_received(&self) -> bool {
        matches!(self.origin.arrival, Arrival::Received { .. })
    }

    pub(super) fn is_only_opened(&self) -> bool {
        self.is_only_opened
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.hidden_setup() == other.hidden_setup() && self.source().is_same_game(other.source())
    }

    /// Whether nothing would be lost with its save.
    fn is_blank(&self) -> bool {
        let carries_a_run = matches!(self.kind(), Kind::Run { won: 1.. }) && !self.is_only_opened;
        let holds_more = carries_a_run || self.extras.is_worth_saving() || self.source().is_remote();
        self.cursor() == 0 && self.undos == 0 && !holds_more
    }

    /// A replay gives all its actions, and a game under way none that were taken back.
    fn to_record(&self) -> Record<G> {
        let mut record =
            if self.origin.is_replay { self.session.record().clone() } else { self.session.played() };
        self.source().for_others().write(&mut record);
        self.extras.write(&mut record);
        record.notes.set(UNDOS_NOTE, (self.undos > 0).then_some(self.undos));
        record.notes.set(SEEN_BEFORE_NOTE, self.is_seen_before.then_some(Yes));
        record.notes.set(RECEIVED_NOTE, None);
        record.notes.set(ONLY_OPENED_NOTE, None);
        record.notes.set(DAILY_NOTE, None);
        record.notes.set(SAVED_AT_NOTE, None);
        record
    }

    fn to_save(&self, unix_time: Option<u64>) -> Record<G> {
        let mut record = self.to_record();
        self.source().write(&mut record);
        if let Arrival::Received { actions } = self.origin.arrival {
            record.notes.set(RECEIVED_NOTE, actions);
        }
        record.notes.set(SAVED_AT_NOTE, unix_time);
        record.notes.set(ONLY_OPENED_NOTE, self.is_only_opened.then_some(Yes));
        record.notes.set(DAILY_NOTE, self.origin.day);
        record
    }
}

/// A playthrough of any game, as the app sees it.
pub(crate) trait AnyPlaythrough {
    fn progress(&self) -> Progress;

    fn tune(&self) -> Tune;

    /// `None` unless it is a daily game.
    fn daily(&self) -> Option<DailyTry>;

    /// The text of its record, which no screen should read.
    fn record(&self) -> RecordText;

    fn share(&self) -> Share;

    fn save(&self, store: &mut SaveStore);

    /// Whether leaving would lose a game under way, since it is too large to be saved.
    fn would_be_lost(&self) -> bool;

    /// Called when the player leaves it.
    fn close(&self, store: &mut SaveStore);
}

/// A record as text. It holds the setup, so only the shell can open it.
pub(crate) struct RecordText(pub(super) String);

impl<G: Playable> AnyPlaythrough for Playthrough<G> {
    fn progress(&self) -> Progress {
        if self.ending().is_some() {
            Progress::Over
        } else if self.cursor() == 0 {
            Progress::Untouched
        } else {
            Progress::Underway
        }
    }

    fn tune(&self) -> Tune {
        G::TUNE
    }

    fn daily(&self) -> Option<DailyTry> {
        let day = self.origin.day?;
        // A replay may be of the solver's route, and is shared as any other.
        let result = if self.origin.is_replay { None } else { G::daily_result(self) };
        let is_in_play = !self.origin.is_replay && result.is_none();
        Some(DailyTry { game_name: G::NAME, day, result, is_in_play, has_ended_late: self.credit.is_late })
    }

    fn record(&self) -> RecordText {
        RecordText(self.to_record().to_string())
    }

    fn share(&self) -> Share {
        let is_demonstration = self.extras.is_by_program() && !self.all_actions().is_empty();
        if is_demonstration || self.recorded_ending().is_some() {
            return Share::record("share-replay", &self.to_record());
        }
        let about_id = format!("{}-share", G::NAME);
        if self.kind() == Kind::Match {
            return Share::record(&about_id, &self.to_record());
        }
        Share::record(&about_id, &self.for_person().to_record())
    }

    fn save(&self, store: &mut SaveStore) {
        if !self.is_modified || !self.origin.is_saved() || !self.source().is_worth_saving() {
            return;
        }
        if is_too_large(self) {
            return store.warn_of_large_game();
        }
        let record = self.to_save(store.calendar.unix_time()).to_string();
        store.save_game(&self.slot, G::NAME, &record);
        store.offer_daily(self, &record);
    }

    fn would_be_lost(&self) -> bool {
        let is_under_way = !self.all_actions().is_empty() && self.recorded_ending().is_none();
        is_under_way && self.origin.is_saved() && is_too_large(self)
    }

    fn close(&self, store: &mut SaveStore) {
        if self.origin.is_saved() && self.is_blank() {
            store.forget_game(&self.slot);
        }
    }
}

fn is_too_large<G: Playable>(game: &Playthrough<G>) -> bool {
    G::Source::size(game.hidden_setup()).area() > MAX_SAVED_CELLS
}

/// The session's notes, actions and cursor, on a setup that plays as its own does.
fn replayed<G: Playable>(session: &Session<G>, setup: G::Setup) -> Session<G> {
    let mut replayed = Session::new(setup);
    replayed.notes_mut().clone_from(&session.record().notes);
    for action in &session.record().actions {
        replayed.play(*action, drop).ok();
    }
    replayed.seek(session.cursor());
    replayed
}
