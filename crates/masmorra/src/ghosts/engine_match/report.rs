//! The result of a match, as text and as JSON.

use masmorra_ugi::{EngineSpec, MatchScore, Sprt};
use serde::Serialize;
use serde_json::{Value, json};

use crate::output::counted;
use crate::script::Summary;

pub(super) struct MatchReport<'a> {
    pub(super) first: &'a EngineSpec,
    pub(super) second: &'a EngineSpec,
    pub(super) seed: u64,
    pub(super) sprt: Option<Sprt>,
    pub(super) score: MatchScore,
}

/// What is infinite or not yet known becomes `null`.
#[derive(Serialize)]
struct MatchJson {
    a: String,
    b: String,
    seed: u64,
    games: u64,
    wins: u32,
    draws: u32,
    losses: u32,
    pairs: [u32; 5],
    forfeits: [u32; 2],
    score: f64,
    elo: f64,
    elo_low: f64,
    elo_high: f64,
    first_player_share: f64,
    draw_rate: f64,
    sprt: Option<SprtJson>,
}

#[derive(Serialize)]
struct SprtJson {
    elo0: f64,
    elo1: f64,
    llr: f64,
    bound: f64,
    accepted: Option<String>,
}

impl Summary for MatchReport<'_> {
    fn to_json(&self) -> Value {
        let score = &self.score;
        let elo = score.elo();
        let sprt = self.sprt.map(|sprt| SprtJson {
            elo0: sprt.elo0,
            elo1: sprt.elo1,
            llr: sprt.llr(score),
            bound: Sprt::LLR_BOUND,
            accepted: sprt.accepted(score).map(|hypothesis| hypothesis.to_string()),
        });
        json!(MatchJson {
            a: self.first.to_string(),
            b: self.second.to_string(),
            seed: self.seed,
            games: score.games(),
            wins: score.wins,
            draws: score.draws,
            losses: score.losses,
            pairs: score.pentanomial,
            forfeits: score.forfeits,
            score: score.mean(),
            elo: elo.value,
            elo_low: elo.low,
            elo_high: elo.high,
            first_player_share: score.first_player_share(),
            draw_rate: score.draw_rate(),
            sprt,
        })
    }

    fn to_text(&self) -> String {
        let Self { first, second, score, .. } = self;
        let heading = format!("{first} against {second}: {}", counted(score.games(), "game"));
        if score.games() == 0 {
            return heading;
        }
        let elo = score.elo();
        let mut lines = vec![
            heading,
            format!("score: {}", score_line(score)),
            format!("Elo: {:+.0} (95%: {:+.0} to {:+.0})", elo.value, elo.low, elo.high),
            format!("first player's share: {:.1}%", 100.0 * score.first_player_share()),
            format!("draws: {:.1}%", 100.0 * score.draw_rate()),
        ];
        if score.forfeits != [0, 0] {
            lines.push(format!(
                "forfeits: {} by {first}, {} by {second}",
                score.forfeits[0], score.forfeits[1]
            ));
        }
        if let Some(sprt) = self.sprt {
            lines.push(sprt_line(sprt, score));
        }
        lines.join("\n")
    }
}

pub(super) fn score_line(score: &MatchScore) -> String {
    format!("+{} ={} -{}, {:.1}%", score.wins, score.draws, score.losses, 100.0 * score.mean())
}

fn sprt_line(sprt: Sprt, score: &MatchScore) -> String {
    let decision = match sprt.accepted(score) {
        Some(hypothesis) => format!("{hypothesis} accepted"),
        None => "undecided".to_owned(),
    };
    format!(
        "SPRT of H0 {} and H1 {}: {decision} (LLR {:.2}, bounds ±{:.2})",
        sprt.elo0,
        sprt.elo1,
        sprt.llr(score),
        Sprt::LLR_BOUND
    )
}
