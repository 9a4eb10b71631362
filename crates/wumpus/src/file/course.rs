//! The formats of two AI courses. In both, x grows east and y north, away from the entrance.

use masmorra_core::text::{self, Line, Word};
use masmorra_core::{Pos, Size};

use super::{Expected, WorldError, WorldFault};
use crate::{Contents, ENTRANCE, Rules, World};

const HOLDER_THINGS: [(&str, Contents); 3] =
    [("wumpus", Contents::WUMPUS), ("gold", Contents::GOLD), ("pit", Contents::PIT)];

/// UC Irvine's CS171: integers from 0, for the size, the Wumpus, the gold, the number of pits and each pit.
pub(super) fn read_irvine(text: &str) -> Result<World, WorldError> {
    let mut numbers = Numbers::new(text::words(text));
    let (place, extent) = numbers.pair(Expected::WidthAndHeight)?;
    let mut world = empty_world(Size::new(extent.x, extent.y), place)?;
    let size = world.size();
    let mut listed = Vec::new();
    for (kind, expected) in [(Contents::WUMPUS, Expected::WumpusCell), (Contents::GOLD, Expected::GoldCell)] {
        let (place, pos) = numbers.pair(expected)?;
        if !size.contains(pos) {
            return Err(WorldFault::OutsideFromZero(size).at(place));
        }
        put(&mut world, kind, pos, place)?;
        listed.push((place, pos));
    }
    let (place, pits) = numbers.next(Expected::PitCount)?;
    if pits < 0 {
        return Err(WorldFault::NegativePits.at(place));
    }
    for pit in 1..=pits {
        let (place, pos) = numbers.pair(Expected::PitCell { number: pit, count: pits })?;
        // UC Irvine's shell drops a pit that is outside. Its generator relies on that, since it swaps x and y.
        if size.contains(pos) {
            put(&mut world, Contents::PIT, pos, place)?;
        }
        listed.push((place, pos));
    }
    numbers.end(WorldFault::TextAfterPits { pits })?;
    refuse_counting_from_one(&listed, size)?;
    Ok(world)
}

/// Refuses cells that all fit the mine when counted from 1, if one of them fits in no other way.
fn refuse_counting_from_one(listed: &[(Word, Pos)], size: Size) -> Result<(), WorldError> {
    let fits_from_one = |pos: Pos| (1..=size.width).contains(&pos.x) && (1..=size.height).contains(&pos.y);
    let fits_from_zero = |pos: Pos| size.contains(pos) || size.contains(Pos::new(pos.y, pos.x));
    if listed.iter().all(|&(_, pos)| fits_from_one(pos))
        && let Some(&(place, _)) = listed.iter().find(|&&(_, pos)| !fits_from_zero(pos))
    {
        return Err(WorldFault::OutsideFromZero(size).at(place));
    }
    Ok(())
}

pub(super) fn is_holder_keyword(word: &str) -> bool {
    word.eq_ignore_ascii_case("size") || HOLDER_THINGS.iter().any(|(name, _)| name.eq_ignore_ascii_case(word))
}

/// Larry Holder's simulator: `size N`, then `wumpus X Y`, `gold X Y` and any number of `pit X Y`, from 1.
pub(super) fn read_holder(text: &str, title: Option<Line>) -> Result<World, WorldError> {
    if let Some(title) = title
        && may_be_pit_line(title)
    {
        return Err(WorldFault::UnknownLine(title.text.trim().to_owned()).in_line(title));
    }
    let missing = |keyword| WorldFault::MissingLine { keyword }.at_start_of(1);
    let size_line =
        text::lines(text).find(|line| line.after("size").is_some()).ok_or_else(|| missing("size"))?;
    let mut numbers = Numbers::after_keyword(size_line.words());
    let (place, side) = numbers.next(Expected::Side)?;
    numbers.end(WorldFault::TextAfterSize)?;
    let mut world = empty_world(Size::new(side, side), place)?;

    let mut seen = Contents::empty();
    for line in text::lines(text).filter(|line| !line.is_blank() && line.number != size_line.number) {
        let Some((name, kind)) = HOLDER_THINGS.into_iter().find(|(name, _)| line.after(name).is_some())
        else {
            return Err(WorldFault::UnknownLine(line.text.trim().to_owned()).in_line(line));
        };
        if seen.contains(kind) && kind != Contents::PIT {
            return Err(WorldFault::SecondLine { keyword: name }.in_line(line));
        }
        seen |= kind;
        let mut numbers = Numbers::after_keyword(line.words());
        let (place, pos) = numbers.pair(Expected::Cell)?;
        numbers.end(WorldFault::TextAfterCell)?;
        put(&mut world, kind, Pos::new(pos.x.saturating_sub(1), pos.y.saturating_sub(1)), place)?;
    }
    for (name, kind) in HOLDER_THINGS {
        if kind != Contents::PIT && !seen.contains(kind) {
            return Err(missing(name));
        }
    }
    Ok(world)
}

/// Any other line that was taken for a title is missed later, but a pit would be lost in silence.
fn may_be_pit_line(line: Line) -> bool {
    let words: Vec<&str> =
        line.text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let [keyword, x, y] = words[..] else { return false };
    keyword.eq_ignore_ascii_case("pit") || (x.parse::<u8>().is_ok() && y.parse::<u8>().is_ok())
}

fn empty_world(size: Size, place: Word) -> Result<World, WorldError> {
    Rules::Classic.check_size(size).map_err(|refused| WorldFault::Size(refused).at(place))?;
    Ok(World::empty(size))
}

fn put(world: &mut World, kind: Contents, pos: Pos, place: Word) -> Result<(), WorldError> {
    if !world.size().contains(pos) {
        return Err(WorldFault::Outside(world.size()).at(place));
    }
    if pos == ENTRANCE {
        return Err(WorldFault::OnEntrance.at(place));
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

    fn next(&mut self, expected: Expected) -> Result<(Word<'a>, i32), WorldError> {
        let word = self.words.next().ok_or_else(|| WorldFault::MissingNumber(expected).at(self.last))?;
        self.last = word;
        match word.text.parse() {
            Ok(number) => Ok((word, number)),
            Err(_) => Err(WorldFault::NotANumber { expected, found: word.text.to_owned() }.at(word)),
        }
    }

    fn pair(&mut self, expected: Expected) -> Result<(Word<'a>, Pos), WorldError> {
        let (place, x) = self.next(expected)?;
        let (_, y) = self.next(expected)?;
        Ok((place, Pos::new(x, y)))
    }

    fn end(mut self, fault: WorldFault) -> Result<(), WorldError> {
        match self.words.next() {
            Some(word) => Err(fault.at(word)),
            None => Ok(()),
        }
    }
}
