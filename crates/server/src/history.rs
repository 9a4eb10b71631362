//! A game's actions, who played each, and where they have led.

use masmorra_core::{Game, Seat};
use masmorra_ghosts::{Action, Ghosts, Setup, Variant};

pub(crate) struct History {
    variant: Variant,
    played: Vec<(Seat, Action)>,
    game: Ghosts,
}

impl History {
    pub(crate) fn new(variant: Variant) -> Self {
        Self { variant, played: Vec::new(), game: Ghosts::new(&Setup { variant, ..Setup::default() }) }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    /// Each action, with the seat that played it.
    pub(crate) fn played(&self) -> &[(Seat, Action)] {
        &self.played
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        self.played.iter().map(|&(_, action)| action).collect()
    }

    /// The game after the last action.
    pub(crate) fn game(&self) -> &Ghosts {
        &self.game
    }

    pub(crate) fn play(&mut self, action: Action) -> Result<(), <Ghosts as Game>::Refusal> {
        let mover = self.game.view().position.mover();
        self.game.play(action, drop)?;
        self.played.push((mover, action));
        Ok(())
    }

    /// Keeps only the first `count` actions.
    pub(crate) fn truncate(&mut self, count: usize) {
        let before = std::mem::replace(self, Self::new(self.variant));
        for &(_, action) in before.played.iter().take(count) {
            self.play(action).expect("the rules have accepted it before");
        }
    }
}
