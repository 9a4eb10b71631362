//! The tunes. All have two sharps, so the effects, which are on D, agree with each.

use masmorra_scene::Tune;

use super::score::{Score, Track};
use crate::synth::Wave::{Noise, Pulse, Square, Triangle};

pub(super) fn score(tune: Tune) -> Score {
    match tune {
        Tune::Title => title(),
        Tune::Quest => quest(),
        Tune::Castle => castle(),
        Tune::Mine => mine(),
    }
}

/// A song over a harp, in D major.
fn title() -> Score {
    let melody = "
        A4 - - D5 E5 - F#5 -  | G5 - F#5 E5 D5 - B4 - | A4 - - D5 F#5 - A5 -  | E5 - - - - - . .
        F#5 - - E5 D5 - B4 -  | D5 - E5 F#5 G5 - B5 - | G5 - - F#5 E5 - D5 -  | C#5 - E5 - A4 - . .
        B4 - D5 - G5 - - F#5  | E5 - C#5 - A5 - - G5  | F#5 - - E5 C#5 - A4 - | B4 - D5 - F#5 - - -
        G5 - - A5 B5 - G5 -   | E5 - - F#5 G5 - B4 -  | C#5 - D5 - E5 - A4 -  | D5 - - - - - . .";
    Score {
        step: 300,
        chords: "
            D3 A3 D4 F#4 | G2 G3 B3 D4  | D3 A3 D4 F#4   | A2 A3 C#4 E4
            B2 F#3 B3 D4 | G2 G3 B3 D4  | E3 G3 B3 E4    | A2 A3 C#4 E4
            G2 G3 B3 D4  | A2 A3 C#4 E4 | F#2 F#3 A3 C#4 | B2 F#3 B3 D4
            G2 G3 B3 D4  | E3 G3 B3 E4  | A2 A3 C#4 E4   | D3 A3 D4 F#4",
        tracks: vec![
            Track::new(Square, melody, 0.07).attack(25).ring(260).echo(2),
            Track::new(Triangle, ". 2 3 4 3 2 3 4", 0.035).ring(420),
            Track::new(Triangle, "1 - - - 1 - - -", 0.055).attack(15).ring(300),
        ],
    }
}

/// A march, in D with a flat seventh.
fn quest() -> Score {
    let melody = "
        D5 . D5 E5 F#5 - A5 -   | G5 - E5 - C5 - E5 G5  | B5 - A5 G5 D5 - G5 -   | F#5 - - E5 D5 - . .
        A4 . D5 E5 F#5 - D5 F#5 | E5 - G5 - C6 - B5 A5  | B5 - G5 - D5 E5 F#5 G5 | A5 - - - E5 - . .
        F#5 - - D5 B4 - D5 F#5  | G5 - - D5 B4 - D5 G5  | A5 - F#5 - D5 - F#5 A5 | E5 - - C#5 A4 - . .
        B4 C#5 D5 - F#5 - B5 -  | B5 A5 G5 - D5 - G5 -  | E5 F#5 G5 - E5 - C5 -  | C#5 - E5 - A4 - . .";
    Score {
        step: 220,
        chords: "
            D3 A3 D4 F#4 | C3 G3 C4 E4 | G2 D3 B3 D4  | D3 A3 D4 F#4
            D3 A3 D4 F#4 | C3 G3 C4 E4 | G2 D3 B3 D4  | A2 E3 C#4 E4
            B2 F#3 B3 D4 | G2 D3 B3 D4 | D3 A3 D4 F#4 | A2 E3 C#4 E4
            B2 F#3 B3 D4 | G2 D3 B3 D4 | C3 G3 C4 E4  | A2 E3 C#4 E4",
        tracks: vec![
            Track::new(Pulse, melody, 0.065).attack(10).ring(140),
            Track::new(Square, ". 3 . 4 . 3 . 4", 0.035),
            Track::new(Triangle, "1 - 2 - 1 - 2 2", 0.06).ring(80),
            Track::new(Noise, ". . C7 . . . C7 G7", 0.012).length(60),
        ],
    }
}

/// A music box's waltz, in B minor.
fn castle() -> Score {
    let melody = "
        F#5 - - - F5 F#5 | D5 - B4 - . .   | G5 - - - F#5 G5    | C#5 - A#4 - . .
        B4 - D5 - F#5 -  | B5 - - - A5 G5  | E5 - G5 - B4 -     | A#4 - C#5 - F#5 -
        G5 - E5 - B5 -   | F#5 - D5 - B4 - | C#5 D5 E5 - A#4 -  | D5 - - - . .
        D5 - G5 - B5 -   | G5 - - F#5 E5 - | C#5 - F5 F#5 A#4 - | B4 - - - . .";
    Score {
        step: 310,
        chords: "
            B2 B3 D4 | F#2 B3 D4 | E3 G3 B3    | F#2 A#3 C#4
            B2 B3 D4 | G2 B3 D4  | E3 G3 B3    | F#2 A#3 C#4
            E3 G3 B3 | B2 B3 D4  | F#2 A#3 C#4 | B2 B3 D4
            G2 B3 D4 | E3 G3 B3  | F#2 A#3 C#4 | B2 B3 D4",
        tracks: vec![
            Track::new(Triangle, melody, 0.05).ring(450).echo(1),
            Track::new(Pulse, ". . 2 . 2 .", 0.025).attack(20).ring(120),
            Track::new(Pulse, ". . 3 . 3 .", 0.025).attack(20).ring(120),
            Track::new(Triangle, "1 - - - . .", 0.06).attack(15).ring(300),
        ],
    }
}

/// A far call and falling drops, in E Dorian. It has no noise, which would be taken for a breeze.
fn mine() -> Score {
    let call = "
        . . B4 - E5 - - .  | . G5 F#5 - B4 - - . | . . C#5 - E5 - A5 - | G5 - - - . . . .
        . . D5 - G5 - B5 - | A5 - - F#5 D5 - - . | . E5 - C#5 A4 - - . | B4 - - - . . . .";
    let drops = ". . . . . . . . | . . . . . . . B5 | . . . . . . . . | . . . . . E6 . B5";
    Score {
        step: 500,
        chords: "E2 B2 G3 | E2 B2 G3 | A2 E3 C#4 | E2 B2 G3 | G2 D3 B3 | D3 A3 F#4 | A2 E3 C#4 | B2 F#3 D4",
        tracks: vec![
            Track::new(Triangle, call, 0.04).attack(70).ring(500).echo(2),
            Track::new(Square, "1 - - - - - - -", 0.05).attack(600).ring(1500),
            Track::new(Triangle, "2 - - 3 - - 2 -", 0.04).attack(120).ring(700),
            Track::new(Triangle, drops, 0.018).length(70).slide(5).echo(1),
        ],
    }
}
