//! Watching a record or an agent, with pause, steps and speeds.

use std::task::Poll;
use std::time::Duration;

use masmorra_core::text::printable;
use masmorra_core::{Dir, Session};
use masmorra_scene::Shortcut::{Arrow, Char, Enter};
use masmorra_scene::{Button, Command, Ink, Input, Item, Scene, Text};

use super::commands::{MUTE, PAUSE, PLAY, STEP, STEP_BACK};
use super::help::KeysPage;
use super::motion::millis;
use super::{AnyPlaythrough, Context, Frame, Launch, Playable, Playthrough, Screen, Stage, Texts};

/// Time to take in the board before the first action.
const OPENING_PAUSE: Duration = millis(600);
/// Added to the pace before an action whose reason is new.
const READING_TIME: Duration = millis(1400);
/// Added to the pace after an action that the stage remarks on.
const REMARK_TIME: Duration = millis(4000);
const MAX_SPEED: u32 = 16;
/// Any faster, and the sounds would be a din.
const MAX_AUDIBLE_SPEED: u32 = 2;
/// How often an agent that is still thinking is asked again.
const AGENT_POLL: Duration = millis(20);
/// The polls after which an agent is said to be thinking, so that the status doesn't flicker.
const QUIET_POLLS: u32 = 10;
/// The most actions between two pictures on the way to the end, so that a long game can still be paused.
const HURRIED_ACTIONS: usize = 100;
const MAX_FAULT_CHARS: usize = 140;

const FASTER: Command = Command::new("faster", &[Char('+'), Char('='), Arrow(Dir::Up)]);
const SLOWER: Command = Command::new("slower", &[Char('-'), Arrow(Dir::Down)]);
/// Goes round the speeds. Its key is only shown: that gives [`FASTER`], which stops at the fastest.
const NEXT_SPEED: Command = Command::new("speed", &[Char('+')]);
const TO_START: Command = Command::new("from-start", &[Char('r')]);
const TO_END: Command = Command::new("to-end", &[Char('e')]);
const TRY: Command = Command::new("try", &[Char('g')]);
const WATCH_ANOTHER: Command = Command::new("watch-another", &[Enter]);

/// Chooses the actions of a watched game, from its view.
pub(crate) trait Agent<G: Playable> {
    /// The next action, or why there is none.
    fn poll(&mut self, view: G::View<'_>) -> Poll<Result<G::Action, String>>;

    /// Called once, when the game is over.
    fn end(&mut self, _outcome: G::Outcome, _view: G::View<'_>) {}

    /// Called as soon as a new action is due, so that it can be explained before it is played. While it is pending,
    /// it is called again with the same view.
    fn prepare(&mut self, _view: G::View<'_>) -> Poll<()> {
        Poll::Ready(())
    }

    /// Adds the reason for its next action to the stage's scene.
    fn explain(&self, _stage: &G::Stage, _scene: &mut Scene, _texts: &Texts) {}

    /// Whether its next action has another kind of reason than its last.
    fn has_new_reason(&self, _view: G::View<'_>) -> bool {
        false
    }
}

pub(crate) struct Watch<G: Playable> {
    stage: G::Stage,
    /// Chooses the actions that come after the end of the record.
    agent: Option<Box<dyn Agent<G>>>,
    /// When to ask again, while the agent is thinking.
    next_poll: Option<Duration>,
    /// When to call `prepare` again, while that is pending.
    next_prepare: Option<Duration>,
    /// How often it has been asked for this action.
    polls: u32,
    /// Why the agent stopped before the game did.
    fault: Option<String>,
    /// The agent's next game.
    another: Option<Launch>,
    /// When the next action is due, unless paused.
    due: Option<Duration>,
    speed: u32,
    /// Whether the agent is to play to the end as fast as it can.
    is_hurrying: bool,
    /// Whether it is for a picture file, which has no use for commands.
    is_headless: bool,
}

/// A record from a link or a file, played from its cursor.
pub(crate) fn replay<G: Playable>(session: Session<G>) -> Launch {
    Launch::new(move |cx| Watch::replay(Playthrough::received(session.clone(), cx.store.settings()), cx.now))
}

/// Plays a session from its cursor with no commands, for pictures.
pub(crate) fn headless_replay<G: Playable>(session: Session<G>) -> Launch {
    Launch::new(move |cx| {
        let stage = G::Stage::new(Playthrough::exhibit(session.clone()).into_replay());
        Box::new(Watch::<G> { is_headless: true, ..Watch::new(stage, cx.now) })
    })
}

impl<G: Playable> Watch<G> {
    pub(crate) fn replay(game: Playthrough<G>, now: Duration) -> Box<dyn Screen> {
        let mut watch = Self::new(G::Stage::for_replay(game.into_replay()), now);
        if watch.stage.has_remark() {
            watch.due = None;
        }
        Box::new(watch)
    }

    pub(crate) fn live(
        game: Playthrough<G>,
        agent: Box<dyn Agent<G>>,
        another: Option<Launch>,
        now: Duration,
    ) -> Box<dyn Screen> {
        let stage = G::Stage::new(game.into_replay());
        let mut watch = Self { agent: Some(agent), another, ..Self::new(stage, now) };
        watch.prepare_agent(now);
        watch.due = Some(now + OPENING_PAUSE + watch.reading_time());
        Box::new(watch)
    }

    fn new(stage: G::Stage, now: Duration) -> Self {
        Self {
            stage,
            agent: None,
            next_poll: None,
            next_prepare: None,
            polls: 0,
            fault: None,
            another: None,
            due: Some(now + OPENING_PAUSE),
            speed: 1,
            is_hurrying: false,
            is_headless: false,
        }
    }

    fn has_more(&self) -> bool {
        let game = self.stage.game();
        game.can_redo() || (self.agent.is_some() && !game.is_over())
    }

    fn step(&mut self, cx: &mut Context) {
        if self.stage.game().can_redo() {
            self.stage.redo(cx);
        } else if self.has_more() {
            self.ask_agent(cx);
        }
    }

    fn ask_agent(&mut self, cx: &mut Context) {
        let Some(agent) = &mut self.agent else { return };
        self.next_prepare = None;
        let Poll::Ready(answer) = agent.poll(self.stage.game().view()) else {
            self.next_poll = Some(cx.now + AGENT_POLL);
            self.polls += 1;
            return;
        };
        self.next_poll = None;
        self.polls = 0;
        let played =
            answer.and_then(|action| self.stage.play(action, cx).map_err(|refusal| refusal.to_string()));
        if let Err(fault) = played {
            self.agent = None;
            self.fault = Some(printable(&fault).chars().take(MAX_FAULT_CHARS).collect());
        } else if let Some(outcome) = self.stage.game().outcome() {
            agent.end(outcome, self.stage.game().view());
        } else {
            self.prepare_agent(cx.now);
        }
    }

    fn prepare_agent(&mut self, now: Duration) {
        let Some(agent) = &mut self.agent else { return };
        self.next_prepare = agent.prepare(self.stage.game().view()).is_pending().then_some(now + AGENT_POLL);
    }

    /// After a step back the view is not the one that the agent is thinking about, so it must wait.
    fn next_prepare(&self) -> Option<Duration> {
        if self.stage.game().can_redo() { None } else { self.next_prepare }
    }

    /// When the next action is due, or the agent is to be asked for it again.
    fn next_step(&self) -> Option<Duration> {
        if self.has_more() { self.next_poll.or(self.due) } else { None }
    }

    fn reading_time(&self) -> Duration {
        match &self.agent {
            Some(agent) if agent.has_new_reason(self.stage.game().view()) => READING_TIME,
            _ if self.stage.has_remark() => REMARK_TIME,
            _ => Duration::ZERO,
        }
    }

    fn jump(&mut self, cursor: usize) {
        self.next_poll = None;
        self.stage.seek(cursor);
    }

    /// Plays on in silence, until the agent needs time or a picture is due.
    fn hurry(&mut self, cx: &mut Context) {
        for _ in 0..HURRIED_ACTIONS {
            self.step(cx);
            if self.next_poll.is_some() || !self.has_more() {
                break;
            }
        }
        cx.drop_sounds();
        self.due = Some(cx.now);
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        self.is_hurrying = command == TO_END;
        match command {
            PAUSE => self.due = None,
            PLAY => self.due = Some(cx.now),
            STEP => {
                self.due = None;
                self.step(cx);
            }
            STEP_BACK => {
                self.due = None;
                self.jump(self.stage.game().cursor().saturating_sub(1));
            }
            TO_START => {
                self.due = Some(cx.now + OPENING_PAUSE);
                self.jump(0);
            }
            TO_END => {
                self.jump(usize::MAX);
                if self.has_more() {
                    self.hurry(cx);
                }
            }
            FASTER => self.speed = (self.speed * 2).min(MAX_SPEED),
            NEXT_SPEED => self.speed = if self.speed == MAX_SPEED { 1 } else { self.speed * 2 },
            SLOWER => self.speed = (self.speed / 2).max(1),
            TRY => cx.replace(G::play_screen(self.stage.game().retry())),
            WATCH_ANOTHER => {
                if let Some(another) = &self.another {
                    let screen = another.screen(cx);
                    cx.replace(screen);
                }
            }
            _ => self.stage_command(command, cx),
        }
    }

    /// A command that jumps to another moment or asks a question is there to show something, so the game waits.
    fn stage_command(&mut self, command: Command, cx: &mut Context) {
        let cursor = self.stage.game().cursor();
        self.stage.watch_command(command, cx);
        if self.stage.game().cursor() != cursor || self.stage.is_answering() {
            self.due = None;
        }
    }

    fn pace(&self, texts: &Texts) -> String {
        if self.next_poll.is_some() && self.polls > QUIET_POLLS {
            say!(texts, "watch-thinking")
        } else if self.due.is_some() {
            say!(texts, "watch-speed", speed = self.speed)
        } else {
            say!(texts, "watch-paused")
        }
    }

    /// The buttons keep their places from the first action to the last, since the end may come while a finger is on its
    /// way.
    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let has_more = self.has_more();
        vec![
            frame.button(if self.due.is_some() { PAUSE } else { PLAY }).enabled_if(has_more),
            frame.button(STEP_BACK).enabled_if(self.stage.game().cursor() > 0),
            frame.button(STEP).enabled_if(has_more),
            Button::new(NEXT_SPEED, say!(frame.texts, "do-speed", speed = self.speed)),
            frame.button(TRY),
        ]
    }

    /// The game's last message or the agent's fault, and the ways to see more.
    fn closing_message(&self, last: Text, frame: &Frame) -> Text {
        let mut message = match &self.fault {
            Some(fault) => Text::new(Ink::Bad, fault),
            None => last,
        };
        message = message.button(frame.button(TO_START));
        if self.another.is_some() {
            message = message.button(frame.button(WATCH_ANOTHER));
        }
        message
    }
}

impl<G: Playable> Screen for Watch<G> {
    fn enter(&mut self, cx: &mut Context) {
        self.stage.game_mut().recall_seen(&mut cx.store);
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(command) => self.command(command, cx),
            Input::Hover(cell) => {
                self.stage.point_at(Some(cell));
            }
            Input::HoverEnd => {
                self.stage.point_at(None);
            }
            // The next action would sweep away what the click has asked for.
            Input::Click(cell) if self.stage.choose_cell(cell) => self.due = None,
            Input::FocusLost => self.due = None,
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.next_prepare().is_some_and(|due| due <= cx.now) {
            let reading_time = self.reading_time();
            self.prepare_agent(cx.now);
            let added_time = self.reading_time().saturating_sub(reading_time) / self.speed;
            self.due = self.due.map(|due| due + added_time);
        }
        if self.next_step().is_none_or(|due| cx.now < due) {
            return;
        }
        if self.is_hurrying && self.due.is_some() {
            self.hurry(cx);
            return;
        }
        self.step(cx);
        if self.speed > MAX_AUDIBLE_SPEED {
            cx.drop_sounds();
        }
        if self.due.is_some() {
            self.due = Some(cx.now + (G::Stage::PACE + self.reading_time()) / self.speed);
        }
    }

    fn wake(&self, _now: Duration) -> Option<Duration> {
        self.next_step().into_iter().chain(self.next_prepare()).min()
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.stage.next_frame(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let mut scene = self.stage.scene(frame);
        if self.is_headless {
            return scene;
        }
        if let Some(agent) = &self.agent {
            agent.explain(&self.stage, &mut scene, frame.texts);
        }
        if self.has_more() {
            scene.status.insert(0, Text::new(Ink::Accent, self.pace(frame.texts)));
        } else {
            scene.message = self.closing_message(scene.message, frame);
        }
        scene.buttons = self.buttons(frame);
        scene.buttons.extend(self.stage.watch_buttons(frame));
        let [help, leave] = frame.help_and_leave();
        // Its key closes an answer first.
        scene.buttons.extend([help, leave.enabled_if(!self.stage.is_answering())]);
        scene.shortcuts.extend([TO_START, TO_END, FASTER, SLOWER]);
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let keys = KeysPage::new(texts)
            .commands(&[PAUSE], "keys-watch-pause")
            .commands(&[STEP, STEP_BACK], "keys-watch-step")
            .commands(&[FASTER, SLOWER], "keys-watch-speed")
            .commands(&[TO_START, TO_END], "keys-watch-ends")
            .commands(&[TRY], "keys-watch-try")
            .commands(&[MUTE], "keys-mute");
        let mut pages = self.stage.rules(texts);
        pages.push(keys.items());
        pages
    }

    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        Some(self.stage.game())
    }
}
