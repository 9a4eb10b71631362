//! The screens and the commands agree.

use masmorra_scene::Language;

use crate::driver::{Driver, TERMINAL, menu};
use crate::programs::{Folder, fixture};

#[test]
fn a_refused_world_has_the_command_lines_cause_in_both_languages() {
    let too_wide = format!("E{}", " .".repeat(1024));
    let files = [
        ("My world\nby Ana\nsize 4\nwumpus 1 3\ngold 2 3", "nenhum formato de mina"),
        ("Wumpus World\nE . P .\n. . . .", "e não 4x2"),
        ("E,,P,\n,,,\nW,G,Q,\n,,,P", "`Q` não é uma casa"),
        ("4\n-.-.P.-\nW.-.-.G", "em nenhum formato"),
        ("4 x\n0 2", "a largura e a altura, e não `x`"),
        ("E . P .\n. \u{fffd} . .", "não está em UTF-8"),
        ("E . G\n. W .\n. . .", "pedem lados de 4 a 1024, e não 3x3"),
        ("1 9", "pedem lados de 2 a 1024"),
        (&too_wide, "no máximo 1024 casas"),
        ("E . . .\n. .", "tem 2 casas, mas a linha 1 tem 4"),
        (". . G\n. W .", "não há entrada"),
        (". E\n. .", "a entrada deve ficar"),
        ("E .\nE .", "uma segunda entrada"),
        ("pit pit\n. G\nE W", "comece-a com `#`"),
        ("Mine\n----\n---P\nA-P-", "o sublinhado do título"),
        ("E,,P\n,G,\n,,", "esta fileira vazia"),
        ("E,,P,\n,G,W,", "termina em um separador"),
        ("A.-.P\n-.G.W", "separar as casas"),
        ("rules ucl\nE .\n. G", "não é um conjunto de regras"),
        ("scoring mine\nE .\n. G", "não é uma pontuação"),
        ("rules mine\nscoring holder\nE .\n. G", "a sua própria pontuação"),
        ("4 4 1 3 4 4 0", "a partir de 0"),
        ("4 4", "x e y do Wumpus"),
        ("4 4 1 1", "x e y do ouro"),
        ("4 4 1 1 2 2", "o número de poços"),
        ("4 4 1 1 2 2 2 3 3", "x e y do poço 2 de 2"),
        ("4 4 1 1 2 2 -1", "não pode ser negativo"),
        ("4 4 1 1 2 2 0 3", "lista 0 poços"),
        ("size 4\ngold 9 1", "fora da mina 4x4"),
        ("4 4 0 0", "esta casa é a entrada"),
        ("size", "deveria dar o tamanho"),
        ("size 4 4", "um número só"),
        ("size 4\ngold 1", "deveria dar x e y"),
        ("size 4\ngold 2 2 2", "terminar a linha"),
        ("size 4\ngold 2 2", "falta a linha `wumpus`"),
        ("gold 2 2", "falta a linha `size`"),
        ("size 4\ngold 2 2\ngold 3 3", "uma segunda linha `gold`"),
        ("size 4\nbat 2 2", "e não `bat 2 2`"),
    ];
    for (file, portuguese) in files {
        let alert = |language| {
            let items =
                Driver::hosted(menu(), language, None).open(file).scene(TERMINAL).dialog.unwrap().items;
            items[0].texts()[0].spoken()
        };
        let english = alert(Language::English);
        let (_, cause) = english.trim_end_matches('.').split_once(": ").expect(&english);
        let printed =
            Folder::new().with("world", file).masmorra("wumpus run --world world --actions climb").err;
        assert!(printed.trim_end().ends_with(cause), "{printed} is not {english}");
        assert!(alert(Language::Portuguese).contains(portuguese), "{}", alert(Language::Portuguese));
    }
}

#[test]
fn a_released_setting_and_best_are_those_of_a_custom_mine() {
    let best = "best/mine-4x4-normal-no-guess.record";
    let home = Folder::new().with("settings.txt", "masmorra settings 1\nmine 4x4 normal no-guess\n");
    std::fs::create_dir(home.path("best")).unwrap();
    let home = home.with(best, fixture(&format!("home-v1/{best}")));
    let mut driver = Driver::at_home(&home);
    driver.pick("Wumpus").shows("[custom]").shows("[4]").shows("1986").pick("New mine");

    let record = driver.app.record().unwrap();
    let world = home.masmorra("wumpus generate --size 4 --guarantee no-guess --seed 1").out;
    assert!(record.contains(&world) && record.contains("note recipe 4x4 no-guess\n"), "{record}");
}
