//! What the screens ask of the engine. Its limits are counted in positions, so no clock is needed.

use masmorra_core::{Game, Seat, Session};
use masmorra_ghosts::{Action, Engine, Ghosts, Judgement, Level, Limits, Verdict};

use super::Castle;
use crate::job::{Job, Pending, Stop};
use crate::stage::Stage;

const TABLE_MEBIBYTES: usize = 4;
/// About a second's thought.
const NODES_AN_ACTION: u64 = 2_000_000;
const NODES_A_JUDGEMENT: u64 = 50_000;
const VERDICTS: [Verdict; 3] = [Verdict::Sound, Verdict::Mistake, Verdict::Blunder];

/// What the review shows of a [`Judgement`]. Chances are in per cent.
pub(super) struct Opinion {
    pub(super) seat: Seat,
    pub(super) verdict: Verdict,
    pub(super) played: Action,
    pub(super) chance: u32,
    pub(super) best: Action,
    pub(super) chance_with_best: u32,
}

pub(super) fn choose(
    castle: &Castle,
    level: Level,
    seed: u64,
    jobs: &mut Vec<Job>,
) -> Pending<Option<Action>> {
    Pending::ask(format!("action {level} {seed}\n{}", castle.record()), |answer| answer.parse().ok(), jobs)
}

pub(crate) fn find_action(level: &str, seed: &str, record: &str, stop: Stop) -> Option<String> {
    let session = Session::<Ghosts>::load(record).ok()?;
    let nodes = if session.game().legal_actions().len() == 1 { 1 } else { NODES_AN_ACTION };
    let limits = Limits { nodes, level: level.parse().ok()?, seed: seed.parse().ok()?, ..Limits::default() };
    Some(Engine::new(TABLE_MEBIBYTES).search(session.game(), &limits, stop, &mut |_| {}).best()?.to_string())
}

pub(super) fn review(session: &Session<Ghosts>, jobs: &mut Vec<Job>) -> Pending<Vec<Opinion>> {
    Pending::ask(
        format!("review\n{}", session.record()),
        |answer| answer.lines().filter_map(read_opinion).collect(),
        jobs,
    )
}

pub(crate) fn find_mistakes(record: &str, stop: Stop) -> Option<String> {
    let session = Session::<Ghosts>::load(record).ok()?;
    Some(
        Engine::new(TABLE_MEBIBYTES)
            .review(session.record(), NODES_A_JUDGEMENT, stop)
            .map(write_opinion)
            .collect(),
    )
}

fn write_opinion(judgement: Judgement) -> String {
    let Judgement { seat, played, best, chance, chance_with_best, .. } = judgement;
    let verdict = VERDICTS.iter().position(|&verdict| verdict == judgement.verdict()).unwrap_or(0);
    format!(
        "{} {verdict} {played} {:.0} {best} {:.0}\n",
        seat as usize,
        100.0 * chance,
        100.0 * chance_with_best
    )
}

fn read_opinion(line: &str) -> Option<Opinion> {
    let mut words = line.split(' ');
    Some(Opinion {
        seat: *Seat::BOTH.get(words.next()?.parse::<usize>().ok()?)?,
        verdict: *VERDICTS.get(words.next()?.parse::<usize>().ok()?)?,
        played: words.next()?.parse().ok()?,
        chance: words.next()?.parse().ok()?,
        best: words.next()?.parse().ok()?,
        chance_with_best: words.next()?.parse().ok()?,
    })
}
