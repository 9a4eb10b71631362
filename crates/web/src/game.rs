//! What the page holds between events. Its methods are in the files of their subjects.

use std::collections::VecDeque;
use std::time::Duration;

use masmorra_app::{App, Job};
use masmorra_core::{Pos, Size};
use masmorra_scene::{Board, Scene, TapGuard};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::board::Painter;
use crate::html::Icons;

/// The app, in a page.
#[wasm_bindgen]
pub struct Game {
    pub(crate) app: App,
    /// The latest scene, and its board apart from it.
    pub(crate) scene: Scene,
    pub(crate) board: Option<Board>,
    /// Whether the scene differs from the one that the page was last given.
    pub(crate) is_page_stale: bool,
    /// The corner and the size of the part of that board which the page shows, once it has been painted.
    pub(crate) painted: Option<(Pos, Size)>,
    pub(crate) icons: Icons,
    pub(crate) painter: Painter,
    pub(crate) taps: TapGuard,
    pub(crate) queue: JobQueue,
}

/// The jobs that wait for the worker.
#[derive(Default)]
pub(crate) struct JobQueue {
    /// The first is with the worker, if that is busy.
    pub(crate) jobs: VecDeque<Job>,
    pub(crate) is_worker_busy: bool,
}

pub(crate) fn time(millis: f64) -> Duration {
    Duration::try_from_secs_f64(millis / 1000.0).unwrap_or_default()
}
