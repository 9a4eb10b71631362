//! The items of a panel or a dialog.

use masmorra_scene::{Entry, Fact, Field, Item, KeyHelp, List, Sprite, Text};
use maud::{Markup, html};

use super::Writer;

impl Writer<'_> {
    pub(super) fn items(&self, items: &[&Item]) -> Markup {
        let fields_before =
            |index: usize| items[..index].iter().filter(|item| matches!(item, Item::Field(_))).count();
        html! {
            @for (index, item) in items.iter().enumerate() {
                @match item {
                    Item::Logo => p.logo { (self.icon(Sprite::Logo, "")) },
                    Item::Heading(text) => h2 { (self.text(text)) },
                    Item::Paragraph(text) => p.line { (self.text(text)) },
                    Item::Notes(notes) => div.notes { @for note in notes { p.line { (self.text(note)) } } },
                    Item::Link(address) => p.address { (address) },
                    Item::Facts { heading, facts } => (self.facts(heading.as_ref(), facts)),
                    Item::List(list) => (self.list(list)),
                    Item::Field(field) => (self.field(field, fields_before(index))),
                    Item::Log(log) => (self.log(log)),
                    Item::Chart(chart) => (self.chart(chart)),
                    Item::Buttons(buttons) => div.buttons { @for button in buttons { (self.button(button)) } },
                    Item::Keys(keys) => (self.keys(keys)),
                }
            }
        }
    }

    fn facts(&self, heading: Option<&Text>, facts: &[Fact]) -> Markup {
        html! {
            div.facts {
                @if let Some(heading) = heading { h2.line { (self.text(heading)) } }
                ul {
                    @for fact in facts {
                        li.line {
                            @if let Some(label) = &fact.label { span.label { (label) " " } }
                            (self.text(&fact.value))
                        }
                    }
                }
            }
        }
    }

    fn list(&self, list: &List) -> Markup {
        html! {
            ul.list {
                @for (index, entry) in list.entries.iter().enumerate() {
                    @let is_like_the_last = index > 0 && list.entries[index - 1].about == entry.about;
                    li { (self.entry(entry, index, index == list.chosen, is_like_the_last)) }
                }
            }
        }
    }

    /// Its name is its label and its value. The rest describes it.
    fn entry(&self, entry: &Entry, index: usize, is_chosen: bool, is_like_the_last: bool) -> Markup {
        let has_about = !entry.about.spans.is_empty() && !is_like_the_last;
        let has_more = has_about || !entry.detail.is_empty();
        let about_id = format!("about-{index}");
        html! {
            button.entry type="button" data-entry=(index) aria-current=[is_chosen.then_some("true")]
                aria-describedby=[has_more.then_some(&about_id)] {
                @if let Some(icon) = entry.icon { (self.icon(icon, "")) }
                @if let Some(number) = entry.number { span.number { (number) " " } }
                span.name { (entry.label) }
                @if !entry.value.is_empty() { span.value { " " (entry.value) } }
                @if let Some(badge) = entry.badge { (self.icon(badge, "")) }
                @if has_more {
                    span.about id=(about_id) aria-hidden="true" {
                        @if entry.detail.is_empty() { (self.text(&entry.about)) } @else { (entry.detail) }
                    }
                }
            }
        }
    }

    fn field(&self, field: &Field, index: usize) -> Markup {
        html! {
            label.field {
                @if !field.label.is_empty() {
                    span.line { @if let Some(icon) = field.icon { (self.icon(icon, "")) } (field.label) }
                }
                span.line {
                    input data-field=(index) data-focused[field.focused] value=(field.text) readonly[field.read_only]
                        aria-labelledby=[field.label.is_empty().then_some("dialog-title")]
                        autocomplete="off" spellcheck="false";
                    (field.suffix)
                }
            }
        }
    }

    fn log(&self, log: &[Text]) -> Markup {
        html! {
            div.log tabindex="0" role="group" aria-label=(self.app.page_text("log")) hidden[log.is_empty()] {
                ol { @for line in log { li.line { (self.text(line)) } } }
            }
        }
    }

    fn keys(&self, keys: &[KeyHelp]) -> Markup {
        html! {
            dl.keys {
                @for help in keys {
                    dt { @for &key in &help.keys { (self.key(key)) " " } }
                    dd { (help.about) }
                }
            }
        }
    }
}
