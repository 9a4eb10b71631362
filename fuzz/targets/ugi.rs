//! UGI both ways: the lines that `ghosts engine` reads, and the replies that a match reads.
#![no_main]

use masmorra_core::{Game, Session};
use masmorra_fuzz::{assert_printable, chunks};
use masmorra_ghosts::{Ghosts, Setup, Variant};
use masmorra_ugi::{Replies, ResourceCaps, play_bestmove};

/// The smallest table and a short search, whatever the input asks for.
const CAPS: ResourceCaps = ResourceCaps { hash: 0, threads: 1, depth: 2, nodes: 50 };
const REPLY_KEYWORDS: [&str; 7] = ["id", "option", "ugiok", "readyok", "response", "info", "bestmove"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz_engine(bytes);
    fuzz_referee(bytes);
});

fn fuzz_engine(bytes: &[u8]) {
    let input = [bytes, b"\nisready\n"].concat();
    let mut output = Vec::new();
    masmorra_ugi::serve(input.as_slice(), &mut output, CAPS).expect("no line makes the engine fail");

    let output = String::from_utf8(output).unwrap();
    assert_printable(&output);
    for reply in output.lines() {
        let keyword = reply.split(' ').next().unwrap_or_default();
        assert!(REPLY_KEYWORDS.contains(&keyword), "{reply}");
    }
    let may_have_quit = bytes.windows(4).any(|word| word.eq_ignore_ascii_case(b"quit"));
    assert!(may_have_quit || output.lines().any(|reply| reply == "readyok"), "it no longer answers");
}

fn fuzz_referee(bytes: &[u8]) {
    let variant = if bytes.len().is_multiple_of(2) { Variant::Standard } else { Variant::Quick };
    let mut session = Session::<Ghosts>::new(Setup { variant, ..Setup::default() });
    let mut replies = Replies::default();
    for chunk in chunks(bytes) {
        replies.receive(&chunk);
        while let Some(word) = replies.skip_to("bestmove") {
            let before = session.cursor();
            let played = play_bestmove(&mut session, &word);
            assert_eq!(session.cursor(), before + usize::from(played.is_ok()));
            if let Err(fault) = played {
                assert_printable(&fault.to_string());
            }
            if session.game().status().is_over() {
                return;
            }
        }
    }
}
