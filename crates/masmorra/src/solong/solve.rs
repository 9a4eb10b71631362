//! `masmorra solong solve`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use masmorra_app::Recording;
use masmorra_core::Session;
use masmorra_solong::{Level, Monitor, Obstacle, Route, SoLong, Solution, solve};
use serde_json::{Value, json};

use super::maps::ReadingArgs;
use crate::failure::{Failure, Result};
use crate::files::Target;
use crate::limits::{self, ThreadsArg};
use crate::output::{counted, spinner};
use crate::script::Summary;
use crate::{interrupt, pictures};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A .ber file
    map: PathBuf,
    /// After this long, give the best route so far and a lower bound. Ctrl-C does so at once
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = limits::seconds)]
    time_limit: Duration,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    reading: ReadingArgs,
    /// Draw the map and the route to this file
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    /// Draw the route being played to this file
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Save the route to this file, for `masmorra replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let started = Instant::now();
        let [png, gif, record] = Target::reserve_all([&self.png, &self.gif, &self.record], &self.map)?;
        let level = self.reading.load(&self.map)?;
        if png.is_some() {
            pictures::check_route_png(&level)?;
        }

        interrupt::defer();
        let search = Search::new(started + self.time_limit - finishing_time(&level).min(self.time_limit / 2));
        let solution = solve(&level, self.threads.get(), &search).map_err(Failure::usage)?;
        drop(search);
        interrupt::settle();
        solution.print(self.json)?;

        let Solution::Route(route) = solution else { return Err(Failure::Reported) };
        if png.is_none() && gif.is_none() && record.is_none() {
            return Ok(());
        }
        let mut session = Session::<SoLong>::new(level);
        route.actions.iter().try_for_each(|&action| session.play(action, drop)).map_err(Failure::usage)?;
        record.map_or(Ok(()), |target| target.write(session.record().to_string()))?;
        png.map_or(Ok(()), |target| pictures::write_route_png(&session, &verdict(&route), &target))?;
        gif.map_or(Ok(()), |target| pictures::write_gif(Recording::SoLong(session), &target))
    }
}

/// About how long it takes, once the search has stopped, to turn its result into steps and confirm them.
fn finishing_time(level: &Level) -> Duration {
    let a_piece = if level.octoroks() > 0 { 30_000 } else { 2_000 };
    Duration::from_nanos(25 * level.size().area() as u64 + a_piece * level.pieces() as u64)
}

struct Search {
    deadline: Instant,
    spinner: ProgressBar,
}

impl Search {
    fn new(deadline: Instant) -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {msg}").expect("a valid template");
        let spinner = spinner("").with_style(style);
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(100));
        }
        Self { deadline, spinner }
    }
}

impl Monitor for Search {
    fn should_stop(&self) -> bool {
        let interrupted = interrupt::requested();
        if interrupted {
            // On the largest maps the route takes seconds to finish, and a second Ctrl-C need not wait.
            interrupt::obey_the_next();
        }
        interrupted || Instant::now() >= self.deadline
    }

    fn report(&self, moves: Option<u64>, lower_bound: u64) {
        let best = moves.map_or("no route yet".to_owned(), |moves| format!("best {moves} moves"));
        self.spinner.set_message(format!("{best}, at least {lower_bound} needed; Ctrl-C stops"));
    }
}

impl Summary for Solution {
    fn to_json(&self) -> Value {
        let (status, route, lower_bound, reason) = match self {
            Self::Route(route) => ("solved", Some(route), Some(route.lower_bound), None),
            Self::Unwinnable(obstacle) => ("unwinnable", None, None, Some(explain(*obstacle))),
            Self::Unknown { lower_bound } => ("unknown", None, Some(*lower_bound), None),
        };
        json!({
            "status": status,
            "moves": route.map(|route| route.moves),
            "lower_bound": lower_bound,
            "optimal": route.is_some_and(Route::is_optimal),
            "route": route.map(letters),
            "reason": reason,
        })
    }

    fn to_text(&self) -> String {
        match self {
            Self::Route(route) => format!("{}\n{}", verdict(route), letters(route)),
            Self::Unwinnable(obstacle) => format!("this level cannot be won: {}", explain(*obstacle)),
            Self::Unknown { lower_bound } => {
                format!(
                    "no way past the Octoroks was found, and none is ruled out; it would take at least {lower_bound} moves"
                )
            }
        }
    }
}

fn verdict(route: &Route) -> String {
    let moves = counted(route.moves, "move");
    if route.is_optimal() {
        format!("{moves}, proved shortest")
    } else {
        format!("{moves}; no route has fewer than {}", route.lower_bound)
    }
}

fn letters(route: &Route) -> String {
    route.actions.iter().map(|action| action.letter()).collect()
}

fn explain(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Door => "the Octoroks bar every way to the door".to_owned(),
        Obstacle::Piece(pos) => format!(
            "nobody fetches the piece in row {}, column {} and lives to reach the door",
            pos.y + 1,
            pos.x + 1
        ),
        _ => "each piece can be fetched, but the Octoroks let no one fetch them all".to_owned(),
    }
}
