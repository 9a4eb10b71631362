//! The means and their intervals as an SVG picture: a row for each agent, a panel for each set, one scale.

use std::io::{self, Write};

use super::report::{Report, estimate, label};
use super::tally;
use crate::svg::{self, MARGIN, text};

const ROW: f64 = 28.0;
const TOP: f64 = 64.0;
const PLOT_WIDTH: f64 = 480.0;
const FIGURES_WIDTH: f64 = 170.0;
/// A generous mean, since the viewer chooses the font.
const LETTER_WIDTH: f64 = 8.0;
/// Blue and vermilion, which the colour-blind can tell apart.
const COLOURS: [&str; 2] = ["#0072b2", "#d55e00"];

/// The axis of scores. It runs between round numbers, and takes in 0.
struct Scale {
    left: f64,
    step: f64,
    first: i64,
    last: i64,
}

impl Scale {
    fn new(reports: &[Report], left: f64) -> Self {
        let samples = reports.iter().flat_map(|report| &report.tallies).map(|tally| tally.scores);
        let (low, high) = samples.fold((0f64, 0f64), |(low, high), sample| {
            let margin = sample.margin().unwrap_or(0.0);
            (low.min(sample.mean() - margin), high.max(sample.mean() + margin))
        });
        let least = ((high - low) / 7.0).max(1.0);
        let power = 10f64.powf(least.log10().floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|round| round * power >= least).unwrap_or(10.0);
        let first = (low / step).floor() as i64;
        Self { left, step, first, last: ((high / step).ceil() as i64).max(first + 1) }
    }

    fn x(&self, score: f64) -> f64 {
        self.left + PLOT_WIDTH * (score / self.step - self.first as f64) / (self.last - self.first) as f64
    }
}

pub(super) fn write(out: &mut dyn Write, reports: &[Report]) -> io::Result<()> {
    let entrants = reports.first().map_or(&[][..], |report| report.entrants);
    let letters = entrants.iter().map(|entrant| label(entrant).chars().count()).max().unwrap_or(0);
    let scale = Scale::new(reports, MARGIN + 16.0 + LETTER_WIDTH * letters as f64);
    let panel_height = ROW * (entrants.len() + 3) as f64;
    let (width, height) =
        (scale.left + PLOT_WIDTH + FIGURES_WIDTH, TOP + panel_height * reports.len() as f64);
    let key = "Bars are 95% confidence intervals. The highest mean is in orange.";
    svg::begin(out, (width, height), "Wumpus World: mean scores", key)?;
    (0..)
        .zip(reports)
        .try_for_each(|(place, report)| panel(out, report, &scale, TOP + panel_height * f64::from(place)))?;
    writeln!(out, "</svg>")
}

fn panel(out: &mut dyn Write, report: &Report, scale: &Scale, top: f64) -> io::Result<()> {
    const CENTRED: &str = r##"text-anchor="middle" font-size="12" fill="#555""##;
    text(out, (MARGIN, top + 18.0), r#"font-weight="bold""#, &report.set.title())?;
    let top = top + ROW;
    let bottom = top + ROW * report.tallies.len() as f64;
    for tick in scale.first..=scale.last {
        let score = tick as f64 * scale.step;
        let (x, colour) = (scale.x(score), if tick == 0 { "#888" } else { "#e2e2e2" });
        writeln!(out, r#"<path d="M{x:.1} {top}V{bottom}" stroke="{colour}"/>"#)?;
        text(out, (x, bottom + 16.0), CENTRED, &score.to_string())?;
    }
    text(out, (scale.left + PLOT_WIDTH / 2.0, bottom + 34.0), CENTRED, "mean score")?;

    let best = tally::best(&report.tallies);
    for (agent, (entrant, tally)) in report.rows().enumerate() {
        let (y, colour) = (top + ROW * (agent as f64 + 0.5), COLOURS[usize::from(agent == best)]);
        let mean = tally.scores.mean();
        text(out, (scale.left - 16.0, y + 4.0), r#"text-anchor="end""#, &label(entrant))?;
        if let Some(margin) = tally.scores.margin() {
            let (low, high) = (scale.x(mean - margin), scale.x(mean + margin));
            let path = format!("M{low:.1} {y}H{high:.1}m0 -6v12M{low:.1} {y}m0 -6v12");
            writeln!(out, r#"<path d="{path}" stroke="{colour}" stroke-width="1.5" fill="none"/>"#)?;
        }
        writeln!(out, r#"<circle cx="{:.1}" cy="{y}" r="3.5" fill="{colour}"/>"#, scale.x(mean))?;
        let right = scale.left + PLOT_WIDTH + FIGURES_WIDTH - MARGIN;
        text(out, (right, y + 4.0), r#"text-anchor="end""#, &estimate(tally.scores).join(" "))?;
    }
    Ok(())
}
