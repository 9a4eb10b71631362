//! The score of a match, and what it says about strength. A pair is one sample, as its games share an opening.

use masmorra_core::Seat;
use serde_json::{Value, json};

use super::Pair;
use crate::output::counted;
use crate::script::Summary;

/// ln(0.95 / 0.05): Wald's bound for errors of 5% both ways.
const LLR_BOUND: f64 = 2.944_438_979;
/// The squared deviation of one imagined pair, equally likely to end in each of the five ways. Without it a
/// few pairs that ended alike would seem to be certainty.
const DOUBT: f64 = 0.125;

#[derive(Default)]
pub(super) struct Standing {
    names: [String; 2],
    seed: u64,
    sprt: Option<[f64; 2]>,
    /// The first entrant's losses, draws and wins.
    games: [u32; 3],
    /// How many pairs gave the first entrant 0 to 4 half points.
    pairs: [u32; 5],
    half_points_of_seat_a: u32,
    forfeits: [u32; 2],
}

impl Standing {
    pub(super) fn new(names: [String; 2], seed: u64, sprt: Option<[f64; 2]>) -> Self {
        Self { names, seed, sprt, ..Self::default() }
    }

    pub(super) fn add(&mut self, pair: &Pair) {
        let mut sum = 0;
        for (played, seat) in pair.iter().zip(Seat::BOTH) {
            let half_points = |seat| played.winner.map_or(1, |winner| 2 * usize::from(winner == seat));
            sum += half_points(seat);
            self.games[half_points(seat)] += 1;
            self.half_points_of_seat_a += half_points(Seat::A) as u32;
            self.forfeits[half_points(seat) / 2] += u32::from(played.forfeit);
        }
        self.pairs[sum] += 1;
    }

    pub(super) fn pairs(&self) -> u64 {
        self.pairs.iter().sum::<u32>().into()
    }

    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        let terms = (0..).zip(self.pairs).map(|(sum, count)| of(f64::from(sum) / 4.0) * f64::from(count));
        terms.sum::<f64>() / self.pairs() as f64
    }

    fn score(&self) -> f64 {
        self.mean(|score| score)
    }

    /// Of the score, not of one pair.
    fn variance(&self) -> f64 {
        let (mean, pairs) = (self.score(), self.pairs() as f64);
        (self.mean(|score| (score - mean).powi(2)) + DOUBT / pairs) / pairs
    }

    /// The estimate, and the ends of its 95% interval. Any may be infinite.
    fn elo(&self) -> [f64; 3] {
        let (score, margin) = (self.score(), 1.96 * self.variance().sqrt());
        [score, score - margin, score + margin]
            .map(|score| score.clamp(0.0, 1.0))
            .map(|score| 400.0 * (score / (1.0 - score)).log10())
    }

    /// The log-likelihood ratio of the two hypotheses, with the score taken as normally distributed.
    fn llr(&self) -> Option<f64> {
        let [low, high] = self.sprt?.map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        Some((high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance()))
    }

    /// The hypothesis that the SPRT has accepted.
    pub(super) fn verdict(&self) -> Option<&'static str> {
        self.llr().filter(|llr| llr.abs() >= LLR_BOUND).map(|llr| if llr > 0.0 { "H1" } else { "H0" })
    }

    /// The first player's share of the points, and the share of drawn games.
    fn shares(&self) -> [f64; 2] {
        [self.half_points_of_seat_a, 2 * self.games[1]]
            .map(|halves| f64::from(halves) / (4 * self.pairs()) as f64)
    }

    pub(super) fn brief(&self) -> String {
        let [losses, draws, wins] = self.games;
        format!("+{wins} ={draws} -{losses}, {:.1}%", 100.0 * self.score())
    }
}

impl Summary for Standing {
    /// What is infinite or not yet known becomes `null`.
    fn to_json(&self) -> Value {
        let ([losses, draws, wins], [elo, low, high], [first, drawn]) =
            (self.games, self.elo(), self.shares());
        let sprt = self.sprt.map(|[elo0, elo1]| {
            json!({ "elo0": elo0, "elo1": elo1, "llr": self.llr(), "bound": LLR_BOUND, "accepted": self.verdict() })
        });
        json!({
            "a": self.names[0], "b": self.names[1], "seed": self.seed, "games": 2 * self.pairs(),
            "wins": wins, "draws": draws, "losses": losses, "pairs": self.pairs, "forfeits": self.forfeits,
            "score": self.score(), "elo": elo, "elo_low": low, "elo_high": high,
            "first_player_share": first, "draw_rate": drawn, "sprt": sprt,
        })
    }

    fn to_text(&self) -> String {
        let [a, b] = &self.names;
        let mut lines = vec![format!("{a} against {b}: {}", counted(2 * self.pairs(), "game"))];
        if self.pairs() > 0 {
            let ([elo, low, high], [first, drawn]) = (self.elo(), self.shares().map(|share| 100.0 * share));
            lines.push(format!("score: {}", self.brief()));
            lines.push(format!("Elo: {elo:+.0} (95%: {low:+.0} to {high:+.0})"));
            lines.push(format!("first player's share: {first:.1}%\ndraws: {drawn:.1}%"));
            if self.forfeits != [0, 0] {
                lines.push(format!("forfeits: {} by {a}, {} by {b}", self.forfeits[0], self.forfeits[1]));
            }
            if let Some(([elo0, elo1], llr)) = self.sprt.zip(self.llr()) {
                let verdict =
                    self.verdict().map_or("undecided".to_owned(), |name| format!("{name} accepted"));
                lines.push(format!(
                    "SPRT of H0 {elo0} and H1 {elo1}: {verdict} (LLR {llr:.2}, bounds ±{LLR_BOUND:.2})"
                ));
            }
        }
        lines.join("\n")
    }
}
