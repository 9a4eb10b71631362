//! Running text, icons, keys and buttons.

use masmorra_layout::key_name;
use masmorra_scene::{Button, Content, Shortcut, Span, Sprite, Text};
use maud::{Markup, html};

use super::Writer;

impl Writer<'_> {
    pub(super) fn text(&self, text: &Text) -> Markup {
        html! {
            @if let Some(icon) = text.icon { (self.icon(icon, "")) }
            span.words { @for span in &text.spans { (self.span(span)) } }
        }
    }

    fn span(&self, span: &Span) -> Markup {
        match (&span.content, span.command) {
            (Content::Words(ink, words), _) => html! { span class=(ink) { (words) } },
            (Content::Icon { sprite, alt }, _) => self.icon(*sprite, alt),
            (Content::Count { sprite, alt, count }, _) => html! {
                span.count {
                    @if *count > 0 { (self.icon(*sprite, alt)) }
                    @if *count > 1 { "×" (count) }
                }
            },
            // Where the scene has the same among its own buttons, that one is near enough, and stays put.
            (Content::Button(label), Some(command))
                if !self.scene.buttons.iter().any(|own| own.command == command) =>
            {
                self.button(&Button::new(command, label.clone()))
            }
            (Content::Button(_), _) => html! {},
        }
    }

    /// `site/icons.js` paints it.
    pub(super) fn icon(&self, sprite: Sprite, alt: &str) -> Markup {
        let index = self.icons.index(sprite);
        html! {
            @if alt.is_empty() {
                canvas.icon data-icon=(index) aria-hidden="true" {}
            } @else {
                canvas.icon data-icon=(index) role="img" aria-label=(alt) {}
            }
        }
    }

    pub(super) fn key(&self, key: Shortcut) -> Markup {
        html! { kbd { (key_name(key, self.scene.language)) } }
    }

    /// One that is disabled can still have the focus, or a keyboard would lose its place at the last undo.
    pub(super) fn button(&self, button: &Button) -> Markup {
        let key = button.command.shortcuts.first().copied();
        let is_offered_in_text =
            self.scene.message.spans.iter().any(|span| span.command == Some(button.command));
        let shown_key = if self.scene.touch { None } else { key };
        let is_main = button.enabled && (key == Some(Shortcut::Enter) || is_offered_in_text);
        html! {
            button.main[is_main] type="button" data-command=(button.command.name) aria-disabled=[(!button.enabled).then_some("true")] {
                span { (button.label) }
                @if let Some(key) = shown_key {
                    kbd aria-hidden="true" { (key_name(key, self.scene.language)) }
                }
            }
        }
    }
}
