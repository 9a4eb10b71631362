//! `masmorra ghosts match`: pairs of games from one opening, with the sides swapped so that its luck cancels.

mod player;
mod program;
mod standing;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use masmorra_core::{Game, Rng, Seat, Session, Status};
use masmorra_ghosts::{Ghosts, Outcome};

use self::player::{Entrant, Halt, Pace, Player};
use self::standing::Standing;
use super::{VariantArg, opening};
use crate::failure::{Failure, Result, io_cause};
use crate::files::{self, Target};
use crate::limits::{self, ThreadsArg};
use crate::output::progress_bar;
use crate::script::Summary;
use crate::{interrupt, seed};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A level from 1 to 5, or the shell command of a UGI engine. The result is from its side
    #[arg(value_name = "A")]
    first: Entrant,
    /// Its opponent, likewise
    #[arg(value_name = "B")]
    second: Entrant,
    /// How many games to play, rounded up to whole pairs
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// How many random actions begin each pair, up to 60
    #[arg(long, value_name = "N", default_value_t = 18, value_parser = clap::value_parser!(u32).range(..=60))]
    opening: u32,
    /// Milliseconds for each action
    #[arg(long, value_name = "MS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    movetime: u64,
    /// Positions to search for each action, instead of a time. A seed then repeats a match exactly
    #[arg(long, value_name = "N", conflicts_with = "movetime", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How late a program's answer may be before it has stalled
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = limits::seconds)]
    timeout: Duration,
    #[command(flatten)]
    variant: VariantArg,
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

struct Played {
    session: Session<Ghosts>,
    winner: Option<Seat>,
    forfeit: bool,
}

/// The first entrant has seat A in the first game, and seat B in the second.
type Pair = [Played; 2];

impl Args {
    pub(super) fn run(self) -> Result {
        let sprt = match self.sprt.as_deref() {
            None => None,
            Some(&[low, high]) if -1000.0 <= low && low < high && high <= 1000.0 => Some([low, high]),
            Some(_) => return Err(Failure::usage("--sprt needs ELO0 below ELO1, both from -1000 to 1000")),
        };
        if let Some(folder) = &self.out {
            files::create_folder(folder)?;
            Target::reserve(self.record_path(1).as_deref(), None)?;
        }
        let seed = seed::or_announced(self.seed);
        let mut standing = Standing::new([self.first.to_string(), self.second.to_string()], seed, sprt);
        interrupt::defer();
        let (next, enough) = (AtomicU64::new(0), AtomicBool::new(false));
        let stop = || enough.load(Relaxed) || interrupt::requested();
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let started = (0..self.pairs().min(self.threads.get() as u64)).try_for_each(|_| {
                let (this, sender, next, stop) = (&self, sender.clone(), &next, &stop);
                let work = move || {
                    let mut players = [&this.first, &this.second].map(|entrant| Player::new(entrant, stop));
                    std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                        .take_while(|&index| index < this.pairs() && !stop())
                        .try_for_each(|index| {
                            sender.send((index, this.play_pair(&mut players, seed, index))).ok()
                        })
                };
                thread::Builder::new().spawn_scoped(scope, work).map(drop)
            });
            drop(sender);
            let done = started
                .map_err(|error| Failure::Usage(format!("cannot start a thread: {}", io_cause(&error))))
                .and_then(|()| self.collect(results, &mut standing));
            enough.store(true, Relaxed);
            done
        })?;
        standing.print(self.json)
    }

    fn pairs(&self) -> u64 {
        self.games.div_ceil(2)
    }

    fn record_path(&self, number: u64) -> Option<PathBuf> {
        let width = (2 * self.pairs()).to_string().len();
        self.out.as_ref().map(|folder| folder.join(format!("game-{number:0width$}.txt")))
    }

    /// Counts pairs in their own order, so that neither threads nor short games sway where an SPRT ends.
    fn collect(&self, results: Receiver<(u64, Result<Option<Pair>>)>, standing: &mut Standing) -> Result {
        let (bar, mut waiting) = (progress_bar(2 * self.pairs(), "playing"), BTreeMap::new());
        for (index, pair) in results {
            waiting.extend(pair?.map(|pair| (index, pair)));
            while let Some(pair) = waiting.remove(&standing.pairs()) {
                for (number, played) in (2 * standing.pairs() + 1..).zip(&pair) {
                    let record = played.session.record();
                    if let Some(fault) = record.note("fault") {
                        bar.suspend(|| {
                            remark!("game {number}: {fault}");
                        });
                    }
                    if let Some(path) = self.record_path(number) {
                        Target::in_batch(&path).write(record.to_string())?;
                    }
                }
                standing.add(&pair);
                bar.inc(2);
                bar.set_message(standing.brief());
                if standing.verdict().is_some() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// `None` if the match was stopped meanwhile.
    fn play_pair(&self, players: &mut [Player<'_>; 2], seed: u64, index: u64) -> Result<Option<Pair>> {
        let mut rng = Rng::stream(seed, index);
        let opening = opening::random(self.variant.get(), self.opening, &mut rng);
        let [first, second] = players;
        let Some(there) = self.play([first, second], opening.clone(), &mut rng)? else { return Ok(None) };
        Ok(self.play([second, first], opening, &mut rng)?.map(|back| [there, back]))
    }

    fn play(
        &self,
        mut seats: [&mut Player<'_>; 2],
        mut session: Session<Ghosts>,
        rng: &mut Rng,
    ) -> Result<Option<Played>> {
        for (key, player) in ["a", "b"].into_iter().zip(&mut seats) {
            session.set_note(key, &player.entrant.to_string());
            player.new_game(rng.bits());
        }
        let pace = self.nodes.map_or(Pace::Time(Duration::from_millis(self.movetime)), Pace::Nodes);
        loop {
            let seat = match session.game().status() {
                Status::ToAct(seat) => seat,
                Status::Over(outcome) => {
                    let winner = if let Outcome::Won(winner) = outcome { Some(winner) } else { None };
                    return Ok(Some(Played { session, winner, forfeit: false }));
                }
            };
            let player = &mut seats[seat as usize];
            match player.act(&mut session, pace, self.timeout) {
                Ok(()) => {}
                Err(Halt::Stopped) => return Ok(None),
                Err(Halt::CannotStart(cause)) => {
                    return Err(Failure::Usage(format!("cannot start `{}`: {cause}", player.entrant)));
                }
                Err(Halt::Fault(cause)) => {
                    session.set_note("fault", &format!("`{}` loses as {seat:?}: it {cause}", player.entrant));
                    return Ok(Some(Played { session, winner: Some(seat.other()), forfeit: true }));
                }
            }
        }
    }
}
