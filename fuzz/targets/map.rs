//! `.ber` maps: both verdicts, mending, `--letters`, a record's level and the editor's draft.
#![no_main]

use masmorra_app::solong::Draft;
use masmorra_core::text;
use masmorra_fuzz::{assert_printable, round_trip};
use masmorra_solong::{Dialect, Letters, Level, check, mend};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    let letters = "#=1, =0,é=C".parse::<Letters>().unwrap().or(Letters::enemies("Nm").unwrap());
    let variant = Dialect { strict: false, walkable_exit: true, require_floor: true, letters };
    for dialect in [Dialect::default(), variant] {
        let strictly = Dialect { strict: true, ..dialect.clone() };
        let (forgiving, strict) = (judge(bytes, &dialect), judge(bytes, &strictly));
        assert!(strict.is_none() || strict == forgiving, "only the strict check passes it");
        if let Some(level) = &forgiving {
            assert_eq!(judge(level.to_ber().as_bytes(), &strictly), forgiving);
            assert_eq!(round_trip::<Level>(&level.to_string()), forgiving);
        }
        if let Some(mended) = mend(bytes, &dialect) {
            assert_eq!(strict, None, "a map that needs no mending was changed");
            assert_eq!(mend(&mended.bytes, &dialect), None, "one mending is not enough");
            assert_eq!(judge(&mended.bytes, &dialect), forgiving, "mending changed the map");
        }
    }
    round_trip::<Level>(&text);
    if let Ok(letters) = text.parse::<Letters>() {
        judge(b"111111\n1P#CE1\n111111", &Dialect { letters, ..Dialect::default() });
    }
    if let Some(draft) = round_trip::<Draft>(&text) {
        assert_eq!(draft.to_string(), text, "the editor changed the file");
    }
});

fn judge(bytes: &[u8], dialect: &Dialect) -> Option<Level> {
    let text = text::decode(bytes);
    let report = check(Some("map.ber"), &text, dialect);
    let lines = text::lines(&text).count();
    for problem in report.problems() {
        assert!(
            problem.place.is_none_or(|at| (1..=lines).contains(&at.line) && at.column >= 1),
            "{problem:?}"
        );
        assert_printable(&problem.message());
    }
    assert_eq!(report.is_valid(), report.level().is_some());
    report.into_level().ok()
}
