//! Pages of help.

use masmorra_scene::{Command, Ink, Item, KeyHelp, Shortcut, Sprite, Text};

use super::Texts;
use super::commands::{LEAVE, MUTE, REDO, UNDO};

/// A heading, and a paragraph with an icon for each rule, all by the ids of their texts.
pub(crate) fn rules_page(texts: &Texts, heading_id: &str, rules: &[(Sprite, &str)]) -> Vec<Item> {
    let mut items = vec![Item::Heading(Text::new(Ink::Accent, say!(texts, heading_id)))];
    for &(icon, id) in rules {
        items.push(Item::Paragraph(Text::with_icon(icon, Ink::Plain, say!(texts, id))));
    }
    items
}

/// The page with which help ends. On a touch screen it tells of gestures instead: the texts `ID-gesture`,
/// for those of its rows that have one.
pub(crate) struct KeysPage<'a> {
    texts: &'a Texts,
    rows: Vec<KeyHelp>,
    gestures: Vec<String>,
}

impl<'a> KeysPage<'a> {
    pub(crate) fn new(texts: &'a Texts) -> Self {
        Self { texts, rows: Vec::new(), gestures: Vec::new() }
    }

    pub(crate) fn keys(mut self, keys: &[Shortcut], about_id: &str) -> Self {
        self.rows.push(KeyHelp { keys: keys.to_vec(), about: say!(self.texts, about_id) });
        self.gestures.extend(self.texts.optional(&format!("{about_id}-gesture")));
        self
    }

    /// Adds the first key of each of these commands.
    pub(crate) fn commands(self, commands: &[Command], about_id: &str) -> Self {
        let keys: Vec<Shortcut> = commands.iter().map(|command| command.shortcuts[0]).collect();
        self.keys(&keys, about_id)
    }

    /// Adds the keys that every game has.
    pub(crate) fn usual(self) -> Self {
        self.commands(&[UNDO, REDO], "keys-undo")
            .commands(&[MUTE], "keys-mute")
            .commands(&[LEAVE], "keys-leave")
    }

    pub(crate) fn items(self) -> Vec<Item> {
        if self.texts.touch {
            let mut items = rules_page(self.texts, "gestures-title", &[]);
            let gestures = self.gestures.into_iter().chain([say!(self.texts, "gestures-zoom")]);
            items.extend(gestures.map(|gesture| Item::Paragraph(Text::new(Ink::Plain, gesture))));
            return items;
        }
        vec![Item::Heading(Text::new(Ink::Accent, say!(self.texts, "keys-title"))), Item::Keys(self.rows)]
    }
}
