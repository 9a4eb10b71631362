//! The means and their intervals as an SVG picture: a row for each agent, a panel for each set, one scale.

use std::io;
use std::ops::Range;

use masmorra_arena::{Report, Stats, best_report};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::report::SetReport;
use crate::svg::{self, Figure, MARGIN, PlotArea, PlotResult};
use crate::wumpus::table::short_label;

const ROW_HEIGHT: u32 = 28;
const PANEL_TITLE_HEIGHT: u32 = 32;
const AXIS_HEIGHT: u32 = 38;
const PANEL_GAP: u32 = 14;
const CHART_WIDTH: u32 = 480;
/// The column of means and margins, to the right of the chart.
const NUMBERS_WIDTH: u32 = 160;
const LABEL_GAP: u32 = 14;
/// A generous mean, since the viewer chooses the font.
const CHARACTER_WIDTH: u32 = 8;

pub(super) fn render(reports: &[SetReport]) -> io::Result<String> {
    let agents = reports.first().map_or(&[][..], |report| &report.agents);
    let longest_label =
        agents.iter().map(|agent| short_label(&agent.name).chars().count()).max().unwrap_or(0);
    let chart_left = MARGIN + CHARACTER_WIDTH * longest_label as u32 + LABEL_GAP;
    let panel_height = PANEL_TITLE_HEIGHT + ROW_HEIGHT * agents.len() as u32 + AXIS_HEIGHT + PANEL_GAP;
    let scores = score_range(reports);

    let figure = Figure {
        title: "Wumpus World: mean scores",
        caption: "Bars are 95% confidence intervals. The highest mean is in orange. An arrow is a mean off the scale.",
        width: chart_left + CHART_WIDTH + NUMBERS_WIDTH,
        height: panel_height * reports.len() as u32,
    };
    figure.render(|area| {
        for (panel, report) in area.split_evenly((reports.len(), 1)).iter().zip(reports) {
            draw_panel(panel, report, chart_left, scores.clone())?;
        }
        Ok(Vec::new())
    })
}

/// Takes in 0 and every interval, with some room at both ends. A broken agent is left out, so that the others can
/// be told apart.
fn score_range(reports: &[SetReport]) -> Range<f64> {
    let mut low = 0f64;
    let mut high = 0f64;
    let agents = || reports.iter().flat_map(|report| &report.agents);
    let are_all_broken = agents().all(Report::is_broken);
    for agent in agents().filter(|agent| are_all_broken || !agent.is_broken() || agent.scores.mean() > 0.0) {
        let interval = interval(agent.scores);
        low = low.min(interval.start);
        high = high.max(interval.end);
    }
    let padding = (0.05 * (high - low)).max(1.0);
    low - padding..high + padding
}

fn interval(scores: Stats) -> Range<f64> {
    let margin = scores.margin().unwrap_or(0.0);
    scores.mean() - margin..scores.mean() + margin
}

fn draw_panel(panel: &PlotArea, report: &SetReport, chart_left: u32, scores: Range<f64>) -> PlotResult {
    panel.draw_text(&report.title, &svg::bold_text(13), (MARGIN as i32, 14))?;

    // The vertical axis counts rows from the top.
    let rows = report.agents.len() as f64;
    let mut chart = ChartBuilder::on(panel)
        .margin_top(PANEL_TITLE_HEIGHT)
        .margin_left(chart_left)
        .margin_right(NUMBERS_WIDTH)
        .margin_bottom(PANEL_GAP)
        .x_label_area_size(AXIS_HEIGHT)
        .build_cartesian_2d(scores.clone(), rows..0.0)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .x_labels(9)
        .set_all_tick_mark_size(4)
        .light_line_style(TRANSPARENT)
        .bold_line_style(svg::GRID)
        .axis_style(svg::GRID)
        .label_style(svg::text(12, svg::MUTED_TEXT, HPos::Center))
        // Adding 0 turns a negative zero into a plain one.
        .x_label_formatter(&|score| (score + 0.0).to_string())
        .x_desc("mean score")
        .draw()?;
    chart.draw_series(LineSeries::new([(0.0, 0.0), (0.0, rows)], svg::BASELINE))?;

    let area = chart.plotting_area();
    let text_style = svg::text(13, svg::TEXT, HPos::Right);
    let best = best_report(&report.agents);
    for (index, agent) in report.agents.iter().enumerate() {
        let row = index as f64 + 0.5;
        let label = Text::new(short_label(&agent.name), (-(LABEL_GAP as i32), 0), text_style.clone());
        area.draw(&(EmptyElement::at((scores.start, row)) + label))?;

        let colour = if index == best { svg::ORANGE } else { svg::BLUE };
        let style = colour.filled().stroke_width(2);
        if agent.scores.mean() < scores.start {
            let arrow = Polygon::new([(0, 0), (10, -5), (10, 5)], svg::BASELINE.filled());
            area.draw(&(EmptyElement::at((scores.start, row)) + arrow))?;
        } else {
            let Range { start: low, end: high } = interval(agent.scores);
            area.draw(&ErrorBar::new_horizontal(row, low, agent.scores.mean(), high, style, 8))?;
        }

        let numbers = format!("{} {}", agent.scores.mean_text(), agent.scores.margin_text());
        let numbers = Text::new(numbers, ((NUMBERS_WIDTH - MARGIN) as i32, 0), text_style.clone());
        area.draw(&(EmptyElement::at((scores.end, row)) + numbers))?;
    }
    Ok(())
}
