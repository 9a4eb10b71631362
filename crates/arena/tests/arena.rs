//! Agents that are scripted, on any number of threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::Poll;
use std::time::Duration;

use masmorra_arena::{
    Agent, Arena, Attempt, CachedWorlds, Entrant, Fault, FaultCause, GiveUp, Options, PlayError,
    RandomWorlds, Report, Stats, Time, WorldSet,
};
use masmorra_wumpus::{Action, AgentKind, Recipe, RecipeOptions, Rules, Setup, Solver, View};

fn worlds(count: u64) -> RandomWorlds {
    let recipe = Recipe::new(RecipeOptions { rules: Rules::Classic, ..RecipeOptions::default() }).unwrap();
    RandomWorlds { recipe, seed: 5, count }
}

fn built_in(kind: AgentKind) -> Entrant {
    Entrant::built_in(kind, Solver::default())
}

/// Climbs out, unless `fault` has one for the world. Each game takes it a second.
fn scripted(fault: fn(u64) -> Option<FaultCause>) -> Entrant {
    struct Scripted {
        fault: fn(u64) -> Option<FaultCause>,
        world: u64,
        games: u64,
    }
    impl Agent for Scripted {
        fn begin(&mut self, attempt: Attempt) {
            self.world = attempt.world;
            self.games += 1;
        }

        fn poll(&mut self, _: View) -> Poll<Result<Action, Fault>> {
            Poll::Ready((self.fault)(self.world).map_or(Ok(Action::Climb), |cause| Err(cause.into())))
        }

        fn time_used(&mut self) -> Time {
            Time { processor: Duration::from_secs(self.games), elapsed: Duration::ZERO }
        }
    }
    Entrant::new("scripted", move || Scripted { fault, world: 0, games: 0 })
}

fn play(entrants: &[Entrant], worlds: &dyn WorldSet, options: Options) -> Vec<Report> {
    Arena::new(entrants, options).play(worlds, &|| false, |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn reports_do_not_depend_on_the_threads() {
    let entrants = [AgentKind::Random, AgentKind::Reactive, AgentKind::Logic].map(built_in);
    let [one, five] = [1, 5].map(|threads| {
        let options = Options { threads, tries: 2, worst_games: 3, ..Options::default() };
        format!("{:?}", play(&entrants, &worlds(300), options))
    });
    assert_eq!(one, five);
}

#[test]
fn a_difference_is_paired_with_the_best_world_by_world() {
    let entrants = [AgentKind::Random, AgentKind::Logic].map(built_in);
    let mut scores = [Vec::new(), Vec::new()];
    let reports = Arena::new(&entrants, Options { threads: 3, ..Options::default() })
        .play(&worlds(200), &|| false, |world| {
            assert_eq!(world.index, scores[0].len() as u64);
            scores.iter_mut().zip(world.totals()).for_each(|(scores, total)| scores.push(total));
            ControlFlow::Continue(())
        })
        .unwrap();
    let paired = Stats::of_differences(&scores[0], &scores[1], 1);
    assert_eq!(
        (reports[0].difference.mean(), reports[0].difference.margin()),
        (paired.mean(), paired.margin())
    );
    assert!(paired.mean() < 0.0 && reports[1].difference.margin() == Some(0.0));
    assert!(reports[0].mistakes.groups()[0].count > 0 && reports[1].mistakes.groups().is_empty());
}

#[test]
fn an_agent_is_given_up_at_the_end_of_its_first_row_of_faults() {
    // Nine in a row are forgiven.
    let entrants =
        [scripted(|world| (world < 9 || (20..45).contains(&world)).then_some(FaultCause::PipeClosed))];
    for threads in [1, 2, 8] {
        let report = play(&entrants, &worlds(100), Options { threads, ..Options::default() }).remove(0);
        assert_eq!((report.outcomes.left, report.outcomes.failed), (11, 89));
        assert_eq!((report.give_up, report.faults[0].games), (Some(GiveUp::Faults(10)), 19));
    }
}

#[test]
fn a_budget_lasts_through_the_sets() {
    let entrants = [scripted(|_| None)];
    for threads in [1, 4] {
        let budget = Duration::from_secs(30);
        let mut arena =
            Arena::new(&entrants, Options { threads, budget: Some(budget), ..Options::default() });
        let [first, second] = [(); 2]
            .map(|()| arena.play(&worlds(20), &|| false, |_| ControlFlow::Continue(())).unwrap().remove(0));
        assert_eq!((first.outcomes.left, first.give_up), (20, None));
        assert_eq!((second.outcomes.left, second.give_up), (10, Some(GiveUp::Budget(budget))));
        assert_eq!((second.outcomes.failed, second.scores.mean(), second.played.mean()), (0, -0.5, -1.0));
    }
}

#[test]
fn a_break_keeps_the_worlds_up_to_it() {
    let entrants = [built_in(AgentKind::Logic)];
    let mut arena = Arena::new(&entrants, Options { threads: 4, ..Options::default() });
    let until_seventh = |world: &masmorra_arena::PlayedWorld| match world.index {
        6 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    assert_eq!(arena.play(&worlds(1_000_000_000), &|| false, until_seventh).unwrap()[0].scores.count(), 7);
}

#[test]
fn a_command_that_cannot_start_ends_every_thread() {
    let entrants = [scripted(|world| (world == 3).then(|| FaultCause::CannotStart("why".to_owned())))];
    let mut arena = Arena::new(&entrants, Options { threads: 4, ..Options::default() });
    let played = arena.play(&worlds(1_000_000_000), &|| false, |_| ControlFlow::Continue(()));
    assert!(matches!(played, Err(PlayError::CannotStart { reason, .. }) if reason == "why"));
}

#[test]
fn each_world_is_made_once_for_all_agents() {
    struct Counted(AtomicU64);
    impl WorldSet for Counted {
        fn count(&self) -> u64 {
            50
        }

        fn setup(&self, index: u64) -> Result<Setup, String> {
            self.0.fetch_add(1, Relaxed);
            worlds(50).setup(index)
        }
    }
    let entrants = [AgentKind::Random, AgentKind::Logic].map(built_in);
    let together = Counted(AtomicU64::new(0));
    play(&entrants, &together, Options::default());
    let in_turn = CachedWorlds::new(Counted(AtomicU64::new(0)));
    for entrant in entrants {
        play(&[entrant], &in_turn, Options::default());
    }
    assert_eq!([together.0.load(Relaxed), in_turn.source().0.load(Relaxed)], [50, 50]);
}
