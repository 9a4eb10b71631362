//! The strict and the lenient check of maps.

use masmorra_core::text::decode;
use masmorra_core::{Pos, Size};
use masmorra_solong::{Code, Dialect, Letters, MAX_CELLS, Report, Severity, check, mend};
use proptest::prelude::*;

const HALL: &str = "11111\n1PCE1\n11111\n";

fn strict() -> Dialect {
    Dialect { strict: true, ..Dialect::default() }
}

/// Each problem as `code@line:column`.
fn found(report: &Report) -> String {
    let word = |problem: &masmorra_solong::Problem| match problem.place {
        Some(place) => format!("{}@{}:{}", problem.code, place.line, place.column),
        None => problem.code.to_string(),
    };
    report.problems().iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn line_endings_and_encodings_pass_the_strict_check() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{HALL}").encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    for bytes in [
        HALL.trim_end().into(),
        HALL.replace('\n', "\r\n").into_bytes(),
        HALL.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{HALL}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let report = check(Some("a.ber"), &decode(&bytes), &strict());
        assert_eq!((found(&report).as_str(), report.level().unwrap().to_ber().as_str()), ("", HALL));
    }
}

#[test]
fn formatting_errors_warn_or_refuse() {
    for (name, text, expected) in [
        ("a.ber", "\n11111\n \n\n1PCE1\n11111\n\n", "blank-line@1:1 blank-line@3:1 blank-line@7:1"),
        ("a.ber", "11111\n\t 1PCE1 \n11111", "whitespace@2:1 whitespace@2:8"),
        ("a.ber", "11111\n1pCe1\n11111", "letter-case@2:2 letter-case@2:4"),
        ("a.BER", HALL, "name"),
    ] {
        let lenient = check(Some(name), text, &Dialect::default());
        assert_eq!((found(&lenient).as_str(), lenient.level().unwrap().to_ber().as_str()), (expected, HALL));
        assert!(lenient.problems().iter().all(|problem| problem.severity == Severity::Warning));
        let refused = check(Some(name), text, &strict());
        assert_eq!((found(&refused).as_str(), refused.is_valid()), (expected, false));
    }
}

#[test]
fn layout_errors_are_all_found_at_their_places() {
    for (text, expected) in [
        ("", "empty"),
        ("\n \n", "empty"),
        ("1", "no-player no-exit no-collectible"),
        ("111111\n1PéCE1\n111111", "character@2:3"),
        ("11?11\n1PCE1\n11111", "character@1:3"),
        ("1111\n1PCE1\n11111", "not-rectangular@1:5"),
        ("10011\n0PCE1\n11110", "open-wall@1:2 open-wall@2:1 open-wall@3:5"),
        ("11111\n1PC0E\n11111", "open-wall@2:5"),
        ("1111111\n1PPCEE1\n1111111", "many-players@2:3 many-exits@2:6 unreachable-exit@2:6"),
        ("11111\n1PC11\n111E1\n11111", "unreachable-exit@3:4"),
        (
            "\n  111111\n  1PE1C1\n111111",
            "blank-line@1:1 whitespace@2:1 whitespace@3:1 unreachable-collectible@3:7",
        ),
    ] {
        let report = check(None, text, &Dialect::default());
        assert_eq!((found(&report).as_str(), report.is_valid()), (expected, false), "{text:?}");
    }
    for name in [".ber", "map", "map.ber.txt", "mapber"] {
        assert_eq!(found(&check(Some(name), HALL, &Dialect::default())), "name");
    }
}

#[test]
fn a_message_names_the_option_that_would_help() {
    let message = |text| check(None, text, &Dialect::default()).problems()[0].message();
    let behind_door = "11111\n1PEC1\n11111";
    let with_monsters = "1111111\n1PSMCE1\n1111111";
    assert!(message(behind_door).contains("--walkable-exit"));
    assert!(!message("111111\n1PE1C1\n111111").contains("--"));
    assert!(message(with_monsters).contains("--enemy MS"));
    assert!(check(None, behind_door, &Dialect { walkable_exit: true, ..strict() }).is_valid());
    let enemies = Dialect { letters: Letters::enemies("MS").unwrap(), ..strict() };
    assert_eq!(check(None, with_monsters, &enemies).level().unwrap().octoroks(), 2);
}

#[test]
fn countless_errors_make_a_short_report() {
    let report =
        check(None, &format!("{0}\n1{1}1\n{0}", "1".repeat(100_002), "P?".repeat(50_000)), &strict());
    assert!(report.problems().len() < 25);
    assert_eq!(
        report.omitted().collect::<Vec<_>>(),
        [(Code::Character, 49_990), (Code::ManyPlayers, 49_989)]
    );
}

#[test]
fn one_cell_past_the_limit_is_too_large() {
    assert_eq!(found(&check(None, &"1".repeat(MAX_CELLS + 1), &strict())), "too-large");
}

#[test]
fn mending_changes_only_the_formatting() {
    let dialect = Dialect { letters: Letters::enemies("m").unwrap(), ..strict() };
    let mended = |bytes: &[u8]| mend(bytes, &dialect).map(|mended| mended.bytes);
    assert_eq!(mended("\u{feff}\r\n 1pmé\t\r\n1x\r ".as_bytes()).unwrap(), "\u{feff}1Pmé\r\n1X\r".as_bytes());
    assert_eq!(mended(b"\xfe\xff\0 \0c\x01c\0\n\0\n\x001").unwrap(), b"\xfe\xff\0C\x01c\0\n\x001");
    assert_eq!(mended(b"\xff\xfe \0c\0c\x01\r\0\n\0\n\0").unwrap(), b"\xff\xfeC\0c\x01\r\0\n\0");
    assert_eq!(mended(HALL.as_bytes()), None);
    assert_eq!(mended(b"\n \n"), None);
}

#[test]
fn a_file_that_cannot_be_written_back_as_it_was_is_not_mended() {
    for bytes in
        [&b"c\0 \0\n\0"[..], b" 1p\xe9", b" \xff\xfe1", b"\xfe\xff\0 \0c\xd8c\0\n1", b" \xef\xbb\xbf1"]
    {
        assert_eq!(mend(bytes, &strict()), None, "{bytes:?}");
    }
}

proptest! {
    #[test]
    fn any_bytes_are_valid_or_have_a_problem(bytes in prop::collection::vec(prop::sample::select(b"0011CPEXc \n\n\r\xff\xfe\xc3".to_vec()), 0..60)) {
        let report = check(Some("a.ber"), &decode(&bytes), &strict());
        prop_assert_eq!(report.is_valid(), report.problems().is_empty());
    }

    #[test]
    fn the_flood_agrees_with_a_plain_search(width in 5..140, height in 4..9, walkable_exit: bool, seed: u64) {
        let size = Size::new(width, height);
        let mut rng = masmorra_core::Rng::new(seed);
        let inside = |pos: Pos| pos.neighbours().into_iter().all(|beside| size.contains(beside));
        let mut cells: Vec<u8> = size.cells().map(|pos| if inside(pos) && rng.chance(4, 5) { b'0' } else { b'1' }).collect();
        let mut places: Vec<Pos> = size.cells().filter(|&pos| inside(pos)).collect();
        for (&pos, letter) in rng.draw(&mut places, 4).iter().zip(*b"PECC") {
            cells[size.index(pos)] = letter;
        }
        let text = cells.chunks(width as usize).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>();

        let mut open = vec![places[0]];
        while let Some(pos) = open.pop() {
            let letter = std::mem::replace(&mut cells[size.index(pos)], b'1');
            if letter != b'1' && (letter != b'E' || walkable_exit) {
                open.extend(pos.neighbours());
            }
        }
        let missed = cells.iter().filter(|letter| b"CE".contains(letter)).count();
        prop_assert_eq!(check(None, &text, &Dialect { walkable_exit, ..strict() }).problems().len(), missed);
    }
}
