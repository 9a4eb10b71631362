//! What a key means in a scene. It is read off the scene's commands, so what a screen shows and what its keys
//! do cannot drift apart.

use masmorra_core::Dir;

use crate::{Button, Command, Field, Input, Key, Scene, Shortcut};

impl Scene {
    /// What this key means here, if anything. With `repeat`, it is held down and has repeated itself.
    pub fn input_for(&self, key: Key, repeat: bool) -> Option<Input> {
        if let Some(field) = self.focused_field()
            && matches!(key, Key::Letter { .. } | Key::Backspace)
        {
            return edited(field, key).map(Input::Type);
        }
        let command = match self.direction_of(key) {
            // These go by name, since the letters for undo and redo mean other things on some screens.
            None if key == Key::Undo => self.command_named("undo")?,
            None if key == Key::Redo => self.command_named("redo")?,
            Some(dir) => match self.command_with(Shortcut::Arrow(dir)) {
                Some(command) => command,
                None if repeat => return Some(Input::SteerAgain(dir)),
                None => return Some(Input::Steer(dir)),
            },
            None => shortcut_of(key)
                .and_then(|shortcut| self.command_with(shortcut))
                .or_else(|| self.command_with(Shortcut::AnyKey))?,
        };
        if repeat && !command.repeats {
            return None;
        }
        Some(Input::Command(command))
    }

    /// What a swipe or a pad means here.
    pub fn input_towards(&self, dir: Dir) -> Input {
        self.command_with(Shortcut::Arrow(dir)).map_or(Input::Steer(dir), Input::Command)
    }

    fn direction_of(&self, key: Key) -> Option<Dir> {
        match key {
            Key::Letter { .. } if self.paints => None,
            // Colemak has R where QWERTY has S, and a screen that offers R must get it.
            Key::Letter { command, .. } if self.shows(Shortcut::Char(command)) => None,
            _ => key.dir(),
        }
    }

    /// A disabled button counts, so that its key does not steer at one moment and undo at the next.
    fn shows(&self, shortcut: Shortcut) -> bool {
        let has_it = |button: &Button| button.command.shortcuts.contains(&shortcut);
        self.command_with(shortcut).is_some() || self.all_buttons().any(has_it)
    }

    fn command_named(&self, name: &str) -> Option<Command> {
        self.commands().into_iter().find(|command| command.name == name)
    }

    fn command_with(&self, shortcut: Shortcut) -> Option<Command> {
        self.commands().into_iter().find(|command| command.shortcuts.contains(&shortcut))
    }
}

fn shortcut_of(key: Key) -> Option<Shortcut> {
    match key {
        Key::Arrow(dir) => Some(Shortcut::Arrow(dir)),
        Key::Letter { letter: ' ', .. } => Some(Shortcut::Space),
        Key::Letter { command, .. } => Some(Shortcut::Char(command)),
        Key::Enter => Some(Shortcut::Enter),
        Key::Escape => Some(Shortcut::Escape),
        Key::Backspace => Some(Shortcut::Backspace),
        Key::Tab => Some(Shortcut::Tab),
        Key::Undo | Key::Redo | Key::Other => None,
    }
}

/// The field's text after a letter or Backspace.
fn edited(field: &Field, key: Key) -> Option<String> {
    if field.read_only {
        return None;
    }
    let mut text = field.text.clone();
    if let Key::Letter { letter, .. } = key {
        text.push(letter);
    } else {
        text.pop();
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Dialog, DialogKind, Item};

    const SAVE: Command = Command::new("save", &[Shortcut::Char('s')]);
    const UNDO: Command = Command::new("undo", &[Shortcut::Char('u')]).repeating();
    const CLOSE: Command = Command::new("close", &[Shortcut::AnyKey]);

    fn offering(commands: &[Command]) -> Scene {
        Scene { shortcuts: commands.to_vec(), ..Scene::default() }
    }

    #[test]
    fn letters_steer_except_where_one_paints() {
        assert_eq!(offering(&[]).input_for(Key::letter('s'), false), Some(Input::Steer(Dir::Down)));
        let scene = Scene { paints: true, ..offering(&[SAVE]) };
        assert_eq!(scene.input_for(Key::letter('S'), false), Some(Input::Command(SAVE)));
        assert_eq!(scene.input_for(Key::letter('d'), false), None);
    }

    #[test]
    fn on_any_layout_a_key_does_what_the_screen_says() {
        const RESTART: Command = Command::new("restart", &[Shortcut::Char('r')]);
        let scene = offering(&[RESTART, UNDO]);
        for (layout, letter, place, meaning) in [
            ("Colemak", 'r', "KeyS", Input::Command(RESTART)),
            ("Colemak", 's', "KeyD", Input::Steer(Dir::Down)),
            ("BÉPO", 'u', "KeyS", Input::Command(UNDO)),
            ("BÉPO", 'é', "KeyW", Input::Steer(Dir::Up)),
            ("Turkish F", 'u', "KeyA", Input::Command(UNDO)),
            ("AZERTY", 'q', "KeyA", Input::Steer(Dir::Left)),
            ("Dvorak", 'o', "KeyS", Input::Steer(Dir::Down)),
            ("a virtual keyboard", 'u', "Digit1", Input::Command(UNDO)),
            ("Russian", 'ы', "KeyS", Input::Steer(Dir::Down)),
            ("Russian", 'к', "KeyR", Input::Command(RESTART)),
        ] {
            assert_eq!(scene.input_for(Key::typed(letter, place), false), Some(meaning), "{layout} {letter}");
        }

        let nothing_to_undo = vec![Button::new(UNDO, "undo".to_owned()).enabled_if(false)];
        let scene = Scene { buttons: nothing_to_undo, ..Scene::default() };
        assert_eq!(scene.input_for(Key::typed('u', "KeyS"), false), None);
    }

    #[test]
    fn control_z_undoes_and_does_nothing_else() {
        const RESIGN: Command = Command::new("confirm-resign", &[Shortcut::Char('y')]);
        let undo = Key::typed('я', "KeyZ").with_control(false).unwrap();
        let redo = Key::typed('Z', "KeyZ").with_control(true).unwrap();
        assert_eq!((undo, redo), (Key::Undo, Key::Redo));
        assert_eq!(offering(&[UNDO]).input_for(undo, true), Some(Input::Command(UNDO)));
        for key in [undo, redo] {
            assert_eq!(offering(&[RESIGN, CLOSE]).input_for(key, false), None);
        }
    }

    #[test]
    fn a_held_key_gives_only_commands_that_repeat() {
        let scene = offering(&[UNDO, CLOSE]);
        assert_eq!(scene.input_for(Key::letter('u'), true), Some(Input::Command(UNDO)));
        assert_eq!(scene.input_for(Key::letter('k'), false), Some(Input::Command(CLOSE)));
        assert_eq!(scene.input_for(Key::letter('k'), true), None);
        assert_eq!(scene.input_for(Key::letter('w'), true), Some(Input::SteerAgain(Dir::Up)));
    }

    #[test]
    fn a_dialog_takes_the_letters_for_its_field_and_hides_the_panels_commands() {
        let undo = Button::new(UNDO, "undo".to_owned());
        let field = Field { text: "An".to_owned(), focused: true, ..Field::default() };
        let scene = Scene {
            panel: vec![Item::Buttons(vec![undo])],
            dialog: Some(Dialog { kind: DialogKind::Prompt, items: vec![Item::Field(field)] }),
            ..Scene::default()
        };
        assert_eq!(scene.input_for(Key::letter('u'), false), Some(Input::Type("Anu".to_owned())));
        assert_eq!(scene.input_for(Key::Backspace, true), Some(Input::Type("A".to_owned())));
        assert_eq!(scene.commands(), []);
    }
}
