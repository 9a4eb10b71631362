//! The few words that belong to the keyboard and the grid rather than to the app.

use masmorra_core::Dir;
use masmorra_scene::{Language, Shortcut};

/// What is written on a key, or stands for a group of them.
pub fn key_name(shortcut: Shortcut, language: Language) -> String {
    let names = match shortcut {
        Shortcut::Char(letter) => return letter.to_ascii_uppercase().to_string(),
        Shortcut::Digits(last) => return format!("1-{last}"),
        Shortcut::Space => ["Space", "Espaço"],
        Shortcut::Enter => ["Enter", "Enter"],
        Shortcut::Escape => ["Esc", "Esc"],
        Shortcut::Backspace => ["Bksp", "Bksp"],
        Shortcut::Tab => ["Tab", "Tab"],
        Shortcut::Arrow(Dir::Up) => ["Up", "Cima"],
        Shortcut::Arrow(Dir::Right) => ["Right", "Direita"],
        Shortcut::Arrow(Dir::Down) => ["Down", "Baixo"],
        Shortcut::Arrow(Dir::Left) => ["Left", "Esquerda"],
        Shortcut::Arrows => ["Arrows", "Setas"],
        Shortcut::Wasd => ["WASD", "WASD"],
        Shortcut::AnyKey => ["Any key", "Qualquer tecla"],
        Shortcut::Click => ["Click", "Clique"],
    };
    names[language as usize].to_owned()
}

pub(crate) fn too_small(language: Language) -> &'static str {
    match language {
        Language::English => "Too small: enlarge to see everything.",
        Language::Portuguese => "Tela pequena: aumente para ver tudo.",
    }
}
