//! The formats of two AI courses. In both, x grows east and y north, away from the entrance.

use masmorra_core::text::{self, Word, quoted};
use masmorra_core::{ParseError, Pos, Size};

use crate::{Contents, ENTRANCE, Rules, World};

const HOLDER_THINGS: [(&str, Contents); 3] =
    [("wumpus", Contents::WUMPUS), ("gold", Contents::GOLD), ("pit", Contents::PIT)];

/// UC Irvine's CS171: integers from 0, for the size, the Wumpus, the gold, the number of pits and each pit.
pub(super) fn read_irvine(text: &str) -> Result<World, ParseError> {
    let mut numbers = Numbers::new(text::words(text));
    let (place, extent) = numbers.pair("the width and the height")?;
    let mut world = empty_world(Size::new(extent.x, extent.y), place)?;
    for (kind, what) in [(Contents::WUMPUS, "the Wumpus"), (Contents::GOLD, "the gold")] {
        let (place, pos) = numbers.pair(&format!("x and y of {what}"))?;
        put(&mut world, kind, pos, place)?;
    }
    let (place, pits) = numbers.next("the number of pits")?;
    if pits < 0 {
        return Err(place.error("the number of pits cannot be negative"));
    }
    for pit in 1..=pits {
        let (place, pos) = numbers.pair(&format!("x and y of pit {pit} of {pits}"))?;
        // The course's generator swaps a pit's x and y, and its simulator drops those that land outside.
        if world.size().contains(pos) {
            put(&mut world, Contents::PIT, pos, place)?;
        }
    }
    numbers.end(&format!("the file lists {pits} pits, and should end after them"))?;
    Ok(world)
}

pub(super) fn is_holder_keyword(word: &str) -> bool {
    word.eq_ignore_ascii_case("size") || HOLDER_THINGS.iter().any(|(name, _)| name.eq_ignore_ascii_case(word))
}

/// Larry Holder's simulator: `size N`, then `wumpus X Y`, `gold X Y` and any number of `pit X Y`, from 1.
pub(super) fn read_holder(text: &str) -> Result<World, ParseError> {
    let missing = |name: &str| ParseError::new(1, 1, format!("there is no `{name}` line"));
    let size_line =
        text::lines(text).find(|line| line.after("size").is_some()).ok_or_else(|| missing("size"))?;
    let mut numbers = Numbers::after_keyword(size_line.words());
    let (place, side) = numbers.next("the size")?;
    numbers.end("the size is one number")?;
    let mut world = empty_world(Size::new(side, side), place)?;

    let mut seen = Contents::empty();
    for line in text::lines(text).filter(|line| !line.is_blank() && line.number != size_line.number) {
        let Some((name, kind)) = HOLDER_THINGS.into_iter().find(|(name, _)| line.after(name).is_some())
        else {
            let found = quoted(line.text.trim());
            return Err(line.error(format!("expected `wumpus X Y`, `gold X Y` or `pit X Y`, not {found}")));
        };
        if seen.contains(kind) && kind != Contents::PIT {
            return Err(line.error(format!("a second `{name}` line")));
        }
        seen |= kind;
        let mut numbers = Numbers::after_keyword(line.words());
        let (place, pos) = numbers.pair("x and y")?;
        numbers.end("x and y should end the line")?;
        put(&mut world, kind, Pos::new(pos.x.saturating_sub(1), pos.y.saturating_sub(1)), place)?;
    }
    for (name, kind) in HOLDER_THINGS {
        if kind != Contents::PIT && !seen.contains(kind) {
            return Err(missing(name));
        }
    }
    Ok(world)
}

fn empty_world(size: Size, place: Word) -> Result<World, ParseError> {
    Rules::Classic.check_size(size).map_err(|refused| place.error(refused))?;
    Ok(World::empty(size))
}

fn put(world: &mut World, kind: Contents, pos: Pos, place: Word) -> Result<(), ParseError> {
    if !world.size().contains(pos) {
        return Err(place.error(format!("this cell is outside the {} mine", world.size())));
    }
    if pos == ENTRANCE {
        return Err(place.error("this cell is the entrance, which holds nothing"));
    }
    world.cells[pos] |= kind;
    Ok(())
}

/// Reads words as integers, and remembers the last so as to say where a missing one belongs.
struct Numbers<'a, Words> {
    words: Words,
    last: Word<'a>,
}

impl<'a, Words: Iterator<Item = Word<'a>>> Numbers<'a, Words> {
    fn new(words: Words) -> Self {
        Self { words, last: Word { text: "", line: 1, column: 1 } }
    }

    fn after_keyword(words: Words) -> Self {
        let mut numbers = Self::new(words);
        if let Some(keyword) = numbers.words.next() {
            numbers.last = keyword;
        }
        numbers
    }

    fn next(&mut self, what: &str) -> Result<(Word<'a>, i32), ParseError> {
        let word = self.words.next().ok_or_else(|| self.last.error(format!("expected {what} after this")))?;
        self.last = word;
        match word.text.parse() {
            Ok(number) => Ok((word, number)),
            Err(_) => Err(word.error(format!("expected {what}, not {}", quoted(word.text)))),
        }
    }

    fn pair(&mut self, what: &str) -> Result<(Word<'a>, Pos), ParseError> {
        let (place, x) = self.next(what)?;
        let (_, y) = self.next(what)?;
        Ok((place, Pos::new(x, y)))
    }

    fn end(mut self, cause: &str) -> Result<(), ParseError> {
        match self.words.next() {
            Some(word) => Err(word.error(cause)),
            None => Ok(()),
        }
    }
}
