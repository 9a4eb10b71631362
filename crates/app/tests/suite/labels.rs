//! An agent's labels on the board.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use masmorra_app::wumpus::{self, Mines, WatchedAgent};
use masmorra_arena::{Agent, Attempt, Fault, Labels};
use masmorra_core::{Dir, Pos};
use masmorra_scene::Key;
use masmorra_wumpus::{Action, Rules, Setup, View, World};

use crate::driver::Driver;

/// Walks east, calls the cell ahead safe, and takes a moment over each action.
#[derive(Default)]
struct Optimist {
    labels: Labels,
    polls: u32,
}

impl Agent for Optimist {
    fn begin(&mut self, _: Attempt) {}

    fn poll(&mut self, view: View) -> Poll<Result<Action, Fault>> {
        self.polls += 1;
        if !self.polls.is_multiple_of(3) {
            return Poll::Pending;
        }
        let x = view.journal.at().x;
        self.labels.set(Pos::new(x + 1, 0), "safe");
        self.labels.set(Pos::new(1, 2), &format!("seen x={x}.25"));
        self.labels.set(Pos::new(9, 9), "beyond");
        Poll::Ready(Ok(Action::Forward))
    }

    fn labels(&self) -> Labels {
        self.labels.clone()
    }
}

#[test]
fn labels_follow_the_present_percepts_and_an_unproved_one_gets_a_counterexample() {
    let mines = Mines::given(Setup::new(Rules::Classic, World::fixed()).unwrap());
    let agent = WatchedAgent::Outside {
        name: "--exec".to_owned(),
        agent: Rc::new(RefCell::new(Optimist::default())),
        seed: 0,
    };
    let mut driver = Driver::launch(wumpus::watch(mines, agent));
    driver.keys(" ").wait(500).shows("safe").shows("x=0.25").lacks("without proof").lacks("beyond");
    driver
        .press(Key::Arrow(Dir::Right))
        .wait(500)
        .shows("x=1.25")
        .shows("c1 is labelled safe without proof")
        .shows("pit in c1");
    driver.press(Key::Arrow(Dir::Left)).wait(500).shows("x=0.25").lacks("without proof");
}
