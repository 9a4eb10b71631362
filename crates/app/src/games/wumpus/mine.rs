//! How a game of Wumpus World looks and reads.

use std::time::Duration;

use masmorra_core::Dir;
use masmorra_scene::Shortcut::Char;
use masmorra_scene::{Board, Command, Cue, Ink, Item, Pose, Scene, Sense, Sprite, Text};
use masmorra_wumpus::{Deduction, Event, Journal, Odds, Outcome, Rules, Wumpus};

use super::board::{self, LONGEST_ANIMATION, USUAL_ANIMATION, Viewport};
use super::post_mortem::PostMortem;
use super::{panel, reasons, sounds};
use crate::shell::help::rules_page;
use crate::shell::motion::{millis, wake_until};
use crate::shell::{Frame, Playthrough, Stage, Texts};

pub(super) const ODDS: Command = Command::new("odds", &[Char('t')]);

/// A longer name would not fit in the title.
const LONGEST_AGENT_NAME: usize = 13;

pub(crate) struct Mine {
    game: Playthrough<Wumpus>,
    events: Vec<Event>,
    acted_at: Option<Duration>,
    /// The odds as things stand, while they are on show.
    odds: Option<Odds>,
    post_mortem: Option<PostMortem>,
}

impl Mine {
    pub(super) fn journal(&self) -> &Journal {
        self.game.view().journal
    }

    pub(super) fn viewport(&self) -> Viewport {
        Viewport::new(self.game.view())
    }

    pub(super) fn shown_odds(&self) -> Option<&Odds> {
        if self.game.is_over() { None } else { self.odds.as_ref() }
    }

    /// Whether the explorer has all the gold that can earn anything.
    pub(super) fn is_time_to_leave(&self) -> bool {
        let journal = self.journal();
        journal.gold() > 0 && journal.gold() >= journal.briefing().gold()
    }

    fn reason_afresh(&mut self) {
        if self.odds.is_some() {
            self.odds = Some(Odds::new(self.journal()));
        }
        self.post_mortem = PostMortem::of(&self.game);
    }

    fn title(&self, texts: &Texts) -> String {
        match &self.game.extras().agent {
            Some(name) => {
                let name: String = name.chars().take(LONGEST_AGENT_NAME).collect();
                say!(texts, "wumpus-agent-title", agent = name)
            }
            None => say!(texts, "wumpus"),
        }
    }

    fn panel(&self, texts: &Texts) -> Vec<Item> {
        if let Some(post_mortem) = &self.post_mortem {
            return post_mortem.items(texts);
        }
        // The seed is shown so that a player can come back to a mine or pass it on.
        let footnote = match self.shown_odds() {
            Some(_) => Some(say!(texts, "odds-legend")),
            None => self.game.source().seed().map(|seed| say!(texts, "wumpus-seed", seed = seed.to_string())),
        };
        let journal = self.journal();
        vec![
            panel::senses(journal, texts),
            panel::carried(journal, texts),
            panel::contents(journal, footnote, texts),
        ]
    }

    /// What is sensed, or else the whole post-mortem.
    fn narration(&self, panel: &[Item]) -> String {
        let items = if self.post_mortem.is_some() { panel } else { &panel[..1] };
        let sentence = |text: &Text| format!("{}.", text.spoken().trim_end_matches('.'));
        items.iter().flat_map(Item::texts).map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// What the last action brought.
    fn news(&self, texts: &Texts) -> Text {
        let mut news = Text::default();
        for event in &self.events {
            let (ink, id) = match event {
                Event::Bumped(_) => (Ink::Plain, "wumpus-bumped"),
                Event::Shot(_) if self.events.len() == 1 => (Ink::Plain, "wumpus-missed"),
                Event::Screamed => (Ink::Good, "wumpus-screamed"),
                Event::NoArrow => (Ink::Bad, "wumpus-no-arrow"),
                Event::TookGold => (Ink::Good, "wumpus-took-gold"),
                Event::NoGold => (Ink::Bad, "wumpus-no-gold"),
                Event::NoWayOut => (Ink::Bad, "wumpus-no-way-out"),
                Event::Fell => (Ink::Bad, "wumpus-fell"),
                Event::Eaten => (Ink::Bad, "wumpus-eaten"),
                Event::Walked { .. }
                | Event::Turned(_)
                | Event::Shot(_)
                | Event::Climbed
                | Event::TimedOut => continue,
            };
            news = news.sentence(ink, say!(texts, id));
        }
        news
    }

    /// How things stand. While the odds are on show and there is gold to find, that is the nearest deduction.
    fn situation(&self, texts: &Texts) -> (Ink, String) {
        let journal = self.journal();
        let is_searching = !journal.is_on_gold() && journal.gold() < journal.briefing().gold();
        if is_searching && let Some(odds) = self.shown_odds() {
            let words = match Deduction::nearest(journal, odds) {
                Some(deduction) => reasons::deduction(deduction, texts),
                None => say!(texts, "deduced-nothing"),
            };
            return (Ink::Plain, words);
        }
        let (ink, id) = match self.game.outcome() {
            Some(Outcome::Won) => (Ink::Good, "wumpus-won"),
            Some(Outcome::Left) => (Ink::Accent, "wumpus-left"),
            Some(Outcome::Dead) => (Ink::Bad, "wumpus-dead"),
            Some(Outcome::Timeout) => (Ink::Bad, "wumpus-timeout"),
            None if journal.is_on_gold() => (Ink::Good, "wumpus-on-gold"),
            None if self.is_time_to_leave() => (Ink::Dim, "wumpus-goal-leave"),
            None if journal.gold() > 0 => (Ink::Dim, "wumpus-goal-find-more"),
            None => (Ink::Dim, "wumpus-goal-find"),
        };
        (ink, say!(texts, id, score = self.game.view().score))
    }
}

impl Stage for Mine {
    type Game = Wumpus;

    const PACE: Duration = millis(400);
    const VIEW_COMMANDS: &'static [Command] = &[ODDS];

    fn new(game: Playthrough<Wumpus>) -> Self {
        Self { post_mortem: PostMortem::of(&game), game, events: Vec::new(), acted_at: None, odds: None }
    }

    fn game(&self) -> &Playthrough<Wumpus> {
        &self.game
    }

    fn game_mut(&mut self) -> &mut Playthrough<Wumpus> {
        &mut self.game
    }

    fn animate(&mut self, events: Vec<Event>, now: Duration) {
        self.events = events;
        self.acted_at = Some(now);
        self.reason_afresh();
    }

    fn stop_animations(&mut self) {
        self.events.clear();
        self.acted_at = None;
        self.reason_afresh();
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        let length = if self.game.is_over() { LONGEST_ANIMATION } else { USUAL_ANIMATION };
        wake_until(self.acted_at? + length, now)
    }

    fn cues(&self, events: &[Event]) -> Vec<Cue> {
        sounds::cues(events, self.journal().percepts(), self.game.outcome())
    }

    fn board(&self, frame: &Frame) -> Board {
        let (journal, viewport) = (self.journal(), self.viewport());
        let age = self.acted_at.map_or(LONGEST_ANIMATION, |at| frame.now - at);
        let mut board = board::draw(self.game.view(), self.game.outcome(), &self.events, age, frame.reach);
        if let Some(odds) = self.shown_odds() {
            for drawn in board.visible_cells(frame.reach) {
                let pos = viewport.flip(drawn);
                if journal.sensed(pos).is_none() {
                    board.captions.push((drawn, reasons::caption(journal, odds, pos, frame.texts)));
                }
            }
        }
        if age >= LONGEST_ANIMATION
            && let Some(cell) = self.post_mortem.as_ref().and_then(PostMortem::better_cell)
        {
            board.highlights.push((viewport.flip(cell), Sprite::Target));
        }
        board
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, view) = (frame.texts, self.game.view());
        let panel = self.panel(texts);
        let (ink, situation) = self.situation(texts);
        Scene {
            title: self.title(texts),
            status: vec![
                Text::new(Ink::Strong, say!(texts, "wumpus-actions", actions = view.journal.actions())),
                Text::new(Ink::Strong, say!(texts, "wumpus-score", score = view.score)),
            ],
            board: Some(self.board(frame)),
            narration: self.narration(&panel),
            panel,
            message: self.news(texts).sentence(ink, situation),
            ..Scene::default()
        }
    }

    fn rules(&self, texts: &Texts) -> Vec<Vec<Item>> {
        let by_rules = |mine, classic| if self.journal().rules() == Rules::Mine { mine } else { classic };
        let rules = [
            (Sprite::Explorer(Pose::Facing(Dir::Down, 0)), "wumpus-help-goal"),
            (Sprite::SenseIcon(Sense::Breeze), "wumpus-help-breeze"),
            (Sprite::SenseIcon(Sense::Stench), by_rules("wumpus-help-stench", "wumpus-help-stench-classic")),
            (
                Sprite::SenseIcon(Sense::Glitter),
                by_rules("wumpus-help-glitter", "wumpus-help-glitter-classic"),
            ),
            (Sprite::Arrow(Dir::Right), by_rules("wumpus-help-arrow", "wumpus-help-arrow-classic")),
            (Sprite::Gold, by_rules("wumpus-help-score", "wumpus-help-score-classic")),
        ];
        vec![rules_page(texts, "wumpus", &rules)]
    }

    fn change_view(&mut self, command: Command) {
        if command == ODDS {
            self.odds = if self.odds.is_some() { None } else { Some(Odds::new(self.journal())) };
        }
    }
}
