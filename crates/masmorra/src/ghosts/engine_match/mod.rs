//! `masmorra ghosts match`: pairs of games from one opening, with the sides swapped so that its luck cancels.

mod report;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;
use masmorra_core::Rng;
use masmorra_process::Echo;
use masmorra_ugi::{
    ActionLimit, EngineSpec, EngineStartError, GameResult, MatchPlayer, MatchScore, Sprt, TimeControl,
    play_game,
};

use self::report::{MatchReport, score_line};
use super::opening::OpeningArgs;
use crate::echo::LabelledOutput;
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::limits::{ANY_SECONDS, ThreadsArg, seconds};
use crate::output::progress_bar;
use crate::script::Summary;
use crate::{interrupt, seed};

/// The most lines of one engine's standard error that are shown, from all its processes.
const MAX_ECHOED_LINES: usize = 20_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A level from 1 to 5, or the shell command of a UGI engine. The result is from its side
    #[arg(value_name = "A")]
    first: EngineSpec,
    /// The opponent, given as A is
    #[arg(value_name = "B")]
    second: EngineSpec,
    /// How many games to play, rounded up to whole pairs
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    #[command(flatten)]
    openings: OpeningArgs,
    /// Milliseconds for each action
    #[arg(long, value_name = "MS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    movetime: u64,
    /// Positions to search for each action, instead of a time. A seed then repeats a match exactly
    #[arg(long, value_name = "N", conflicts_with = "movetime", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How late a program's answer may be before it has stalled
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds(ANY_SECONDS))]
    timeout: Duration,
    /// Stop once it is clear whether A is ELO0 or ELO1 stronger, with 5% errors
    #[arg(long, num_args = 2, value_names = ["ELO0", "ELO1"], allow_negative_numbers = true, action = clap::ArgAction::Set)]
    sprt: Option<Vec<f64>>,
    #[command(flatten)]
    threads: ThreadsArg,
    /// The seed of the openings and of the lower levels' mistakes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save each game's record in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// The first engine has seat A in the first game, and seat B in the second.
type GamePair = [GameResult; 2];

/// What a thread reports: a pair with its index, or the end of the match.
type PairMessage = std::result::Result<(u64, GamePair), EngineStartError>;

impl Args {
    pub(super) fn run(self) -> Result {
        let sprt = self.sprt()?;
        if let Some(folder) = &self.out {
            files::create_folder(folder)?;
            Target::reserve(self.record_path(1).as_deref(), None)?;
        }
        let seed = seed::or_announced(self.seed);
        interrupt::defer();
        let bar = progress_bar(2 * self.pairs(), "playing");
        let echo = |label: &str| LabelledOutput::new(label.to_owned(), MAX_ECHOED_LINES, bar.clone()).echo();
        let runner = MatchRunner {
            args: &self,
            echoes: [echo("first engine"), echo("second engine")],
            bar,
            seed,
            sprt,
            next_pair: AtomicU64::new(0),
            is_over: AtomicBool::new(false),
        };
        let score = runner.run()?;
        MatchReport { first: &self.first, second: &self.second, seed, sprt, score }.print(self.json)
    }

    fn sprt(&self) -> Result<Option<Sprt>> {
        match self.sprt.as_deref() {
            None => Ok(None),
            Some(&[elo0, elo1]) if -1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0 => {
                Ok(Some(Sprt { elo0, elo1 }))
            }
            Some(_) => Err(Failure::usage("--sprt needs ELO0 below ELO1, both from -1000 to 1000")),
        }
    }

    fn time_control(&self) -> TimeControl {
        let limit = match self.nodes {
            Some(nodes) => ActionLimit::Nodes(nodes),
            None => ActionLimit::Time(Duration::from_millis(self.movetime)),
        };
        TimeControl { limit, timeout: self.timeout }
    }

    fn pairs(&self) -> u64 {
        self.games.div_ceil(2)
    }

    fn record_path(&self, game_number: u64) -> Option<PathBuf> {
        let digits = (2 * self.pairs()).to_string().len();
        self.out.as_ref().map(|folder| folder.join(format!("game-{game_number:0digits$}.txt")))
    }
}

/// What the threads of a match share.
struct MatchRunner<'a> {
    args: &'a Args,
    echoes: [Echo; 2],
    bar: ProgressBar,
    seed: u64,
    sprt: Option<Sprt>,
    next_pair: AtomicU64,
    is_over: AtomicBool,
}

impl MatchRunner<'_> {
    fn run(&self) -> Result<MatchScore> {
        thread::scope(|scope| {
            let score = self.spawn_workers(scope).and_then(|messages| self.collect(messages));
            self.is_over.store(true, Relaxed);
            self.bar.finish_and_clear();
            score
        })
    }

    fn spawn_workers<'scope>(
        &'scope self,
        scope: &'scope thread::Scope<'scope, '_>,
    ) -> Result<Receiver<PairMessage>> {
        let (sender, messages) = mpsc::channel();
        let workers = self.args.pairs().min(self.args.threads.get() as u64);
        for _ in 0..workers {
            let sender = sender.clone();
            thread::Builder::new()
                .spawn_scoped(scope, move || self.play_pairs(&sender))
                .map_err(Failure::thread)?;
        }
        Ok(messages)
    }

    /// Plays one pair after another, until there are no more or the match is stopped.
    fn play_pairs(&self, sender: &Sender<PairMessage>) {
        let stop = || self.is_over.load(Relaxed) || interrupt::requested();
        let [first_echo, second_echo] = self.echoes.clone().map(Some);
        let mut first = MatchPlayer::new(&self.args.first, self.args.time_control(), first_echo, &stop);
        let mut second = MatchPlayer::new(&self.args.second, self.args.time_control(), second_echo, &stop);
        while !stop() {
            let index = self.next_pair.fetch_add(1, Relaxed);
            if index >= self.args.pairs() {
                return;
            }
            let message = match self.play_pair(&mut first, &mut second, index) {
                Ok(Some(pair)) => Ok((index, pair)),
                Ok(None) => return,
                Err(error) => Err(error),
            };
            if sender.send(message).is_err() {
                return;
            }
        }
    }

    /// `None` if the match was stopped meanwhile.
    fn play_pair<'p>(
        &self,
        first: &mut MatchPlayer<'p>,
        second: &mut MatchPlayer<'p>,
        index: u64,
    ) -> std::result::Result<Option<GamePair>, EngineStartError> {
        let mut rng = Rng::stream(self.seed, index);
        let opening = self.args.openings.random(&mut rng);
        let Some(game) = play_game([first, second], opening.clone(), &mut rng)? else { return Ok(None) };
        let Some(swapped) = play_game([second, first], opening, &mut rng)? else { return Ok(None) };
        Ok(Some([game, swapped]))
    }

    /// Counts pairs in their own order, so that neither threads nor short games sway where an SPRT ends.
    fn collect(&self, messages: Receiver<PairMessage>) -> Result<MatchScore> {
        let mut score = MatchScore::default();
        let mut uncounted = BTreeMap::new();
        for message in messages {
            let (index, pair) = message.map_err(Failure::usage)?;
            uncounted.insert(index, pair);
            while let Some(pair) = uncounted.remove(&score.pairs()) {
                for (number, game) in (score.games() + 1..).zip(&pair) {
                    self.report_game(number, game)?;
                }
                score.add_pair(pair.each_ref().map(|game| game.winner));
                score.add_forfeits(&pair);
                self.bar.inc(2);
                self.bar.set_message(score_line(&score));
                if self.sprt.is_some_and(|sprt| sprt.accepted(&score).is_some()) {
                    return Ok(score);
                }
            }
        }
        Ok(score)
    }

    /// Prints the game's fault, if it had one, and saves its record, if that is wanted.
    fn report_game(&self, number: u64, game: &GameResult) -> Result {
        if let Some(forfeit) = &game.forfeit {
            self.bar.suspend(|| {
                remark!("game {number}: {forfeit}");
            });
        }
        if let Some(path) = self.args.record_path(number) {
            Target::in_batch(&path).write(game.session.record().to_string())?;
        }
        Ok(())
    }
}
