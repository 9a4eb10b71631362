//! Going through a played game, to find the first thing that a test does not allow.

use masmorra_arena::{Labels, PlayedGame};
use masmorra_core::Game;
use masmorra_wumpus::{Action, Contents, Outcome, Wumpus};

use crate::complaint::Complaint;
use crate::rule::{Choice, Rule};

/// A complaint, with the number of its action, from 1.
pub(crate) struct Breach {
    pub(crate) action: usize,
    pub(crate) complaint: Complaint,
}

/// The earliest breach of one of the rules. A fault is always one.
pub(crate) fn first_breach(played: &PlayedGame, rules: &[Rule]) -> Option<Breach> {
    let mut game = Wumpus::new(&played.setup);
    let no_labels = Labels::default();
    // The number of the last action that found a new cell, took the gold or used the arrow.
    let mut last_progress = 0;
    for (index, &action) in played.actions.iter().enumerate() {
        let journal = game.view().journal;
        let choice = Choice::new(journal, action, played.labels.get(index).unwrap_or(&no_labels));
        if let Some(complaint) = rules.iter().find_map(|rule| rule.judge(&choice)) {
            return Some(Breach { action: index + 1, complaint });
        }
        let takes_gold = action == Action::Grab && journal.is_on_gold();
        if choice.new_cell().is_some() || choice.is_shot() || takes_gold {
            last_progress = index + 1;
        }
        game.play(action, drop).expect("the rules have accepted these actions before");
    }

    let actions = played.actions.len();
    if let Some(fault) = &played.fault {
        return Some(Breach { action: actions + 1, complaint: Complaint::Fault(fault.cause.clone()) });
    }
    let journal = game.view().journal;
    let cell = journal.at();
    let must_win = rules.contains(&Rule::Wins);
    let lacks_gold = journal.gold() == 0 && (must_win || rules.contains(&Rule::FindsGold));
    let must_end = must_win || lacks_gold || rules.contains(&Rule::Ends);
    let complaint = match played.outcome {
        Outcome::Timeout if must_end => {
            let complaint = if journal.gold() > 0 { Complaint::LostWithGold } else { Complaint::Lost };
            return Some(Breach { action: actions.min(last_progress + 1), complaint });
        }
        Outcome::Dead if must_win || lacks_gold => {
            let has_pit = played.setup.world().at(cell).contains(Contents::PIT);
            if has_pit { Complaint::Fell(cell) } else { Complaint::Eaten(cell) }
        }
        Outcome::Left if lacks_gold => {
            let world = played.setup.world();
            Complaint::NoGold(world.size().cells().find(|&cell| world.at(cell).contains(Contents::GOLD))?)
        }
        _ => return None,
    };
    Some(Breach { action: actions, complaint })
}
