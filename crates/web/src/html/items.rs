//! The items of a panel or a dialog.

use masmorra_scene::{ChoiceValue, Entry, EntryKind, Fact, Field, Item, KeyHelp, List, Sprite, Text};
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
            div.facts.in-hud[facts.iter().all(|fact| fact.is_in_hud) && !facts.is_empty()] {
                @if let Some(heading) = heading { h2.line { (self.text(heading)) } }
                ul {
                    @for fact in facts {
                        li.line.in-hud[fact.is_in_hud] {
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
            ul.list.grid[list.is_grid()] {
                @for (index, entry) in list.entries.iter().enumerate() {
                    @let is_chosen = index == list.chosen;
                    li {
                        @match &entry.kind {
                            EntryKind::Choice { values, selected } => (self.choice(entry, index, is_chosen, values, *selected)),
                            _ => (self.entry(entry, index, is_chosen)),
                        }
                    }
                }
            }
            // A tile has no room to say what it is.
            @if list.is_grid() { p.caption { (self.text(&list.entries[list.chosen].about)) } }
        }
    }

    /// Its name is its label and its value. The rest describes it.
    fn entry(&self, entry: &Entry, index: usize, is_chosen: bool) -> Markup {
        let more = if entry.detail.is_empty() { &entry.brief } else { &entry.detail };
        let more_id = format!("more-{index}");
        html! {
            button.entry.submenu[entry.kind == EntryKind::Submenu].main[entry.is_primary] type="button"
                data-entry=(index) aria-current=[is_chosen.then_some("true")] title=[tooltip(entry)]
                aria-describedby=[(!more.is_empty()).then_some(&more_id)] {
                @if let Some(icon) = entry.icon { (self.icon(icon, "")) }
                @if let Some(number) = entry.number { span.number { (number) " " } }
                span.text {
                    span.name { (entry.label) }
                    @if !more.is_empty() { span.more id=(more_id) aria-hidden="true" { (more) } }
                }
                @if !entry.value.is_empty() { span.value { " " (entry.value) } }
                @if let Some(badge) = entry.badge { (self.icon(badge, "")) }
            }
        }
    }

    /// As in any group of radio buttons, only the selected value is a stop for Tab.
    fn choice(
        &self,
        entry: &Entry,
        index: usize,
        is_chosen: bool,
        values: &[ChoiceValue],
        selected: usize,
    ) -> Markup {
        let label_id = format!("choice-{index}");
        html! {
            div.choice role="radiogroup" aria-labelledby=(label_id) title=[tooltip(entry)] {
                span.name id=(label_id) { (entry.label) }
                span.values {
                    @for (place, value) in values.iter().enumerate() {
                        @let is_selected = place == selected;
                        button type="button" role="radio" aria-checked=(is_selected) data-entry=(index) data-value=(place)
                            tabindex=[(!is_selected).then_some(-1)] aria-current=[(is_chosen && is_selected).then_some("true")] {
                            span { (value.label) }
                            @if let Some((badge, name)) = &value.badge { " " (self.icon(*badge, name)) }
                        }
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

fn tooltip(entry: &Entry) -> Option<String> {
    let about = entry.about.spoken();
    (!about.is_empty() && entry.kind != EntryKind::Tile).then_some(about)
}
