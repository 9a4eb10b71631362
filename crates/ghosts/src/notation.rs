//! The six-field notation of a position. Text becomes a [`Position`] only if the rules can go on from it.

use std::fmt::{self, Write};
use std::str::FromStr;

use masmorra_core::text::{self, Word, quoted};
use masmorra_core::{ParseError, Pos, Seat};

use crate::castle::Rooms;
use crate::position::opening_mover;
use crate::{Colour, Floor, Ghost, Position, Room, Tally};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for room in Room::all() {
            if room.pos().x == 0 && room.pos().y > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.ghost_at(room).map_or(empty_letter(room), Ghost::letter))?;
        }
        let [red, blue, yellow] = self.turns;
        let dungeon = letters(self.dungeon.ghosts());
        let escaped = letters(self.escaped.ghosts());
        write!(f, " {red}{blue}{yellow} {dungeon} {escaped} {:?} {}", self.mover, letters(self.released()))
    }
}

fn empty_letter(room: Room) -> char {
    if Rooms::HABITABLE.has(room) { '.' } else { '#' }
}

fn letters(ghosts: impl IntoIterator<Item = Ghost>) -> String {
    let letters: String = ghosts.into_iter().map(Ghost::letter).collect();
    if letters.is_empty() { "-".to_owned() } else { letters }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fields: Vec<Word> = text::words(text).take(7).collect();
        let &[rows, turns, dungeon, escaped, mover, released] = fields.as_slice() else {
            let cause = format!("a position has six fields, as in `{}`", Self::default());
            return Err(fields.last().map_or(ParseError::new(1, 1, &cause), |last| last.error(&cause)));
        };

        let mut position = Self { turns: read_turns(turns)?, mover: read_mover(mover)?, ..Self::default() };
        read_rows(rows, &mut position)?;
        position.dungeon = read_ghosts(dungeon, &mut position.hand)?;
        position.escaped = read_ghosts(escaped, &mut position.hand)?;
        read_released(released, &mut position)?;

        if !position.hand.is_empty() {
            check_opening(&position, rows, mover)?;
        }
        match Colour::ALL.into_iter().find_map(|colour| position.escaping(colour)) {
            Some(room) => {
                Err(rows.error(format!("the ghost in {room} faces its portal, so it would have escaped")))
            }
            None => Ok(position),
        }
    }
}

fn read_rows(field: Word, position: &mut Position) -> Result<(), ParseError> {
    if !field.text.split('/').map(|row| row.chars().count()).eq([5; 5]) {
        return Err(field.error("the castle is five rows of five rooms, joined by `/`"));
    }
    for (index, letter) in field.text.chars().enumerate() {
        // Every sixth letter is a `/`, which falls outside the castle.
        let Some(room) = Room::at(Pos::new(index as i32 % 6, index as i32 / 6)) else { continue };
        let place = Word { column: field.column + index, ..field };
        match (empty_letter(room), letter) {
            ('.', '.') | ('#', '#') => {}
            ('#', _) => return Err(place.error(format!("{room} is a portal, written `#`"))),
            (_, '#') => return Err(place.error(format!("{room} is not a portal"))),
            _ => {
                let ghost = take_ghost(letter, place, &mut position.hand)?;
                position.toggle(ghost, room);
            }
        }
    }
    Ok(())
}

fn read_turns(field: Word) -> Result<[u8; 3], ParseError> {
    match *field.text.as_bytes() {
        [red @ b'0'..=b'3', blue @ b'0'..=b'3', yellow @ b'0'..=b'3'] => {
            Ok([red - b'0', blue - b'0', yellow - b'0'])
        }
        _ => Err(field.error("the portals' turns are three digits from 0 to 3")),
    }
}

fn read_mover(field: Word) -> Result<Seat, ParseError> {
    match field.text {
        "A" | "a" => Ok(Seat::A),
        "B" | "b" => Ok(Seat::B),
        other => Err(field.error(format!("the player to act is A or B, not {}", quoted(other)))),
    }
}

fn read_ghosts(field: Word, hand: &mut Tally) -> Result<Tally, ParseError> {
    let mut tally = Tally::default();
    if field.text == "-" {
        return Ok(tally);
    }
    for (index, letter) in field.text.chars().enumerate() {
        tally.add(take_ghost(letter, Word { column: field.column + index, ..field }, hand)?);
    }
    Ok(tally)
}

fn read_released(field: Word, position: &mut Position) -> Result<(), ParseError> {
    let mut ghosts = read_ghosts(field, &mut position.hand)?.ghosts();
    let Some(ghost) = ghosts.next() else { return Ok(()) };
    if ghosts.next().is_some() {
        Err(field.error("only one ghost is released at a time"))
    } else if ghost.owner == position.mover {
        Err(field.error("a released ghost is placed by its owner's opponent"))
    } else if (Rooms::carpets(ghost.colour) & position.vacant()).is_empty() {
        Err(field.error(format!("no {} carpet is empty for the released ghost", ghost.colour)))
    } else {
        position.released = Some(ghost.colour);
        Ok(())
    }
}

fn take_ghost(letter: char, place: Word, hand: &mut Tally) -> Result<Ghost, ParseError> {
    let shown = quoted(&letter.to_string());
    let ghost = Ghost::from_letter(letter)
        .ok_or_else(|| place.error(format!("{shown} is no ghost; A's are R B Y and B's are r b y")))?;
    if hand.count(ghost) == 0 {
        return Err(place.error(format!("there are only {} {shown} ghosts", Ghost::OF_A_KIND)));
    }
    hand.remove(ghost);
    Ok(ghost)
}

fn check_opening(position: &Position, rows: Word, mover: Word) -> Result<(), ParseError> {
    let unplaced = letters(position.hand.ghosts());
    let fault = |cause: &str| format!("{unplaced} appear nowhere, so this is the opening, but {cause}");
    let placed = position.occupied().count();
    let misplaced = position.occupied().find(|&room| {
        position.ghost_at(room).is_some_and(|ghost| room.floor() != Floor::Carpet(ghost.colour))
    });
    let due_from_a = (0..placed).filter(|&before| opening_mover(before) == Seat::A).count();

    if position.turns != [0; 3] || placed + position.hand.ghosts().count() < Ghost::TOTAL {
        Err(rows.error(fault("there has been a fight")))
    } else if let Some(room) = misplaced {
        Err(rows.error(fault(&format!("the ghost in {room} is not on a carpet of its colour"))))
    } else if position.owners[Seat::A as usize].count() != due_from_a {
        Err(rows.error(fault(&format!("A places {due_from_a} of the first {placed} ghosts"))))
    } else if position.mover != opening_mover(placed) {
        Err(mover.error(fault(&format!("{:?} places the next ghost", opening_mover(placed)))))
    } else {
        Ok(())
    }
}
