//! UGI both ways: the lines that `ghosts engine` reads, and the replies that a match reads.
#![no_main]

// The included modules then get the `Engine` below, and all else from the real crate.
extern crate masmorra_ghosts as real;
extern crate self as masmorra_ghosts;

use real::*;

include!("../src/surroundings.rs");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ghosts::serve(bytes);
    ghosts::contest::referee(bytes);
});

/// The real engine, held to a small table and a short search whatever it is told.
struct Engine(real::Engine);

impl Engine {
    fn new(_mebibytes: usize) -> Self {
        Self(real::Engine::new(0))
    }

    fn clear(&mut self) {
        self.0.clear();
    }

    fn search(
        &mut self,
        game: &Ghosts,
        limits: &Limits,
        stop: &(dyn Fn() -> bool + Sync),
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        use masmorra_core::Game;
        let limits =
            Limits { nodes: limits.nodes.min(50), depth: limits.depth.min(2), threads: 1, ..*limits };
        let (analysis, legal) = (self.0.search(game, &limits, stop, report), game.legal_actions());
        assert!(analysis.best().map_or(legal.is_empty(), |best| legal.contains(&best)));
        analysis
    }
}

#[path = "../../crates/masmorra/src/ghosts"]
mod ghosts {
    mod ugi;

    use masmorra_fuzz::assert_printable;

    const DEFAULT_HASH: usize = 1;

    fn spaced(actions: &[crate::Action]) -> String {
        actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    fn per_second(_nodes: u64, _time: std::time::Duration) -> u64 {
        0
    }

    pub(crate) fn serve(bytes: &[u8]) {
        ugi::serve([bytes, b"\nisready\n"].concat().as_slice()).expect("no line ends the engine");
        let (printed, said) = (crate::printed(), String::from_utf8_lossy(bytes).to_ascii_lowercase());
        for answer in &printed {
            assert_printable(answer);
            let word = answer.split(' ').next().unwrap_or_default();
            assert!(["id", "readyok", "response", "info", "bestmove"].contains(&word), "{answer}");
            assert!(word == "id" || !answer.contains('\n'), "{answer}");
        }
        let is_ready = printed.iter().any(|answer| answer == "readyok");
        assert!(is_ready || said.contains("quit"), "it no longer answers");
    }

    pub(crate) mod contest {
        #[allow(dead_code)]
        mod player;
        mod program;

        use std::time::Duration;

        use masmorra_core::{Game, Session};

        use self::player::{Entrant, Halt, Pace, Player};
        use crate::{Ghosts, Setup, Variant};

        pub(crate) fn referee(bytes: &[u8]) {
            crate::wire::script(bytes);
            let variant = if bytes.len().is_multiple_of(2) { Variant::Standard } else { Variant::Quick };
            let mut session = Session::<Ghosts>::new(Setup { variant, ..Setup::default() });
            let entrant = Entrant::Command(String::new());
            let mut player = Player::new(&entrant, &|| false);
            while !session.game().status().is_over() {
                let before = session.cursor();
                let acted = player.act(&mut session, Pace::Nodes(1), Duration::from_secs(60));
                assert_eq!(session.cursor(), before + usize::from(acted.is_ok()));
                match acted {
                    Ok(()) => {}
                    Err(Halt::Fault(fault)) => return masmorra_fuzz::assert_printable(&fault),
                    Err(_) => panic!("a bad reply must lose the game, not end the match"),
                }
            }
        }
    }
}
