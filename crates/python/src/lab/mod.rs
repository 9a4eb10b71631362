//! The games one action at a time, and their solvers.

mod agents;
mod evaluation;
mod ghosts;
mod logic;
mod odds;
mod rollout;
mod solong;
mod state;
mod statistics;
mod ugi;
mod view;
mod worlds;

pub(crate) use self::agents::{SOLVER, optimal_score};
pub(crate) use self::evaluation::evaluate;
pub(crate) use self::ghosts::{analyse, ghosts_actions};
pub(crate) use self::logic::{prove, review};
pub(crate) use self::solong::{campaign, check_map, generate_map, solve_game};
pub(crate) use self::state::State;
pub(crate) use self::statistics::{score_match, summarise};
pub(crate) use self::ugi::serve_policy;
pub(crate) use self::view::View;
pub(crate) use self::worlds::Worlds;
