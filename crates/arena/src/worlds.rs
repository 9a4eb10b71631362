//! The worlds that agents are compared on.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use masmorra_wumpus::{Recipe, Setup};

const MAX_CACHED_BYTES: usize = 256 << 20;
const MAX_CACHED_WORLDS: u64 = 1 << 20;
/// About what a world takes apart from its cells.
const WORLD_OVERHEAD_BYTES: usize = 128;

/// Numbered worlds, each of which is made or read when it is asked for.
pub trait WorldSet: Sync {
    /// How many worlds there are.
    fn count(&self) -> u64;

    /// The world with this index, from 0, or a message that says why there is none.
    fn setup(&self, index: u64) -> Result<Setup, String>;

    /// What a report calls the world with this index. It is printable.
    fn name(&self, index: u64) -> String {
        (index + 1).to_string()
    }
}

impl WorldSet for &dyn WorldSet {
    fn count(&self) -> u64 {
        (*self).count()
    }

    fn setup(&self, index: u64) -> Result<Setup, String> {
        (*self).setup(index)
    }

    fn name(&self, index: u64) -> String {
        (*self).name(index)
    }
}

/// A set of one world.
impl WorldSet for Setup {
    fn count(&self) -> u64 {
        1
    }

    fn setup(&self, _index: u64) -> Result<Setup, String> {
        Ok(self.clone())
    }
}

/// The worlds of a list.
impl WorldSet for Vec<Setup> {
    fn count(&self) -> u64 {
        self.len() as u64
    }

    fn setup(&self, index: u64) -> Result<Setup, String> {
        self.get(index as usize).cloned().ok_or_else(|| format!("there are only {} worlds", self.len()))
    }
}

/// The first worlds of a seed.
#[derive(Clone, Copy, Debug)]
pub struct RandomWorlds {
    /// The kind of world.
    pub recipe: Recipe,
    /// The seed of the series.
    pub seed: u64,
    /// How many worlds there are.
    pub count: u64,
}

impl WorldSet for RandomWorlds {
    fn count(&self) -> u64 {
        self.count
    }

    fn setup(&self, index: u64) -> Result<Setup, String> {
        self.recipe.generate(self.seed, index).map_err(|error| error.to_string())
    }
}

/// A set that is gone through more than once. It keeps the worlds that it has made, up to 256 MiB of them.
pub struct CachedWorlds<S> {
    source: S,
    slots: Vec<OnceLock<Setup>>,
    bytes: AtomicUsize,
}

impl<S: WorldSet> CachedWorlds<S> {
    /// The worlds of `source`, none of which is made yet.
    pub fn new(source: S) -> Self {
        let slots = (0..source.count().min(MAX_CACHED_WORLDS)).map(|_| OnceLock::new()).collect();
        Self { source, slots, bytes: AtomicUsize::new(0) }
    }

    /// The set that makes the worlds.
    pub fn source(&self) -> &S {
        &self.source
    }
}

impl<S: WorldSet> WorldSet for CachedWorlds<S> {
    fn count(&self) -> u64 {
        self.source.count()
    }

    fn setup(&self, index: u64) -> Result<Setup, String> {
        let slot = self.slots.get(index as usize);
        if let Some(setup) = slot.and_then(OnceLock::get) {
            return Ok(setup.clone());
        }
        let setup = self.source.setup(index)?;
        if let Some(slot) = slot
            && self.bytes.load(Relaxed) < MAX_CACHED_BYTES
            && slot.set(setup.clone()).is_ok()
        {
            self.bytes.fetch_add(setup.world().size().area() + WORLD_OVERHEAD_BYTES, Relaxed);
        }
        Ok(setup)
    }

    fn name(&self, index: u64) -> String {
        self.source.name(index)
    }
}
