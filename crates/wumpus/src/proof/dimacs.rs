//! A knowledge base in the DIMACS format, which every SAT solver reads.

use masmorra_core::Size;

use super::hazard::Hazard;
use super::literal::{Literal, Symbol};

pub(super) fn write(hazards: [&Hazard; 2], size: Size, goal: Option<Literal>) -> String {
    let named = Symbol::ALL.len() * size.area();
    let mut formula = Formula { size, variables: named as i64, clauses: 0, body: String::new() };
    let mut comments = format!("c Wumpus World, {size}. P: pit, W: Wumpus, B: breeze, S: stench.\n");
    for literal in Symbol::ALL.into_iter().flat_map(|symbol| size.cells().map(move |cell| symbol.at(cell))) {
        comments += &format!("c {} {literal}\n", formula.number(literal));
    }
    for hazard in hazards {
        for step in hazard.clauses() {
            formula.add(&step.clause.0.iter().map(|&literal| formula.number(literal)).collect::<Vec<_>>());
        }
        if let Some(count @ 2..) = hazard.count {
            let first = formula.variables + 1;
            formula.add_count(hazard, count);
            let thing = hazard.danger.thing();
            comments +=
                &format!("c Variables {first} to {} keep the {thing} count at {count}.\n", formula.variables);
        }
    }
    if let Some(goal) = goal {
        formula.add(&[formula.number(!goal)]);
        comments +=
            &format!("c The last clause is {}: unsatisfiable means that {goal} is entailed.\n", !goal);
    }
    format!("{comments}p cnf {} {}\n{}", formula.variables, formula.clauses, formula.body)
}

struct Formula {
    size: Size,
    variables: i64,
    clauses: usize,
    body: String,
}

impl Formula {
    fn number(&self, literal: Literal) -> i64 {
        let variable =
            (literal.symbol as usize * self.size.area() + self.size.index(literal.cell) + 1) as i64;
        if literal.is_positive { variable } else { -variable }
    }

    fn add(&mut self, clause: &[i64]) {
        self.body.extend(clause.iter().map(|number| format!("{number} ")));
        self.body += "0\n";
        self.clauses += 1;
    }

    fn new_variable(&mut self) -> i64 {
        self.variables += 1;
        self.variables
    }

    /// A sequential counter: after each cell, `at_least[n]` is true just if `n` or more have held the danger.
    fn add_count(&mut self, hazard: &Hazard, count: usize) {
        let truth = self.new_variable();
        self.add(&[truth]);
        let mut at_least = vec![-truth; count + 2];
        at_least[0] = truth;
        for cell in hazard.cells() {
            let here = self.number(hazard.danger.at(cell));
            for n in (1..at_least.len()).rev() {
                let now = self.new_variable();
                self.add(&[-at_least[n], now]);
                self.add(&[-at_least[n - 1], -here, now]);
                self.add(&[-now, at_least[n], here]);
                self.add(&[-now, at_least[n - 1]]);
                at_least[n] = now;
            }
        }
        self.add(&[at_least[count]]);
        self.add(&[-at_least[count + 1]]);
    }
}
