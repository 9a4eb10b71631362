//! A board in words, for a screen reader.

use masmorra_core::{Dir, Pos, Seat, Size};
use masmorra_scene::{Board, BoardKind, Hue, Pose, Spot, Sprite};

use crate::driver::{Driver, LANGUAGES, menu};

#[test]
fn each_games_sprites_are_named_and_decoration_is_not() {
    let names = [
        (Sprite::Door(0), ["closed door", "porta fechada"]),
        (Sprite::Octorok(Dir::Up, 0), ["Octorok facing up", "Octorok virado para cima"]),
        (
            Sprite::Ghost(Seat::B, Hue::Blue),
            ["second player's blue ghost", "fantasma azul do segundo jogador"],
        ),
        (
            Sprite::Explorer(Pose::Facing(Dir::Down, 0)),
            ["explorer facing down", "explorador virado para baixo"],
        ),
        (Sprite::Helmet, ["hero", "herói"]),
        (Sprite::Selected, ["selected", "selecionada"]),
    ];
    for (index, language) in LANGUAGES.into_iter().enumerate() {
        let app = Driver::hosted(menu(), language, None).app;
        for (sprite, words) in names {
            let mut board = Board::new(Size::new(2, 1), BoardKind::Field, Spot::default());
            board.put(Pos::new(0, 0), Sprite::Logo);
            board.put(Pos::new(1, 0), sprite);
            assert_eq!(app.describe(&board), [(Pos::new(1, 0), words[index].to_owned())]);
        }
    }
}
