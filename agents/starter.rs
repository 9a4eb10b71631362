//! A Wumpus World agent to copy and improve. It plays all three rule sets.
//!
//! ```text
//! rustc -O agents/starter.rs
//! masmorra wumpus eval --exec ./starter --agent logic
//! ```
//!
//! It explores from cells where it senses no danger, and otherwise retraces its steps.
//! Standard output is for actions only: print anything else with `eprintln!`.

use std::collections::HashSet;
use std::io;

type Cell = (i32, i32);

/// The entrance is (0, 0). Each step here is a left turn from the one before.
const STEPS: [Cell; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const MINE_NAMES: [&str; 4] = ["right", "down", "left", "up"];

/// The explorer of one world.
struct Agent {
    mine: bool,
    /// From the entrance to where we stand.
    path: Vec<Cell>,
    tried: HashSet<Cell>,
    facing: usize,
    has_gold: bool,
}

impl Agent {
    fn new(briefing: &[&str]) -> Self {
        let mine = briefing.contains(&"rules=mine");
        Self { mine, path: vec![(0, 0)], tried: HashSet::from([(0, 0)]), facing: 0, has_gold: false }
    }

    fn act(&mut self, percepts: &[&str]) -> &'static str {
        let senses = |name| percepts.contains(&name);
        if senses("bump") {
            self.path.pop(); // that cell was a wall
        }
        if senses(if self.mine { "gold" } else { "glitter" }) {
            self.has_gold = true;
            return "grab";
        }

        let (x, y) = self.path[self.path.len() - 1];
        let near = STEPS.map(|(dx, dy)| (x + dx, y + dy));
        if !self.has_gold && !senses("breeze") && !senses("stench") {
            for (way, &cell) in near.iter().enumerate() {
                if cell.0 >= 0 && cell.1 >= 0 && !self.tried.contains(&cell) {
                    return self.go(way, cell);
                }
            }
        }
        if self.path.len() == 1 {
            return "climb";
        }
        let previous = self.path[self.path.len() - 2];
        let way = near.iter().position(|&cell| cell == previous).expect("the path is made of steps");
        self.go(way, previous)
    }

    /// Steps to a neighbouring cell, or turns towards it.
    fn go(&mut self, way: usize, cell: Cell) -> &'static str {
        if !self.mine && way != self.facing {
            let left = way == (self.facing + 1) % 4;
            self.facing = (self.facing + if left { 1 } else { 3 }) % 4;
            return if left { "turn-left" } else { "turn-right" };
        }
        if self.tried.insert(cell) {
            self.path.push(cell);
        } else {
            self.path.pop();
        }
        if self.mine { MINE_NAMES[way] } else { "forward" }
    }
}

fn main() -> io::Result<()> {
    let mut agent = Agent::new(&[]);
    for line in io::stdin().lines() {
        match line?.split_whitespace().collect::<Vec<_>>().as_slice() {
            ["start", briefing @ ..] => agent = Agent::new(briefing),
            // Standard output is flushed at the end of each line.
            ["sense", percepts @ ..] => println!("{}", agent.act(percepts)),
            _ => {}
        }
    }
    Ok(())
}
