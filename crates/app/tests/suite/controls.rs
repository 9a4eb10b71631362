//! Buttons, lists, charts and dialogs in the window and the terminal, and how they answer the mouse.

use std::time::Duration;

use masmorra_app::solong::{self, Time};
use masmorra_canvas::{Canvas, PICTURE_SIZE};
use masmorra_core::{Pos, Size};
use masmorra_layout::{Mouse, MouseButton, Page};
use masmorra_scene::{
    Application, Board, BoardKind, Button, Chart, Command, Dialog, DialogKind, Entry, Field, Ink, Input,
    Item, List, Pose, Scene, Shortcut, Spot, Sprite, Text,
};
use masmorra_terminal::to_text;

use crate::driver::{Driver, LANGUAGES, LEVEL_1_KEYS, TERMINAL};

const UNDO: Command = Command::new("undo", &[Shortcut::Char('u')]);
const CELL: Option<Input> = Some(Input::Click(Pos::new(1, 1)));
const BUTTON: Option<Input> = Some(Input::Command(UNDO));

/// An app that shows one scene and notes its input.
#[derive(Default)]
struct Recorder {
    scene: Scene,
    inputs: Vec<Input>,
}

impl Application for Recorder {
    fn input(&mut self, input: Input, _: Duration) {
        self.inputs.push(input);
    }

    fn advance(&mut self, _: Duration) {}

    fn wake(&self, _: Duration) -> Option<Duration> {
        None
    }

    fn scene(&self, _: Size, _: Duration) -> Scene {
        self.scene.clone()
    }

    fn quit(&mut self) {}

    fn is_done(&self) -> bool {
        false
    }
}

fn at(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn click(mouse: &mut Mouse, app: &mut Recorder, millis: u64) {
    mouse.press(MouseButton::Left, app, at(millis));
    mouse.release(app, at(millis + 50));
}

fn undo_button() -> Button {
    Button::new(UNDO, "undo".to_owned())
}

fn with_panel(item: Item) -> Scene {
    Scene { panel: vec![item], ..Scene::default() }
}

fn saved_games(count: usize, chosen: usize) -> Scene {
    let entry = |index| Entry {
        label: format!("game {index}."),
        detail: format!("day {index}."),
        ..Entry::default()
    };
    with_panel(Item::List(List { entries: (0..count).map(entry).collect(), chosen }))
}

fn chart(steps: usize) -> Scene {
    with_panel(Item::Chart(Chart {
        label: "Chances".to_owned(),
        top: Text::new(Ink::Plain, "Ana"),
        bottom: Text::new(Ink::Plain, "Rui"),
        values: (0..steps).map(|step| Some(step as f32 / steps as f32)).collect(),
        current: steps / 2,
        marks: vec![(0, Ink::Bad)],
    }))
}

/// What a click sends on the first character of these words, in a terminal.
#[track_caller]
fn click_on(words: &str, scene: &Scene) -> Option<Input> {
    let text = to_text(scene, TERMINAL);
    for (y, line) in (0..).zip(text.lines()) {
        if let Some((before, _)) = line.split_once(words) {
            return Page::new(scene, TERMINAL).click(Pos::new(before.chars().count() as i32, y));
        }
    }
    panic!("no `{words}` in\n{text}");
}

fn paint(canvas: &mut Canvas, scene: &Scene, mouse: &Mouse, size: Size) -> Vec<u32> {
    let mut pixels = vec![0; size.area()];
    canvas.draw(scene, Some(mouse), &mut pixels, size);
    pixels
}

#[test]
fn a_button_acts_when_it_is_released_and_only_under_the_pointer() {
    let mut app = Recorder::default();
    let mut mouse = Mouse::default();
    mouse.move_to(BUTTON, &mut app, at(0));
    mouse.press(MouseButton::Left, &mut app, at(0));
    mouse.move_to(CELL, &mut app, at(10));
    mouse.release(&mut app, at(20));
    assert_eq!(app.inputs, []);

    mouse.move_to(BUTTON, &mut app, at(30));
    click(&mut mouse, &mut app, 40);
    click(&mut mouse, &mut app, 140);
    assert_eq!(app.inputs, [Input::HoverEnd, Input::Command(UNDO), Input::Command(UNDO)]);
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_the_next_screen() {
    for is_redrawn in [false, true] {
        let mut app = Recorder::default();
        let mut mouse = Mouse::default();
        mouse.move_to(BUTTON, &mut app, at(0));
        click(&mut mouse, &mut app, 0);
        app.scene.epoch += 1;
        if is_redrawn {
            mouse.see_picture(app.scene.epoch, CELL);
        }
        mouse.press(MouseButton::Left, &mut app, at(150));
        mouse.move_to(Some(Input::Choose(0)), &mut app, at(160));
        mouse.release(&mut app, at(200));
        assert!(app.inputs[1..].iter().all(|input| !input.is_deliberate()), "{:?}", app.inputs);

        mouse.see_picture(app.scene.epoch, CELL);
        click(&mut mouse, &mut app, 600);
        assert_eq!(app.inputs.last(), CELL.as_ref());
    }
}

#[test]
fn a_press_ends_with_its_screen() {
    for (pressed, released) in [(BUTTON, BUTTON), (CELL, Some(Input::Click(Pos::new(2, 1))))] {
        let mut app = Recorder::default();
        let mut mouse = Mouse::default();
        mouse.move_to(pressed, &mut app, at(0));
        mouse.press(MouseButton::Left, &mut app, at(0));
        app.inputs.clear();
        app.scene.epoch += 1;
        mouse.move_to(released, &mut app, at(900));
        mouse.release(&mut app, at(1000));
        assert_eq!(app.inputs, []);
    }
}

#[test]
fn the_mouse_carries_a_draggable_piece_and_says_when_it_leaves_the_board() {
    let cell = Pos::new(1, 1);
    let mut board = Board::new(Size::new(5, 5), BoardKind::Field, cell.into());
    board.draggable.push(cell);
    let mut app = Recorder { scene: Scene { board: Some(board), ..Scene::default() }, inputs: Vec::new() };
    let mut mouse = Mouse::default();
    let mut stroke = |spots: &[Spot]| {
        for (index, &spot) in spots.iter().enumerate() {
            mouse.move_to(Some(Input::Click(spot.cell)), &mut app, at(0));
            mouse.move_over(Some(spot), &mut app, at(0));
            if index == 0 {
                app.inputs.clear();
                mouse.press(MouseButton::Left, &mut app, at(0));
            }
        }
        mouse.release(&mut app, at(0));
        app.inputs.clone()
    };
    let beside = Spot::at(2.5, 1.5);
    assert_eq!(stroke(&[Spot::at(1.95, 1.5), Spot::at(2.02, 1.5)]), [Input::Click(cell)]);
    assert_eq!(
        stroke(&[cell.into(), beside]),
        [Input::Click(cell), Input::Carry(cell, Some(beside)), Input::Drop(cell, Some(beside))]
    );
    assert_eq!(stroke(&[beside, cell.into()]), [Input::Click(beside.cell), Input::Drag(cell)]);
    mouse.move_to(None, &mut app, at(0));
    assert_eq!(app.inputs.last(), Some(&Input::HoverEnd));
}

#[test]
fn a_button_looks_different_at_rest_under_the_pointer_pressed_and_disabled() {
    let scene = Scene { buttons: vec![undo_button()], ..Scene::default() };
    let disabled = Scene { buttons: vec![undo_button().enabled_if(false)], ..Scene::default() };
    let on_button = Pos::new(PICTURE_SIZE.width / 2, PICTURE_SIZE.height - 15);
    let mut canvas = Canvas::default();
    let mut app = Recorder::default();
    let mut mouse = Mouse::default();

    let mut looks = vec![paint(&mut canvas, &disabled, &mouse, PICTURE_SIZE)];
    assert_eq!(canvas.click(on_button), None);
    assert_eq!(click_on("undo", &disabled), None);
    looks.push(paint(&mut canvas, &scene, &mouse, PICTURE_SIZE));
    mouse.move_to(canvas.click(on_button), &mut app, at(0));
    looks.push(paint(&mut canvas, &scene, &mouse, PICTURE_SIZE));
    mouse.press(MouseButton::Left, &mut app, at(0));
    looks.push(paint(&mut canvas, &scene, &mouse, PICTURE_SIZE));
    looks.sort();
    looks.dedup();
    assert_eq!(looks.len(), 4);
}

#[test]
fn buttons_that_need_two_rows_share_them_evenly() {
    let scene = Scene { buttons: vec![undo_button(); 12], ..Scene::default() };
    let text = to_text(&scene, TERMINAL);
    let counts: Vec<usize> = text.lines().rev().take(3).map(|line| line.matches("undo").count()).collect();
    assert_eq!(counts, [6, 6, 0]);
}

#[test]
fn every_entry_of_a_long_list_is_on_a_page_with_its_detail() {
    for chosen in 0..30 {
        let scene = saved_games(30, chosen);
        assert_eq!(click_on(&format!("game {chosen}."), &scene), Some(Input::Choose(chosen)));
        assert_eq!(click_on(&format!("day {chosen}."), &scene), Some(Input::Choose(chosen)));
        for size in [Page::MIN_LANDSCAPE, Page::MIN_PORTRAIT] {
            assert!(!Page::new(&scene, size).overflows);
        }
    }
    assert_eq!(click_on("<  1/5", &saved_games(30, 0)), None);
    assert_eq!(click_on("<  2/5", &saved_games(30, 7)), Some(Input::HoverEntry(0)));
}

#[test]
fn the_wheel_moves_through_a_list_or_a_chart_and_stops_at_the_ends() {
    let mut app = Recorder { scene: saved_games(30, 0), inputs: Vec::new() };
    for notches in [-1, 3, 99] {
        Mouse::default().scroll(notches, &mut app, at(0));
    }
    app.scene = chart(10);
    Mouse::default().scroll(-1, &mut app, at(0));
    assert_eq!(app.inputs, [Input::HoverEntry(3), Input::HoverEntry(29), Input::Seek(4)]);
}

#[test]
fn a_click_on_a_chart_seeks_and_the_window_reaches_every_step() {
    let mut canvas = Canvas::default();
    for steps in [0, 1, 7, 200] {
        paint(&mut canvas, &chart(steps), &Mouse::default(), PICTURE_SIZE);
        let across = (0..PICTURE_SIZE.width).map(|x| Pos::new(x, PICTURE_SIZE.height / 2 - 30));
        let mut inputs: Vec<Input> = across.filter_map(|pixel| canvas.click(pixel)).collect();
        inputs.dedup();
        assert_eq!(inputs, (0..steps).map(Input::Seek).collect::<Vec<_>>());
    }
    assert_eq!(click_on("^", &chart(7)), Some(Input::Seek(3)));
    assert_eq!(click_on("•", &chart(7)), Some(Input::Seek(0)));
}

#[test]
fn a_log_takes_the_rows_that_there_are() {
    let scene =
        with_panel(Item::Log((0..99).map(|line| Text::new(Ink::Plain, format!("line {line}"))).collect()));
    let lines_at = |rows| to_text(&scene, Size::new(80, rows)).matches("line").count();
    assert_eq!([lines_at(22), lines_at(30)], [17, 25]);
}

#[test]
fn a_dialog_holds_each_button_once_and_a_field_shows_the_end_of_a_long_text() {
    let field = Field { text: format!("{}end", "x".repeat(99)), focused: true, ..Field::default() };
    let items = vec![Item::Field(field), Item::Buttons(vec![undo_button()])];
    let dialog = Some(Dialog { kind: DialogKind::Prompt, items });
    let scene = Scene { buttons: vec![undo_button()], dialog, ..Scene::default() };
    assert_eq!(to_text(&scene, TERMINAL).matches("undo").count(), 1);
    assert_eq!(click_on("undo", &scene), BUTTON);
    assert_eq!(click_on("end_", &scene), Some(Input::Focus(0)));
}

#[test]
fn a_result_leaves_the_hero_in_view_wherever_that_is() {
    let mut canvas = Canvas::default();
    for language in LANGUAGES {
        let mut driver = Driver::hosted(solong::campaign(0, Time::TurnBased), language, None);
        let won = driver.keys(LEVEL_1_KEYS).wait(5000).scene(PICTURE_SIZE);
        assert!(won.dialog.is_some());
        for size in [Size::new(5, 3), Size::new(19, 11), Size::new(200, 200)] {
            let stride = |cells: i32| (cells as usize / 9).max(1);
            for y in (0..size.height).step_by(stride(size.height)) {
                for x in (0..size.width).step_by(stride(size.width)) {
                    assert_hero_shows(&won, size, Pos::new(x, y), &mut canvas);
                }
            }
        }
    }
}

fn assert_hero_shows(result: &Scene, board_size: Size, hero: Pos, canvas: &mut Canvas) {
    let mut board = Board::new(board_size, BoardKind::Field, hero.into());
    board.put(hero, Sprite::Hero(Pose::Cheering));
    let covered = Scene { board: Some(board), ..result.clone() };
    for size in [Page::MIN_LANDSCAPE, Page::MIN_PORTRAIT] {
        let text = to_text(&covered, size);
        assert!(text.contains("@!"), "{hero:?} is covered in\n{text}");
    }

    let bare = Scene { dialog: None, ..covered.clone() };
    for size in [Size::new(576, 360), Size::new(480, 330), Size::new(360, 480)] {
        let with_dialog = paint(canvas, &covered, &Mouse::default(), size);
        let without = paint(canvas, &bare, &Mouse::default(), size);
        let changed =
            size.cells().filter(|&pixel| with_dialog[size.index(pixel)] != without[size.index(pixel)]);
        let mut hidden = changed.step_by(7).filter(|&pixel| canvas.click(pixel) == Some(Input::Click(hero)));
        assert_eq!(hidden.next(), None, "{hero:?} of {board_size} is covered at {size}");
    }
}
