//! `masmorra ghosts`.

mod analyse;
mod bench;
mod contest;
mod opening;
mod play;
mod ugi;

use std::time::Duration;

use masmorra_core::{Game, Seat, text};
use masmorra_ghosts::{Action, Ghosts, Outcome, Position, Setup, Variant, perft};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::script::{self, RunArgs, Summary};

/// Each action multiplies the count by about 15, so a deeper count would take days.
const DEEPEST_PERFT: i64 = 12;
/// The size of the engine's table in mebibytes, unless `Hash` says otherwise.
const DEFAULT_HASH: usize = 16;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play a game
    Play(play::Args),
    /// Play written actions, and print the position, its legal actions and the result
    Run {
        #[command(flatten)]
        start: StartArgs,
        /// Actions such as "@a1 b1b2 +r pass", or - to read them from standard input
        #[arg(long, value_name = "ACTIONS", default_value = "", hide_default_value = true)]
        actions: String,
        #[command(flatten)]
        run: RunArgs,
    },
    /// Count the action sequences of a given length, to test another program's rules
    Perft {
        #[command(flatten)]
        start: StartArgs,
        /// The number of actions, up to 12
        #[arg(long, value_name = "D", value_parser = clap::value_parser!(u32).range(..=DEEPEST_PERFT))]
        depth: u32,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Speak the UGI engine protocol on standard input and output
    Engine,
    /// Search fixed positions, and print the engine's node count and speed
    Bench(bench::Args),
    /// Play paired games between two levels or UGI programs, and estimate the difference in Elo
    Match(contest::Args),
    /// Find the best lines in a position, or the mistakes in a recorded game
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
}

#[derive(clap::Args)]
pub(crate) struct VariantArg {
    /// The quick variant: any three escaped ghosts win
    #[arg(long)]
    quick: bool,
}

#[derive(clap::Args)]
pub(crate) struct StartArgs {
    #[command(flatten)]
    variant: VariantArg,
    /// Start from this position, in the six-field notation, instead of the empty castle
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

impl Command {
    pub(crate) fn run(self) -> Result {
        match self {
            Self::Play(args) => args.run(),
            Self::Run { start, actions, run } => {
                let actions = script::actions_text(&actions)?;
                run.run::<Ghosts>(start.setup()?, None, |session| {
                    script::play_words(session, text::words(&actions))
                })
            }
            Self::Perft { start, depth, json } => {
                let nodes = perft(&start.setup()?, depth);
                if json { result!("{}", json!({ "nodes": nodes })) } else { result!("{nodes}") }
            }
            Self::Engine => ugi::serve(std::io::stdin().lock()),
            Self::Bench(args) => args.run(),
            Self::Match(args) => args.run(),
            Self::Analyse(args) => args.run(),
        }
    }
}

impl VariantArg {
    fn get(&self) -> Variant {
        if self.quick { Variant::Quick } else { Variant::Standard }
    }
}

impl StartArgs {
    fn setup(&self) -> Result<Setup> {
        let position = self.position.as_deref().map_or(Ok(Position::default()), str::parse);
        Ok(Setup {
            variant: self.variant.get(),
            position: position.map_err(|error| Failure::in_option("--position", &error))?,
        })
    }
}

impl Summary for Ghosts {
    fn to_json(&self) -> Value {
        json!({ "position": self.view().position.to_string(), "legal": legal_words(self), "result": result_word(self) })
    }

    fn to_text(&self) -> String {
        let legal = legal_words(self).join(" ");
        let legal = if legal.is_empty() { "none" } else { &legal };
        format!("position: {}\nlegal: {legal}\nresult: {}", self.view().position, result_word(self))
    }
}

fn spaced(actions: &[Action]) -> String {
    actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn per_second(nodes: u64, time: Duration) -> u64 {
    (nodes as f64 / time.as_secs_f64().max(1e-6)) as u64
}

fn legal_words(game: &Ghosts) -> Vec<String> {
    game.legal_actions().iter().map(ToString::to_string).collect()
}

fn result_word(game: &Ghosts) -> &'static str {
    match game.status().outcome() {
        None => "playing",
        Some(Outcome::Won(Seat::A)) => "a",
        Some(Outcome::Won(Seat::B)) => "b",
        Some(Outcome::Drawn(_)) => "draw",
    }
}
