//! `.ber` maps: both verdicts, mending, a record's level and the editor's draft.
#![no_main]

use masmorra_app::solong::Draft;
use masmorra_core::text;
use masmorra_fuzz::{assert_printable, round_trip};
use masmorra_solong::{Level, Options, check, mend};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    let variant = Options { walkable_exit: true, enemy_letters: "Nm".parse().unwrap(), strict: false };
    for options in [Options::default(), variant] {
        let strictly = Options { strict: true, ..options.clone() };
        let (forgiving, strict) = (judge(bytes, &options), judge(bytes, &strictly));
        assert!(strict.is_none() || strict == forgiving, "only the strict check passes it");
        if let Some(level) = &forgiving {
            assert_eq!(judge(level.to_ber().as_bytes(), &strictly), forgiving);
            assert_eq!(round_trip::<Level>(&level.to_string()), forgiving);
        }
        if let Some(mended) = mend(bytes, &options) {
            assert_eq!(strict, None, "a map that needs no mending was changed");
            assert_eq!(mend(&mended.bytes, &options), None, "one mending is not enough");
            assert_eq!(judge(&mended.bytes, &options), forgiving, "mending changed the map");
        }
    }
    round_trip::<Level>(&text);
    if let Some(draft) = round_trip::<Draft>(&text) {
        assert_eq!(draft.to_string(), text, "the editor changed the file");
    }
});

fn judge(bytes: &[u8], options: &Options) -> Option<Level> {
    let report = check("map.ber", bytes, options);
    let lines = text::lines(&text::decode(bytes)).count();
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
