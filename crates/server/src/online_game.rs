//! One game with its two seats: who may do what, and when. It knows no request, clock or disk.

use masmorra_core::text::is_unprintable;
use masmorra_core::{Game, Seat, Status};
use masmorra_ghosts::{Outcome, Variant};
use masmorra_online::{
    BySeat, GameId, GameResult, Hex, Play, RefusalCode as Code, State, TakeBack, TakeBackRequest,
    TakeBackStep, Token,
};
use sha2::{Digest, Sha256};

use crate::history::History;
use crate::refusal::Refusal;

const MAX_NAME_CHARACTERS: usize = 80;

/// Its fields are open for the database's row. Only its methods change them.
pub(crate) struct OnlineGame {
    pub(crate) id: GameId,
    pub(crate) players: BySeat<Option<Player>>,
    pub(crate) history: History,
    /// Every change raises it.
    pub(crate) revision: u64,
    pub(crate) resigned: Option<Seat>,
    pub(crate) take_back: Option<TakeBackRequest>,
    /// Whose request has been declined since the last action.
    pub(crate) declined: BySeat<bool>,
    pub(crate) take_backs: u32,
    pub(crate) rematch_asked_by: Option<Seat>,
    pub(crate) rematch: Option<GameId>,
    pub(crate) rematch_of: Option<GameId>,
}

#[derive(Clone)]
pub(crate) struct Player {
    pub(crate) name: String,
    pub(crate) token_hash: Hex<32>,
}

impl Player {
    pub(crate) fn new(name: &str, token: Token) -> Result<Self, Refusal> {
        let name = name.trim();
        if name.chars().count() > MAX_NAME_CHARACTERS {
            return Err(Refusal::new(
                Code::BadName,
                format!("a name has at most {MAX_NAME_CHARACTERS} characters"),
            ));
        }
        if name.contains(is_unprintable) {
            return Err(Refusal::new(Code::BadName, "a name cannot hold control characters"));
        }
        Ok(Self { name: name.to_owned(), token_hash: hash(token) })
    }
}

/// A token has 128 random bits, so its hash needs no salt, and a comparison's time gives nothing away.
pub(crate) fn hash(token: Token) -> Hex<32> {
    Hex(Sha256::digest(token.0).into())
}

/// The id of the game that this token makes, so that asking twice makes one game. It does not lead back to the
/// token, nor follow from the hash that is stored.
pub(crate) fn id_for(token: Token) -> GameId {
    let digest = Sha256::new().chain_update("game id").chain_update(token.0).finalize();
    Hex(std::array::from_fn(|index| digest[index]))
}

impl OnlineGame {
    pub(crate) fn new(id: GameId, variant: Variant, seat: Seat, maker: Player) -> Self {
        let mut players = BySeat::default();
        players[seat] = Some(maker);
        Self::with_players(id, variant, players)
    }

    fn with_players(id: GameId, variant: Variant, players: BySeat<Option<Player>>) -> Self {
        Self {
            id,
            players,
            history: History::new(variant),
            revision: 0,
            resigned: None,
            take_back: None,
            declined: BySeat::default(),
            take_backs: 0,
            rematch_asked_by: None,
            rematch: None,
            rematch_of: None,
        }
    }

    pub(crate) fn seat_of(&self, token: Option<Token>) -> Result<Seat, Refusal> {
        self.seat_of_hash(hash(token.ok_or(Refusal::NO_SEAT)?)).ok_or(Refusal::NO_SEAT)
    }

    pub(crate) fn join(&mut self, player: &Player) -> Result<Seat, Refusal> {
        if let Some(seat) = self.seat_of_hash(player.token_hash) {
            return Ok(seat);
        }
        let free_seat = Seat::BOTH.into_iter().find(|&seat| self.players[seat].is_none());
        let seat = free_seat.ok_or_else(|| Refusal::new(Code::SeatsTaken, "both seats are taken"))?;
        self.players[seat] = Some(player.clone());
        self.revision += 1;
        Ok(seat)
    }

    pub(crate) fn play(&mut self, seat: Seat, play: Play) -> Result<(), Refusal> {
        let Play { index, action, take_backs } = play;
        if take_backs.is_some_and(|count| count != self.take_backs) {
            return Err(Refusal::new(Code::OutOfDate, "actions have been taken back since"));
        }
        let played = self.history.played();
        if played.get(index) == Some(&(seat, action)) {
            return Ok(());
        }
        let mover = self.to_act()?;
        if index != played.len() {
            return Err(Refusal::new(Code::OutOfDate, format!("the next index is {}", played.len())));
        }
        if mover != seat {
            return Err(Refusal::new(Code::NotYourTurn, "the other seat is to act"));
        }
        self.history
            .play(action)
            .map_err(|cause| Refusal::new(Code::IllegalAction, format!("{action} is illegal: {cause}")))?;
        self.forget_take_back();
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.resigned == Some(seat) {
            return Ok(());
        }
        self.to_act()?;
        self.resigned = Some(seat);
        self.forget_take_back();
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn take_back(&mut self, seat: Seat, request: TakeBack) -> Result<(), Refusal> {
        self.to_act()?;
        if request.revision != self.revision {
            return Err(Refusal::new(Code::OutOfDate, format!("the game is at revision {}", self.revision)));
        }
        let last_action_of = |seat| {
            let index = self.history.played().iter().rposition(|&(mover, _)| mover == seat);
            index.ok_or_else(|| Refusal::new(Code::NothingToTakeBack, "there is no action to take back"))
        };
        let asker = self.take_back.filter(|request| !request.declined).map(|request| request.by);
        match request.step {
            TakeBackStep::Ask if asker.is_some() || self.declined[seat] => {
                return Err(Refusal::new(Code::AlreadyAsked, "that has been asked already"));
            }
            TakeBackStep::Ask => {
                last_action_of(seat)?;
                self.take_back = Some(TakeBackRequest { by: seat, declined: false });
            }
            _ if asker != Some(seat.other()) => {
                return Err(Refusal::new(Code::NotAsked, "the other seat has not asked"));
            }
            TakeBackStep::Accept => {
                let count = last_action_of(seat.other())?;
                self.history.truncate(count);
                self.take_backs += 1;
                self.forget_take_back();
            }
            TakeBackStep::Decline => {
                self.take_back = Some(TakeBackRequest { by: seat.other(), declined: true });
                self.declined[seat.other()] = true;
            }
        }
        self.revision += 1;
        Ok(())
    }

    /// Returns the new game, under this id, if the other seat has asked already.
    pub(crate) fn ask_rematch(&mut self, seat: Seat, id: GameId) -> Result<Option<Self>, Refusal> {
        if self.result() == GameResult::Playing {
            return Err(Refusal::new(Code::NotOver, "the game is not over"));
        }
        if self.rematch.is_some() || self.rematch_asked_by == Some(seat) {
            return Ok(None);
        }
        self.revision += 1;
        if self.rematch_asked_by.is_none() {
            self.rematch_asked_by = Some(seat);
            return Ok(None);
        }
        self.rematch = Some(id);
        let swapped = BySeat::from_fn(|seat| self.players[seat.other()].clone());
        Ok(Some(Self {
            rematch_of: Some(self.id),
            ..Self::with_players(id, self.history.variant(), swapped)
        }))
    }

    /// It has nobody connected, since only the hub knows that.
    pub(crate) fn state(&self) -> State {
        let game = self.history.game();
        let to_act = self.to_act().ok();
        State {
            id: self.id,
            variant: self.history.variant(),
            names: BySeat::from_fn(|seat| self.players[seat].as_ref().map(|player| player.name.clone())),
            actions: self.history.actions(),
            position: game.view().position.to_string(),
            result: self.result(),
            to_act,
            legal: if to_act.is_some() { game.legal_actions() } else { Vec::new() },
            connected: BySeat::default(),
            revision: self.revision,
            resigned: self.resigned,
            take_back: self.take_back,
            take_backs: self.take_backs,
            rematch_asked_by: self.rematch_asked_by,
            rematch: self.rematch,
            rematch_of: self.rematch_of,
        }
    }

    pub(crate) fn seat_of_hash(&self, token_hash: Hex<32>) -> Option<Seat> {
        let holds = |player: &Player| player.token_hash == token_hash;
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].as_ref().is_some_and(holds))
    }

    fn forget_take_back(&mut self) {
        self.take_back = None;
        self.declined = BySeat::default();
    }

    fn to_act(&self) -> Result<Seat, Refusal> {
        if self.players.a.is_none() || self.players.b.is_none() {
            return Err(Refusal::new(Code::NotBegun, "the game has not begun, since a seat is free"));
        }
        match self.history.game().status() {
            Status::ToAct(seat) if self.resigned.is_none() => Ok(seat),
            _ => Err(Refusal::new(Code::Over, "the game is over")),
        }
    }

    fn result(&self) -> GameResult {
        let by_resignation = self.resigned.map(|seat| Outcome::Won(seat.other()));
        match by_resignation.or(self.history.game().status().outcome()) {
            None => GameResult::Playing,
            Some(Outcome::Won(Seat::A)) => GameResult::A,
            Some(Outcome::Won(Seat::B)) => GameResult::B,
            Some(Outcome::Drawn(_)) => GameResult::Draw,
        }
    }
}
