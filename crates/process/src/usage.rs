//! What a child and all that it started have used.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::confine_options::Bound;
use crate::member::Member;
use crate::tree::Tree;

/// How old a figure may be. Asking the system more often would slow short games down.
const MAX_AGE: Duration = Duration::from_millis(20);

/// What a child and all that it started have used. It outlives the child, and then holds the final figures.
#[derive(Clone)]
pub struct Usage(Arc<Mutex<Meter>>);

struct Meter {
    /// `None` once the child has ended, since its ID may be reused.
    tree: Option<Tree>,
    processor_time: Duration,
    sampled_at: Instant,
    /// The processor time of each living process, by its ID and its start.
    own_times: HashMap<(u32, u64), Duration>,
    /// The last processor time that was seen of each process that has gone, summed.
    departed_time: Duration,
    waiting_time: Duration,
    waits_sampled_at: Instant,
    /// The waiting time of each living thread, by its ID.
    waits: HashMap<u32, Duration>,
    passed_bound: Option<Bound>,
}

impl Usage {
    pub(crate) fn new(tree: Tree) -> Self {
        Self(Arc::new(Mutex::new(Meter {
            tree: Some(tree),
            processor_time: Duration::ZERO,
            sampled_at: Instant::now(),
            own_times: HashMap::new(),
            departed_time: Duration::ZERO,
            waiting_time: Duration::ZERO,
            waits_sampled_at: Instant::now(),
            waits: HashMap::new(),
            passed_bound: None,
        })))
    }

    /// The processor time of all the child's processes and threads, those that have ended included. It never falls,
    /// and while the child runs it may be 20 ms old.
    pub fn processor_time(&self) -> Duration {
        let mut meter = self.meter();
        if meter.sampled_at.elapsed() >= MAX_AGE {
            meter.sample();
        }
        meter.processor_time
    }

    /// How long the child has been ready to run while the processors were busy: from each reading to the next, the
    /// wait of the thread that waited longest. It may be 20 ms old, and is zero on systems other than Linux.
    pub fn waiting_time(&self) -> Duration {
        let mut meter = self.meter();
        if meter.waits_sampled_at.elapsed() >= MAX_AGE {
            meter.sample_waits();
        }
        meter.waiting_time
    }

    /// The bound that a confined child has passed. Ask once it has been closed, for then that is why it failed.
    pub fn passed_bound(&self) -> Option<Bound> {
        self.meter().passed_bound
    }

    /// Notes a bound that the child has passed, unless it had passed one already.
    #[cfg(unix)]
    pub(crate) fn record(&self, bound: Bound) {
        self.meter().passed_bound.get_or_insert(bound);
    }

    /// Looks at the child's processes as they are now. It is not reaped meanwhile. `None` once it has ended.
    #[cfg(unix)]
    pub(crate) fn inspect<T>(&self, look: impl FnOnce(&Tree, &[Member]) -> T) -> Option<T> {
        let mut meter = self.meter();
        let members = meter.sample();
        meter.tree.as_ref().map(|tree| look(tree, &members))
    }

    /// Takes the final figures. The child must not have been reaped.
    pub(crate) fn finish(&self) {
        let mut meter = self.meter();
        meter.sample();
        meter.sample_waits();
        meter.tree = None;
    }

    fn meter(&self) -> MutexGuard<'_, Meter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Meter {
    fn sample(&mut self) -> Vec<Member> {
        let Some(tree) = &mut self.tree else { return Vec::new() };
        let members = tree.members();
        let own_times: HashMap<_, _> =
            members.iter().map(|member| ((member.id, member.started), member.own_time)).collect();
        let departed = self.own_times.iter().filter(|(process, _)| !own_times.contains_key(process));
        self.departed_time += departed.map(|(_, time)| time).sum::<Duration>();
        // Each is a lower bound: a short life may fall between two samples, and an orphan is reaped by no member.
        let reaped_time: Duration = members.iter().map(|member| member.reaped_time).sum();
        let ended_time = self.departed_time.max(reaped_time);
        self.processor_time = self.processor_time.max(own_times.values().sum::<Duration>() + ended_time);
        self.own_times = own_times;
        self.sampled_at = Instant::now();
        members
    }

    fn sample_waits(&mut self) {
        let Some(tree) = &mut self.tree else { return };
        let waits: HashMap<_, _> = tree.waits().into_iter().collect();
        let earlier = |thread| self.waits.get(thread).copied().unwrap_or_default();
        let longest = waits.iter().map(|(thread, wait)| wait.saturating_sub(earlier(thread))).max();
        self.waiting_time += longest.unwrap_or_default();
        self.waits = waits;
        self.waits_sampled_at = Instant::now();
    }
}
