//! A chart, as a drawing under a slider.

use masmorra_scene::Chart;
use maud::{Markup, html};

use super::Writer;

/// The drawing's height in its own units, of which a step is one wide.
const HEIGHT: f32 = 100.0;

impl Writer<'_> {
    /// The slider lies unseen over the drawing, which so gets dragging, keys and a screen reader's gestures.
    pub(super) fn chart(&self, chart: &Chart) -> Markup {
        let steps = chart.values.len().max(1);
        let heights: Vec<f32> = chart.values.iter().flatten().map(|value| HEIGHT * (1.0 - value)).collect();
        let height_at = |step: usize| heights.get(step).copied().unwrap_or(HEIGHT / 2.0);
        let mut outline = format!("M0 {HEIGHT}");
        for height in &heights {
            outline += &format!("V{height:.1}h1");
        }
        outline += &format!("V{HEIGHT}z");
        html! {
            div.chart {
                p.line { (self.text(&chart.top)) }
                div.plot {
                    svg viewBox=(format!("0 0 {steps} {HEIGHT}")) preserveAspectRatio="none" aria-hidden="true" {
                        path.area d=(outline) {}
                        path.even d=(format!("M0 {}H{steps}", HEIGHT / 2.0)) {}
                        path.current d=(format!("M{}.5 0V{HEIGHT}", chart.current.min(steps - 1))) {}
                        @for &(step, ink) in &chart.marks {
                            path.mark.(ink) d=(format!("M{step}.5 {:.1}h0", height_at(step))) {}
                        }
                    }
                    input type="range" data-chart min="0" max=(steps - 1) value=(chart.current) aria-label=(chart.label);
                }
                p.line { (self.text(&chart.bottom)) }
            }
        }
    }
}
