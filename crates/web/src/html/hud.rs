//! The head-up display. `site/layout.css` sets its parts around the board.

use masmorra_scene::{Fact, Hud, PlayerBar, Text};
use maud::{Markup, html};

use super::Writer;

impl Writer<'_> {
    pub(super) fn hud(&self) -> Markup {
        html! {
            @match &self.scene.hud {
                Some(Hud::Players { bars, legend }) => {
                    @for bar in bars { (self.player_bar(bar)) }
                    p.legend { (self.text(legend)) }
                }
                Some(Hud::Clues { signs, counts }) => {
                    div.clues {
                        ul.signs { (self.lines(signs)) }
                        ul.counts { (self.lines(counts)) }
                    }
                }
                None => {}
            }
        }
    }

    fn player_bar(&self, bar: &PlayerBar) -> Markup {
        html! {
            div.player {
                p.name { (self.text(&bar.name)) }
                p.last-action { (self.text(&bar.last_action)) }
                p.tray.scored { (self.tray(&bar.scored)) }
                p.tray.waiting.barred[bar.are_captives] { (self.tray(&bar.waiting)) }
            }
        }
    }

    fn tray(&self, pieces: &Fact) -> Markup {
        html! {
            @if let Some(label) = &pieces.label { span.label { (label) " " } }
            (self.text(&pieces.value))
        }
    }

    fn lines(&self, texts: &[Text]) -> Markup {
        html! { @for text in texts { li { (self.text(text)) } } }
    }
}
