//! One game of a match.

use std::fmt;

use masmorra_core::notes::FAULT;
use masmorra_core::{Game, Rng, Seat, Session, Status};
use masmorra_ghosts::notes::NAMES;
use masmorra_ghosts::{Ghosts, Outcome};

use crate::fault::{EngineFault, PlayerError};
use crate::player::{EngineSpec, MatchPlayer};
use masmorra_process::StartError;

/// A game that was played out or forfeited.
pub struct GameResult {
    /// The notes `a` and `b` name the players, and `fault` puts the forfeit in words.
    pub session: Session<Ghosts>,
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// The fault by which the loser lost, if it did not lose on the board.
    pub forfeit: Option<Forfeit>,
}

/// A game lost by a fault. Displays as a sentence.
#[derive(Debug)]
pub struct Forfeit {
    /// The engine at fault.
    pub engine: EngineSpec,
    /// The seat that the engine had.
    pub seat: Seat,
    /// What the engine did.
    pub fault: EngineFault,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` loses as {:?}: it {}", self.engine, self.seat, self.fault)
    }
}

/// This engine's command never ran, so the match cannot go on.
#[derive(Debug, thiserror::Error)]
#[error("cannot start `{0}`: {1}")]
pub struct EngineStartError(EngineSpec, StartError);

/// Plays on from `session`, which began in the empty castle, with the first player in seat A.
/// `None` if the players were stopped meanwhile.
pub fn play_game(
    mut players: [&mut MatchPlayer<'_>; 2],
    mut session: Session<Ghosts>,
    rng: &mut Rng,
) -> Result<Option<GameResult>, EngineStartError> {
    for (note, player) in NAMES.into_iter().zip(&mut players) {
        session.notes_mut().set(note, player.spec.to_string());
        player.new_game(rng.bits());
    }
    let winner = loop {
        let seat = match session.game().status() {
            Status::ToAct(seat) => seat,
            Status::Over(Outcome::Won(winner)) => break Some(winner),
            Status::Over(Outcome::Drawn(_)) => break None,
        };
        let player = &mut players[seat as usize];
        match player.act(&mut session) {
            Ok(()) => {}
            Err(PlayerError::Stopped) => return Ok(None),
            Err(PlayerError::CannotStart(reason)) => {
                return Err(EngineStartError(player.spec.clone(), reason));
            }
            Err(PlayerError::Fault(fault)) => {
                let forfeit = Forfeit { engine: player.spec.clone(), seat, fault };
                session.notes_mut().set(FAULT, forfeit.to_string());
                return Ok(Some(GameResult { session, winner: Some(seat.other()), forfeit: Some(forfeit) }));
            }
        }
    };
    Ok(Some(GameResult { session, winner, forfeit: None }))
}
