//! What the menu has read from the library, and its pictures.

use masmorra_core::{Game, Session};
use masmorra_solong::{Chapter, campaign, endless};
use masmorra_wumpus::{AgentKind, Wumpus};

use super::entries::{Entry, List};
use crate::library::{Contest, Library, Saved, Score};
use crate::screen::Frame;
use crate::solong::{Draft, stored_maps};
use crate::title::{self, Title};
use crate::wumpus::Preset;
use crate::{Board, Mines, Recording};

pub(super) struct Contents {
    /// From the latest.
    pub(super) games: Vec<Saved>,
    pub(super) campaign: Vec<(Chapter, Option<Score>)>,
    pub(super) maps: Vec<(String, Draft)>,
    pub(super) can_quit: bool,
    pub(super) best_run: Option<Score>,
    /// In the kind of mine that the settings ask for.
    pub(super) best_mine: Option<Score>,
}

impl Contents {
    pub(super) fn new() -> Self {
        let campaign = campaign().into_iter().map(|chapter| (chapter, None)).collect();
        Self {
            games: Vec::new(),
            campaign,
            maps: Vec::new(),
            can_quit: true,
            best_run: None,
            best_mine: None,
        }
    }

    pub(super) fn read(&mut self, library: &mut Library) {
        self.games = library.saved_games();
        for (index, (_, best)) in self.campaign.iter_mut().enumerate() {
            *best = library.best(Contest::Level(index));
        }
        self.maps = stored_maps(library);
        self.best_run = library.best(Contest::Endless);
        self.follow_settings(library);
    }

    pub(super) fn follow_settings(&mut self, library: &mut Library) {
        self.best_mine = library.best(Contest::Mine(library.settings().mine));
    }

    /// The indices of the saved games of one kind, or of all.
    pub(super) fn games_of(&self, title: Option<Title>) -> impl Iterator<Item = usize> {
        (0..self.games.len())
            .filter(move |&index| title.is_none_or(|title| self.games[index].recording.title() == title))
    }

    pub(super) fn picture(&self, list: List, entry: Entry, frame: &Frame) -> Board {
        let level = |level| Recording::SoLong(Session::new(level));
        let recording = match (entry, list.title()) {
            (Entry::Continue(index) | Entry::Saved(index), _) => {
                return self.games[index].recording.board(frame);
            }
            (Entry::Open(List::Game(title)), _) => return title::board(Some(title)),
            (_, None) => return title::board(None),
            (Entry::Map(index), _) => return self.maps[index].1.board(frame.reach),
            (Entry::Level(index), _) => level(self.campaign[index].0.level.clone()),
            (Entry::Endless, _) => level(endless(0, 2)),
            (_, Some(Title::SoLong)) => {
                let next = if let Entry::Level(index) = List::Campaign.first(self) { index } else { 0 };
                level(self.campaign[next].0.level.clone())
            }
            (_, Some(Title::Ghosts)) => {
                let position = "variant standard\nB.#.r/.Ry.b/r.Y.#/.bB.R/Y.#y. 110 RBry Yb A -";
                Recording::Ghosts(Session::new(position.parse().expect("a valid position")))
            }
            (_, Some(Title::Wumpus)) => Recording::Wumpus(half_explored(frame.settings.mine)),
        };
        recording.board(frame)
    }
}

/// A mine of its own, so that the picture gives none of the real ones away.
fn half_explored(preset: Preset) -> Session<Wumpus> {
    let mut session = Session::<Wumpus>::new(Mines::preset(preset, u64::MAX / 3).setup);
    let mut agent = AgentKind::Logic.start(0);
    while session.cursor() < 2 * preset.side as usize && !session.game().view().journal.is_on_gold() {
        let action = agent.act(session.game().view().journal);
        if session.play(action, drop).is_err() || session.game().status().is_over() {
            session.undo();
            break;
        }
    }
    session
}
