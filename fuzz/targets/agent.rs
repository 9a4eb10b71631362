//! The agent protocol both ways: the lines that `wumpus agent` reads, and the answers that the referee reads.
#![no_main]

include!("../src/surroundings.rs");

// The first byte chooses the built-in agent, and the rules that the referee plays.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [choice, bytes @ ..] = bytes {
        wumpus::serve(usize::from(*choice), bytes);
        wumpus::referee(usize::from(*choice), bytes);
    }
});

#[path = "../../crates/masmorra/src/wumpus"]
mod wumpus {
    mod fault;
    mod program;
    mod protocol;
    #[allow(dead_code)]
    mod serve;

    use std::time::Duration;

    use clap::builder::{PossibleValuesParser, TypedValueParser};
    use clap::{Args, FromArgMatches};
    use masmorra_core::{Game, text};
    use masmorra_fuzz::{assert_placed, assert_printable};
    use masmorra_wumpus::{Action, AgentKind, Briefing, Rules, Setup, World, Wumpus};

    use self::protocol::{Message, sense_line, start_line};
    use crate::failure::Failure;

    fn one_of(
        kinds: &[AgentKind],
        name: fn(AgentKind) -> &'static str,
    ) -> impl TypedValueParser<Value = AgentKind> + use<> {
        PossibleValuesParser::new(kinds.iter().copied().map(name)).try_map(|name| name.parse::<AgentKind>())
    }

    pub(crate) fn serve(choice: usize, bytes: &[u8]) {
        let text = String::from_utf8_lossy(bytes);
        let mut is_small = true;
        for (index, line) in text.split('\n').enumerate() {
            let line = text::Line { number: index + 1, offset: 0, text: line.trim_start_matches('\u{feff}') };
            let Ok(message) = Message::read(line).inspect_err(|error| assert_placed(error, &text)) else {
                continue;
            };
            let again = |written: String| Message::read(text::Line { text: &written, ..line });
            match message {
                Some(Message::Start(told)) => {
                    is_small &= matches!(told, Briefing::Classic { size } if size.area() <= 9);
                    assert!(
                        matches!(again(start_line(told)), Ok(Some(Message::Start(read))) if read == told)
                    );
                }
                Some(Message::Sense(told)) => {
                    assert!(
                        matches!(again(sense_line(told)), Ok(Some(Message::Sense(read))) if read == told)
                    );
                }
                _ => {}
            }
        }

        // `optimal` solves each size before it plays, which beyond 3x3 takes longer than the fuzzer waits.
        let kinds: Vec<_> =
            AgentKind::ALL.iter().filter(|&&kind| is_small || kind != AgentKind::Optimal).collect();
        let command = serve::Args::augment_args(clap::Command::new("agent"));
        let matches = command.get_matches_from(["agent", kinds[choice % kinds.len()].name()]);
        let served = serve::Args::from_arg_matches(&matches).unwrap().serve(bytes);
        let answers = crate::printed();
        assert!(answers.iter().all(|answer| answer.parse::<Action>().is_ok()), "{answers:?}");
        match served {
            Ok(()) => {
                let first_words = text
                    .split('\n')
                    .map(|line| line.trim_start_matches('\u{feff}').split_whitespace().next());
                let questions = first_words.flatten().filter(|word| word.eq_ignore_ascii_case("sense"));
                assert_eq!(answers.len(), questions.count());
            }
            Err(Failure::Rejected(cause)) => assert_printable(&cause),
            Err(Failure::Usage(_)) if is_small => {}
            Err(other) => panic!("{other:?}"),
        }
    }

    pub(crate) fn referee(choice: usize, bytes: &[u8]) {
        crate::wire::script(bytes);
        let setup = Setup::new(Rules::ALL[choice % Rules::ALL.len()], World::fixed()).unwrap();
        let mut program = program::Program::new("", Duration::from_secs(60));
        // Three worlds, since a program carries on after an end and starts again after a fault.
        for _ in 0..3 {
            let mut game = Wumpus::new(&setup);
            while !game.status().is_over() {
                match program.act(game.view().journal, || false).expect("nobody gave up") {
                    Ok(action) => game.play(action, drop).expect("the referee passes only legal actions"),
                    Err(fault) => {
                        assert_printable(&fault.to_string());
                        break;
                    }
                }
            }
            if let Some(outcome) = game.status().outcome() {
                program.end(outcome, game.view().score);
            }
        }
    }
}
