//! A whole game: a position, the variant, and the history that the drawing rules need.

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::{Field, quoted};
use masmorra_core::{Dir, Game, ParseError, Seat, Status};

use crate::{Action, Colour, Ghost, Position, Refusal, Room};

/// So many actions in a row without an escape draw the game.
pub(crate) const STALL_LIMIT: usize = 200;

/// A game of 18 Ghosts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghosts {
    pub(crate) position: Position,
    pub(crate) variant: Variant,
    /// The positions before this one since the opening or the last escape. No earlier one can recur.
    pub(crate) history: Vec<Position>,
    outcome: Option<Outcome>,
}

/// What it takes to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    /// An escaped ghost of each colour.
    #[default]
    Standard,
    /// Any three escaped ghosts.
    Quick,
}

/// Where a game starts. `Default` is the standard game in the empty castle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Setup {
    pub variant: Variant,
    pub position: Position,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player got enough ghosts out.
    Won(Seat),
    /// Nobody won.
    Drawn(Draw),
}

/// Why nobody won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// One action finished both players.
    BothFinished,
    /// A position occurred for the third time.
    Repetition,
    /// 200 actions in a row passed without an escape.
    Stalled,
}

/// Something that an action brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    Placed { ghost: Ghost, room: Room },
    Moved { ghost: Ghost, from: Room, to: Room },
    Fought { room: Room, winner: Ghost, loser: Ghost },
    PortalTurned { portal: Colour, facing: Dir },
    Released(Ghost),
    Escaped { ghost: Ghost, room: Room },
    Passed(Seat),
}

/// What the players see, which in this game is everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The castle as it stands.
    pub position: Position,
    /// What it takes to win.
    pub variant: Variant,
    /// How many more actions without an escape would draw the game.
    pub actions_to_stall: usize,
}

impl Game for Ghosts {
    const NAME: &'static str = "ghosts";
    const RULES_VERSION: u32 = 1;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;
    type View<'a> = View;

    fn new(&Setup { variant, position }: &Setup) -> Self {
        Self { position, variant, history: Vec::new(), outcome: position.outcome(variant) }
    }

    fn status(&self) -> Status<Outcome> {
        self.outcome.map_or(Status::ToAct(self.position.mover), Status::Over)
    }

    fn view(&self) -> View {
        View {
            position: self.position,
            variant: self.variant,
            actions_to_stall: STALL_LIMIT - self.history.len(),
        }
    }

    fn legal_actions(&self) -> Vec<Action> {
        if self.outcome.is_some() { Vec::new() } else { self.position.actions().to_vec() }
    }

    fn play(&mut self, action: Action, emit: impl FnMut(Event)) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        if !self.position.actions().contains(&action) {
            return Err(Refusal::explain(&self.position, action));
        }
        let before = self.position;
        self.position.apply(action, emit);
        if before.hand.is_empty() && before.escaped == self.position.escaped {
            self.history.push(before);
        } else {
            self.history.clear();
        }
        self.outcome = self.position.outcome(self.variant).or_else(|| self.draw().map(Outcome::Drawn));
        Ok(())
    }
}

impl Ghosts {
    fn draw(&self) -> Option<Draw> {
        if self.history.iter().filter(|&&earlier| earlier == self.position).count() >= 2 {
            Some(Draw::Repetition)
        } else {
            (self.history.len() >= STALL_LIMIT).then_some(Draw::Stalled)
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Standard => "standard",
            Self::Quick => "quick",
        })
    }
}

impl FromStr for Variant {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        [Self::Standard, Self::Quick]
            .into_iter()
            .find(|variant| variant.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| format!("{} is no variant; there are standard and quick", quoted(name)))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "variant {}\n{}", self.variant, self.position)
    }
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let field = Field::read(text, "variant")?;
        let variant = field.value.parse().map_err(|cause| field.line.error(cause))?;
        Ok(Self { variant, position: field.parse_rest(str::parse)? })
    }
}
