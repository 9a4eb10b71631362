//! How a game of Wumpus World looks and reads.

use std::time::Duration;

use masmorra_core::text::printable;
use masmorra_core::{Dir, Game, Session, Size};
use masmorra_wumpus::{Briefing, CellName, Deduction, Event, Journal, Odds, Outcome, Rules, Wumpus};

use super::board::{self, LONGEST_ANIMATION, SENSES, USUAL_ANIMATION};
use super::inquest::Inquest;
use super::mines::SEED_NOTE;
use super::{AGENT_NOTE, thoughts};
use crate::motion::{millis, wake_until};
use crate::screen::Frame;
use crate::stage::{Stage, help_page, noted};
use crate::texts::Texts;
use crate::{Board, Button, Ink, Key, Line, Pose, Scene, Sense, Sprite};

pub(crate) struct Mine {
    session: Session<Wumpus>,
    events: Vec<Event>,
    acted_at: Option<Duration>,
    /// The odds as things stand, while they are on show.
    odds: Option<Odds>,
    inquest: Option<Inquest>,
}

impl Mine {
    pub(crate) fn new(session: Session<Wumpus>) -> Self {
        Self { inquest: Inquest::hold(&session), session, events: Vec::new(), acted_at: None, odds: None }
    }

    pub(super) fn journal(&self) -> &Journal {
        self.session.game().view().journal
    }

    /// The extent of the part that is drawn.
    pub(super) fn shown_size(&self) -> Size {
        board::Chart::new(self.session.game().view()).size
    }

    pub(crate) fn board(&self, frame: &Frame) -> Board {
        let game = self.session.game();
        let age = self.acted_at.map_or(LONGEST_ANIMATION, |at| frame.now - at);
        let mut board = board::draw(game.view(), game.status().outcome(), &self.events, age, frame.reach);
        if let Some(odds) = self.shown_odds() {
            let (journal, chart) = (self.journal(), board::Chart::new(game.view()));
            let unvisited =
                board.visible_cells(frame.reach).filter(|&drawn| journal.sensed(chart.flip(drawn)).is_none());
            board.captions = unvisited
                .map(|drawn| (drawn, thoughts::caption(journal, odds, chart.flip(drawn), frame.texts)))
                .collect();
        }
        let better =
            self.inquest.as_ref().and_then(Inquest::better_cell).filter(|_| age >= LONGEST_ANIMATION);
        board
            .highlights
            .extend(better.map(|cell| (board::Chart::new(game.view()).flip(cell), Sprite::Target)));
        board
    }

    pub(super) fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    fn shown_odds(&self) -> Option<&Odds> {
        self.odds.as_ref().filter(|_| !self.is_over())
    }

    fn rethink(&mut self) {
        self.odds = self.odds.take().map(|_| Odds::new(self.journal()));
        self.inquest = Inquest::hold(&self.session);
    }

    fn title(&self, texts: &Texts) -> String {
        let agent = self
            .session
            .record()
            .note(AGENT_NOTE)
            .map(|name| printable(name).chars().take(13).collect::<String>());
        match agent {
            Some(agent) => say!(texts, "wumpus-agent-title", agent = agent),
            None => say!(texts, "wumpus"),
        }
    }

    fn panel(&self, texts: &Texts) -> Vec<Line> {
        if let Some(inquest) = &self.inquest {
            return inquest.lines(texts);
        }
        let journal = self.journal();
        let heading = |text| Line::new(Ink::Accent, text);
        let mut lines =
            vec![heading(say!(texts, "wumpus-in-cell", cell = CellName(journal.at()).to_string()))];
        for (percept, sense) in SENSES {
            let ids = [
                ["wumpus-no-breeze", "wumpus-breeze"],
                ["wumpus-no-stench", "wumpus-stench"],
                ["wumpus-no-glitter", "wumpus-glitter"],
            ];
            let sensed = journal.percepts().contains(percept);
            let text = say!(texts, ids[sense as usize][usize::from(sensed)], rules = journal.rules().name());
            lines.push(Line::with_icon(
                Sprite::SenseIcon(sense),
                if sensed { Ink::Strong } else { Ink::Dim },
                text,
            ));
        }
        let count = |sprite, id, count: usize| {
            Line::with_icon(
                sprite,
                if count > 0 { Ink::Plain } else { Ink::Dim },
                say!(texts, id, count = count),
            )
        };
        lines.extend([
            Line::default(),
            heading(say!(texts, "wumpus-carried")),
            count(Sprite::Arrow(Dir::Right), "wumpus-arrows", journal.arrows()),
            count(Sprite::Gold, "wumpus-gold", journal.gold()),
            Line::default(),
            heading(say!(texts, "wumpus-in-the-mine")).sentence(
                Ink::Dim,
                journal.briefing().size().map(|size| size.to_string()).unwrap_or_default(),
            ),
            match journal.briefing() {
                Briefing::Mine { counts, .. } => count(Sprite::PitIcon, "wumpus-pits", counts.pits),
                _ => Line::with_icon(Sprite::PitIcon, Ink::Plain, say!(texts, "wumpus-pits-unknown")),
            },
            count(Sprite::Wumpus, "wumpus-wumpuses", journal.wumpuses_left()),
            count(Sprite::Gold, "wumpus-gold", journal.briefing().gold().saturating_sub(journal.gold())),
        ]);
        // The seed is shown so that a player can come back to a mine or pass it on.
        let seed = noted::<_, u64>(&self.session, SEED_NOTE)
            .map(|seed| say!(texts, "wumpus-seed", seed = seed.to_string()));
        let legend = self.shown_odds().map(|_| say!(texts, "odds-legend"));
        lines.extend(legend.or(seed).map(|text| Line::new(Ink::Dim, text)));
        lines
    }

    fn message(&self, texts: &Texts) -> Line {
        let (game, journal) = (self.session.game(), self.journal());
        let missed = matches!(self.events[..], [Event::Shot(_)]);
        let told = self.events.iter().filter_map(|event| match event {
            Event::Bumped(_) => Some((Ink::Plain, "wumpus-bumped")),
            Event::Shot(_) if missed => Some((Ink::Plain, "wumpus-missed")),
            Event::Screamed => Some((Ink::Good, "wumpus-screamed")),
            Event::NoArrow => Some((Ink::Bad, "wumpus-no-arrow")),
            Event::TookGold => Some((Ink::Good, "wumpus-took-gold")),
            Event::NoGold => Some((Ink::Bad, "wumpus-no-gold")),
            Event::NoWayOut => Some((Ink::Bad, "wumpus-no-way-out")),
            Event::Fell => Some((Ink::Bad, "wumpus-fell")),
            Event::Eaten => Some((Ink::Bad, "wumpus-eaten")),
            Event::Walked { .. } | Event::Turned(_) | Event::Shot(_) | Event::Climbed | Event::TimedOut => {
                None
            }
        });
        let line = told.fold(Line::default(), |line, (ink, id)| line.sentence(ink, say!(texts, id)));
        if let Some(odds) =
            self.shown_odds().filter(|_| !journal.is_on_gold() && journal.gold() < journal.briefing().gold())
        {
            let nearest =
                Deduction::nearest(journal, odds).map(|deduction| thoughts::deduction(deduction, texts));
            return line
                .sentence(Ink::Plain, nearest.unwrap_or_else(|| say!(texts, "deduced-nothing")))
                .centre();
        }
        let (ink, id) = match game.status().outcome() {
            Some(Outcome::Won) => (Ink::Good, "wumpus-won"),
            Some(Outcome::Left) => (Ink::Accent, "wumpus-left"),
            Some(Outcome::Dead) => (Ink::Bad, "wumpus-dead"),
            Some(Outcome::Timeout) => (Ink::Bad, "wumpus-timeout"),
            None if journal.is_on_gold() => (Ink::Good, "wumpus-on-gold"),
            None if journal.gold() > 0 => (Ink::Dim, "wumpus-goal-leave"),
            None => (Ink::Dim, "wumpus-goal-find"),
        };
        line.sentence(ink, say!(texts, id, score = game.view().score)).centre()
    }
}

impl Stage for Mine {
    type Game = Wumpus;

    const PACE: Duration = millis(400);

    fn session(&self) -> &Session<Wumpus> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Wumpus> {
        &mut self.session
    }

    fn animate(&mut self, events: Vec<Event>, now: Duration) {
        (self.events, self.acted_at) = (events, Some(now));
        self.rethink();
    }

    fn settle(&mut self) {
        (self.events, self.acted_at) = (Vec::new(), None);
        self.rethink();
    }

    fn press(&mut self, key: Key) -> bool {
        let toggles = key.command() == Some('t');
        if toggles {
            self.odds = self.odds.is_none().then(|| Odds::new(self.journal()));
        }
        toggles
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        vec![frame.letter_button('t', "do-odds")]
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        wake_until(self.acted_at? + if self.is_over() { LONGEST_ANIMATION } else { USUAL_ANIMATION }, now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, view, panel) = (frame.texts, self.session.game().view(), self.panel(frame.texts));
        Scene {
            title: self.title(texts),
            status: Line::new(
                Ink::Strong,
                say!(texts, "wumpus-status", actions = view.journal.actions(), score = view.score),
            ),
            board: Some(self.board(frame)),
            narration: panel
                .iter()
                .take(if self.inquest.is_some() { usize::MAX } else { 4 })
                .map(Line::words)
                .filter(|words| !words.is_empty())
                .map(|words| words.trim_end_matches('.').to_owned() + ".")
                .collect::<Vec<_>>()
                .join(" "),
            panel,
            message: self.message(texts),
            ..Scene::default()
        }
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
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
        vec![help_page(texts, "wumpus", &rules)]
    }
}
