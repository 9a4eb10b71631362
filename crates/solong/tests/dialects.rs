//! Other projects' letters and rules, and the hints that lead to them.

use masmorra_solong::{Code, Dialect, Letters, Tile, check, mend};
use proptest::prelude::*;

const HASH_WALLS: &str = include_str!("maps/hash-walls.ber");

fn with_letters(letters: &str) -> Dialect {
    Dialect { letters: letters.parse().unwrap(), ..Dialect::default() }
}

fn hint(dialect: &Dialect, text: &str) -> Option<String> {
    check(None, text, dialect).into_level().err()?.option
}

/// The dialect that a shell would make of these options.
fn following(hint: &str) -> Dialect {
    let mut dialect = Dialect::default();
    for option in hint.split("--").skip(1) {
        let (name, value) = option.split_once(' ').unwrap_or((option, ""));
        let value = value.trim_end().trim_matches('\'');
        match name {
            "enemy" => dialect.letters = dialect.letters.or(Letters::enemies(value).unwrap()),
            "letters" => dialect.letters = value.parse::<Letters>().unwrap().or(dialect.letters),
            "walkable-exit" => dialect.walkable_exit = true,
            _ => panic!("{hint}"),
        }
    }
    dialect
}

#[test]
fn any_character_can_be_one_of_ours() {
    for (letters, text) in [
        ("#=1, =0", "######\n#P CE#\n######\n"),
        ("█=1, ·=0, ★=c,", "██████\n█P·★E█\n██████\n"),
        (",=0,==1", "======\n=P,CE=\n======\n"),
        (" =1", "      \n P0CE \n      \n"),
        ("E=C,C=E", "111111\n1P0EC1\n111111\n"),
    ] {
        let report = check(None, text, &with_letters(letters));
        assert_eq!(report.problems(), [], "{letters}");
        assert_eq!(report.level().unwrap().to_ber(), "111111\n1P0CE1\n111111\n");
    }
}

#[test]
fn enemies_come_in_both_cases_and_give_way_to_pairs() {
    let letters = "M=0".parse::<Letters>().unwrap().or(Letters::enemies("mn").unwrap());
    let dialect = Dialect { letters, ..Dialect::default() };
    assert_eq!(['m', 'n', 'N'].map(|letter| dialect.tile(letter)), [Some(Tile::Octorok); 3]);
    assert_eq!(dialect.tile('M'), Some(Tile::Floor));
    assert_eq!(hint(&dialect, "111W11\n1PSCE1\n111111").unwrap(), "--enemy mnS --letters M=0,W=1");
}

#[test]
fn wrong_pairs_are_explained() {
    for (letters, cause) in [
        ("#", "`#` does not begin with a pair"),
        ("#=1;T=0", "`#=1;T=0` does not begin with a pair"),
        ("T=Z", "`Z` is none of"),
        ("T=0,T=1", "`T` is given two meanings"),
        ("\n=0", "a line ending"),
    ] {
        let error = letters.parse::<Letters>().unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn mending_keeps_the_characters_that_have_a_meaning() {
    let mended = mend(b"\t  \n\n pct \n", &with_letters(" =1,c=0,T=0")).unwrap();
    assert_eq!(mended.bytes, b"  \n PcT \n");
}

#[test]
fn floor_can_be_required() {
    let mut dialect = with_letters(".=0");
    assert!(check(None, "11111\n1PCE1\n11111", &dialect).is_valid());
    dialect.require_floor = true;
    assert_eq!(check(None, "11111\n1PCE1\n11111", &dialect).into_level().unwrap_err().code, Code::NoFloor);
    assert!(check(None, "111111\n1P.CE1\n111111", &dialect).is_valid());
}

#[test]
fn a_hint_names_all_that_the_map_needs() {
    for (text, expected) in [
        (include_str!("maps/enemy-digit.ber"), "--enemy 2"),
        (include_str!("maps/enemy-letter-o.ber"), "--enemy GO"),
        (include_str!("maps/decorated-wall.ber"), "--letters W=1"),
        (include_str!("maps/teleport-and-power-up.ber"), "--enemy TU"),
        (HASH_WALLS, "--letters ' =0,#=1'"),
        ("111W11\n1PMEC1\n111111", "--enemy M --letters W=1 --walkable-exit"),
    ] {
        assert_eq!(hint(&Dialect::default(), text).as_deref(), Some(expected));
        assert!(check(None, text, &following(expected)).is_valid(), "{expected}");
    }
    assert_eq!(hint(&with_letters("#=1"), HASH_WALLS).as_deref(), Some("--letters '#=1, =0'"));
    let teleport = check(None, include_str!("maps/teleport-and-power-up.ber"), &Dialect::default());
    assert!(teleport.problems()[0].cure.ends_with("use --letters T=0,U=0"));
}

#[test]
fn there_is_no_hint_where_the_map_would_stay_invalid() {
    for text in
        ["111111\n1PMC01\n111111", "111W11\n1PWCE1\n111111", "11111\n1PEC0\n11111", "111111\n1P\0CE1\n111111"]
    {
        let report = check(None, text, &Dialect::default());
        assert!(report.problems().iter().all(|problem| problem.option.is_none()), "{text}");
    }
    assert_eq!(check(Some("map.txt"), HASH_WALLS, &Dialect::default()).problems()[1].option, None);
}

proptest! {
    #[test]
    fn following_a_hint_makes_the_map_valid(top in "[1111W#]{7}", upper in "[0001MO2m .W]{4}", lower in "[01 Tx]{3}") {
        let text = format!("{top}\n1P{upper}1\n1{lower}EC1\n1111111\n");
        if let Some(hint) = hint(&Dialect::default(), &text) {
            prop_assert!(check(None, &text, &following(&hint)).is_valid(), "{hint}");
        }
    }
}
