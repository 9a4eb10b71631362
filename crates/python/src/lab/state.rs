//! A game of any kind: playing it, storing it and drawing it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use masmorra_app::{App, Host, Recording, with_session};
use masmorra_canvas::{Canvas, GIF_SIZE, PICTURE_SIZE, rgb};
use masmorra_core::{Game, Seat, Session, Size, link, text};
use masmorra_envs::ghosts;
use masmorra_envs::solong::read_map;
use masmorra_ghosts::Ghosts;
use masmorra_scene::{Application, Scene};
use masmorra_solong::SoLong;
use masmorra_storage::AtomicFile;
use masmorra_wumpus::Wumpus;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::agents;
use super::rollout::{self, Rollout};
use crate::interrupt::interruptibly;
use crate::value_error;

const TERMINAL: Size = Size::new(80, 24);
/// A record of this many bytes takes so long to load that Ctrl-C must be able to interrupt it.
const SLOW_RECORD_BYTES: usize = 100_000;

#[pyclass(module = "masmorra._native")]
pub(crate) struct State(Recording);

impl From<Recording> for State {
    fn from(recording: Recording) -> Self {
        Self(recording)
    }
}

#[pymethods]
impl State {
    /// Reads a record or a link.
    #[staticmethod]
    fn load(py: Python, bytes: &[u8]) -> PyResult<Self> {
        text::check_encoding(bytes).map_err(value_error)?;
        let text = text::decode(bytes);
        let record =
            if link::is_link(&text) { link::decode(&text).map_err(value_error)? } else { text.into_owned() };
        let read = move || Recording::load(&record).map(Self).map_err(value_error);
        if bytes.len() < SLOW_RECORD_BYTES { read() } else { interruptibly(py, move |_| read())? }
    }

    #[staticmethod]
    fn new_solong(map: &[u8], walkable_exit: bool) -> PyResult<Self> {
        Ok(Self(Session::<SoLong>::new(read_map(map, walkable_exit).map_err(value_error)?).into()))
    }

    #[staticmethod]
    fn new_ghosts(position: Option<&str>, quick: bool) -> PyResult<Self> {
        let position = position.map(str::parse).transpose().map_err(value_error)?.unwrap_or_default();
        let variant = ghosts::variant(quick);
        Ok(Self(Session::<Ghosts>::new(masmorra_ghosts::Setup { variant, position }).into()))
    }

    #[getter]
    fn kind(&self) -> &'static str {
        fn name<G: Game>(_: &Session<G>) -> &'static str {
            G::NAME
        }
        with_session!(&self.0, session => name(session))
    }

    #[getter]
    fn outcome(&self) -> String {
        let word = match &self.0 {
            Recording::SoLong(session) => {
                session.game().status().outcome().map(|outcome| outcome.to_string())
            }
            Recording::Wumpus(session) => {
                session.game().status().outcome().map(|outcome| outcome.to_string())
            }
            Recording::Ghosts(session) => session.game().status().outcome().map(|outcome| match outcome {
                masmorra_ghosts::Outcome::Won(seat) => ["a", "b"][seat as usize].to_owned(),
                masmorra_ghosts::Outcome::Drawn(_) => "draw".to_owned(),
            }),
        };
        word.unwrap_or_else(|| "playing".to_owned())
    }

    fn play(&mut self, word: &str) -> PyResult<()> {
        with_session!(&mut self.0, session => play(session, word.parse().map_err(value_error)?))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn undo(&mut self) -> bool {
        with_session!(&mut self.0, session => session.undo())
    }

    fn legal_actions(&self) -> Vec<String> {
        with_session!(&self.0, session => session.game().legal_actions().iter().map(ToString::to_string).collect())
    }

    fn actions(&self) -> Vec<String> {
        with_session!(&self.0, session => session.played().actions.iter().map(ToString::to_string).collect())
    }

    fn record(&self) -> String {
        with_session!(&self.0, session => session.played().to_string())
    }

    fn fragment(&self) -> PyResult<String> {
        link::encode(&self.record()).map_err(value_error)
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        let Some(next) = AtomicFile::beside(&path)? else { return Ok(std::fs::write(path, self.record())?) };
        next.file().write_all(self.record().as_bytes())?;
        Ok(next.commit(true)?)
    }

    fn text(&self) -> String {
        masmorra_terminal::to_text(&self.scene(TERMINAL), TERMINAL)
    }

    fn png(&self) -> PyResult<Vec<u8>> {
        let mut png = Vec::new();
        masmorra_canvas::write_png(&self.scene(Canvas::reach(PICTURE_SIZE)), PICTURE_SIZE, &mut png)?;
        Ok(png)
    }

    /// The game from its start to its present action.
    fn gif(&self, py: Python) -> PyResult<Vec<u8>> {
        self.0.check_gif_length().map_err(value_error)?;
        let played = Recording::load(&self.record()).map_err(value_error)?;
        let gif = interruptibly(py, move |is_cancelled| {
            let mut app = App::open(played.at(0).headless_replay(), Host::default());
            let mut gif = Vec::new();
            let on_frame = || if is_cancelled() { Err(io::Error::other("interrupted")) } else { Ok(()) };
            masmorra_canvas::write_gif(&mut app, GIF_SIZE, &mut gif, on_frame).map(|()| gif)
        })?;
        Ok(gif?)
    }

    fn rgb<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let mut pixels = vec![0; PICTURE_SIZE.area()];
        Canvas::default().draw(&self.scene(Canvas::reach(PICTURE_SIZE)), None, &mut pixels, PICTURE_SIZE);
        let colours: Vec<[u8; 3]> = pixels.into_iter().map(rgb).collect();
        PyArray1::from_vec(py, colours.into_flattened()).reshape([
            PICTURE_SIZE.height as usize,
            PICTURE_SIZE.width as usize,
            3,
        ])
    }

    /// so_long's moves, the pieces held, and the hero's cell.
    fn progress(&self) -> PyResult<(u64, usize, (i32, i32))> {
        let view = self.solong()?.game().view();
        Ok((view.moves, view.collected, (view.hero.x, view.hero.y)))
    }

    fn map(&self) -> PyResult<String> {
        Ok(self.solong()?.record().setup.to_ber())
    }

    fn position(&self) -> PyResult<String> {
        Ok(self.ghosts()?.game().view().position.to_string())
    }

    fn mover(&self) -> PyResult<usize> {
        Ok(self.ghosts()?.game().view().position.mover() as usize)
    }

    /// The planes that one player of 18 Ghosts sees.
    fn observation<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let planes = PyArray3::zeros(py, ghosts::OBSERVATION_SHAPE, false);
        ghosts::Planes::default().update(
            self.ghosts()?.game(),
            Seat::BOTH[seat % 2],
            planes.readwrite().as_slice_mut()?,
        );
        Ok(planes)
    }

    /// The text that the player to act in 18 Ghosts sees.
    fn text_observation(&self) -> PyResult<String> {
        let game = self.ghosts()?.game();
        Ok(ghosts::describe(game, game.view().position.mover()))
    }

    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let mask = PyArray1::zeros(py, ghosts::ACTIONS.len(), false);
        ghosts::write_mask(ghosts::legal_set(self.ghosts()?.game()), mask.readwrite().as_slice_mut()?);
        Ok(mask)
    }

    fn legal_numbers(&self) -> PyResult<Vec<usize>> {
        let legal = ghosts::legal_set(self.ghosts()?.game());
        Ok((0..ghosts::ACTIONS.len()).filter(|number| legal >> number & 1 == 1).collect())
    }

    fn play_number(&mut self, number: i64) -> PyResult<()> {
        let Recording::Ghosts(session) = &mut self.0 else { return Err(another_game()) };
        play(session, ghosts::action(number).map_err(value_error)?)
    }

    fn chance(&self) -> PyResult<f32> {
        Ok(masmorra_ghosts::evaluate(self.ghosts()?.game()).chance())
    }

    /// Plays Wumpus actions on a copy of the game.
    fn rollout(&self, actions: &Bound<PyAny>) -> PyResult<Rollout> {
        rollout::play(self.wumpus()?.game().clone(), actions)
    }

    /// Lets a built-in agent explore a mine, from its start to the end.
    fn explore(&mut self, py: Python, agent: &str, seed: u64) -> PyResult<()> {
        let kind = agents::parse(agent)?;
        let Recording::Wumpus(session) = &mut self.0 else { return Err(another_game()) };
        agents::play(py, session, kind, seed)
    }
}

impl State {
    fn scene(&self, reach: Size) -> Scene {
        App::open(self.0.clone().headless_replay(), Host::default()).scene(reach, Duration::ZERO)
    }

    pub(super) fn solong(&self) -> PyResult<&Session<SoLong>> {
        if let Recording::SoLong(session) = &self.0 { Ok(session) } else { Err(another_game()) }
    }

    pub(super) fn ghosts(&self) -> PyResult<&Session<Ghosts>> {
        if let Recording::Ghosts(session) = &self.0 { Ok(session) } else { Err(another_game()) }
    }

    pub(super) fn wumpus(&self) -> PyResult<&Session<Wumpus>> {
        if let Recording::Wumpus(session) = &self.0 { Ok(session) } else { Err(another_game()) }
    }
}

fn play<G: Game>(session: &mut Session<G>, action: G::Action) -> PyResult<()> {
    session.play(action, drop).map_err(|refusal| value_error(format!("{action} is not allowed: {refusal}")))
}

fn another_game() -> PyErr {
    PyTypeError::new_err("this is a game of another kind")
}
