//! The games one action at a time, and their solvers.

mod ghosts;
mod solong;
mod state;
mod view;
mod worlds;

pub(crate) use self::ghosts::{analyse, ghosts_actions};
pub(crate) use self::solong::{campaign, check_map, generate_map, read_map, solve_map};
pub(crate) use self::state::State;
pub(crate) use self::view::View;
pub(crate) use self::worlds::{Worlds, optimal_score};

/// When a search that may take so many seconds must end. `None` is never.
fn deadline(seconds: Option<f64>) -> impl Fn() -> bool + Send + Sync {
    let limit = seconds.and_then(|seconds| std::time::Duration::try_from_secs_f64(seconds).ok());
    let start = std::time::Instant::now();
    move || limit.is_some_and(|limit| start.elapsed() >= limit)
}
