//! `masmorra ghosts analyse`: the best lines in a position, or the review of a record.

mod plot;
mod review;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use masmorra_core::{Game, Session, text};
use masmorra_ghosts::{Analysis, Engine, Ghosts, Limits, Variation};
use serde_json::{Value, json};

use self::review::Review;
use super::{DEFAULT_HASH, StartArgs, result_word, spaced};
use crate::failure::Result;
use crate::files::{self, Target};
use crate::interrupt;
use crate::limits::{self, ThreadsArg};
use crate::output::{counted, progress_bar};
use crate::script::{self, Summary};

const DEFAULT_TIME: Duration = Duration::from_secs(1);
const DEFAULT_NODES: u64 = 100_000;
const FOR_A_POSITION: [&str; 7] = ["position", "actions", "quick", "lines", "time", "depth", "threads"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A record to review, as `--record` writes it. Without one, a position is analysed
    #[arg(conflicts_with_all = FOR_A_POSITION)]
    file: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
    /// Actions to play first, or - to read them from standard input
    #[arg(long, value_name = "ACTIONS", default_value = "", hide_default_value = true)]
    actions: String,
    /// How many of the best actions to show
    #[arg(long, value_name = "K", default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// How long to search [default: 1, unless there is a --depth]
    #[arg(long, value_name = "SECONDS", value_parser = limits::seconds)]
    time: Option<Duration>,
    /// How many actions deep to search, up to 60
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: Option<u32>,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Positions in each search of a review [default: 100000]
    #[arg(long, value_name = "N", requires = "file", conflicts_with_all = FOR_A_POSITION, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Draw the course of the reviewed game to this file
    #[arg(long, value_name = "FILE", requires = "file", conflicts_with_all = FOR_A_POSITION)]
    svg: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

struct Findings<'a> {
    game: &'a Ghosts,
    analysis: Analysis,
}

impl Args {
    pub(super) fn run(self) -> Result {
        self.file.as_deref().map_or_else(|| self.search(), |file| self.review(file))
    }

    fn search(&self) -> Result {
        let mut session = Session::<Ghosts>::new(self.start.setup()?);
        script::play_words(&mut session, text::words(&script::actions_text(&self.actions)?))?;
        let time = self.time.unwrap_or(if self.depth.is_some() { Duration::MAX } else { DEFAULT_TIME });
        let (depth, lines, threads) = (self.depth.unwrap_or(u32::MAX), self.lines.into(), self.threads.get());
        let limits = Limits { depth, lines, threads, ..Limits::default() };
        interrupt::defer();
        let (mut engine, game, began) = (Engine::new(DEFAULT_HASH), session.game(), Instant::now());
        let stop = || interrupt::requested() || began.elapsed() >= time;
        Findings { game, analysis: engine.search(game, &limits, &stop, &mut |_| {}) }.print(self.json)
    }

    fn review(&self, file: &Path) -> Result {
        let svg = Target::reserve(self.svg.as_deref(), Some(file))?;
        let session = files::parse(file, Session::<Ghosts>::load)?;
        interrupt::defer();
        let bar = progress_bar(session.record().actions.len() as u64, "reviewing");
        let judgements = Engine::new(DEFAULT_HASH)
            .review(session.record(), self.nodes.unwrap_or(DEFAULT_NODES), &interrupt::requested)
            .inspect(|_| bar.inc(1))
            .collect();
        drop(bar);
        let review = Review { session: &session, judgements };
        if let Some(target) = svg.filter(|_| !interrupt::requested()) {
            target.write_with(|out| plot::svg(out, &review))?;
        }
        review.print(self.json)
    }
}

impl Summary for Findings<'_> {
    fn to_json(&self) -> Value {
        let line = |Variation { score, actions }: &Variation| {
            let actions: Vec<_> = actions.iter().map(ToString::to_string).collect();
            json!({ "chance": rounded(score.chance()), "score": score.points(), "forced": score.forced(), "actions": actions })
        };
        let (position, Analysis { depth, nodes, lines, .. }) = (self.game.view().position, &self.analysis);
        json!({
            "position": position.to_string(), "mover": format!("{:?}", position.mover()).to_lowercase(),
            "result": result_word(self.game), "depth": depth, "nodes": nodes,
            "lines": lines.iter().map(line).collect::<Vec<_>>(),
        })
    }

    fn to_text(&self) -> String {
        let (position, Analysis { depth, nodes, lines, .. }) = (self.game.view().position, &self.analysis);
        if lines.is_empty() {
            return format!("position: {position}\nthe game is over; result: {}", result_word(self.game));
        }
        let mover = position.mover();
        let mut text = format!(
            "position: {position}\n{mover:?}'s chances, at depth {depth} after {}:",
            counted(nodes, "node")
        );
        for Variation { score, actions } in lines {
            let chance = match score.forced() {
                Some(distance @ 0..) => format!("wins in {distance}"),
                Some(distance) => format!("loses in {}", -distance),
                None => format!("{:.0}%", 100.0 * score.chance()),
            };
            text += &format!("\n{chance:>11}  {}", spaced(actions));
        }
        text
    }
}

/// A chance without the digits that mean nothing.
fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e3).round() / 1e3
}
