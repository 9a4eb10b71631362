//! What the lab's page reads: the code and the worlds in a link, a file of code, and a trace from the sandbox.
#![no_main]

use masmorra_lab::{Replay, Words, check_worlds, code_from_file, pack_code, unpack_code};

thread_local! {
    static WORDS: Words = Words::new(Vec::new());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    unpack_code(&text);
    // No mutation gets past the checksum, so the input also travels as a link's content.
    if let Some(packed) = pack_code(&text) {
        assert_eq!(unpack_code(&packed), code_from_file(text.as_bytes()));
    }
    code_from_file(bytes);
    WORDS.with(|words| {
        let replay = match check_worlds(&text, words) {
            None => Replay::unplayed(&text, 0, words),
            Some(_) => Replay::new(&text),
        };
        if let Ok(replay) = replay {
            show(replay, words);
        }
    });
});

fn show(mut replay: Replay, words: &Words) {
    for step in [0, replay.last_step() / 2, replay.last_step()] {
        replay.seek(step, words);
    }
    replay.first_unproved(words);
    replay.proof(1, 1, words);
    replay.paint();
}
