//! What each sound is made of.
//!
//! Good news keeps to the pentatonic scale on D (62, 64, 66, 69, 71 and their octaves), so sounds that
//! overlap agree. Bad news steps outside it, and falls.

use masmorra_scene::Sound;

use crate::synth::Part;
use crate::synth::Wave::{Noise, Pulse, Square, Triangle};

/// The sound's peak, where 1 is full scale, and its parts.
#[rustfmt::skip]
pub(crate) fn effect(sound: Sound) -> (f32, Vec<Part>) {
    match sound {
        Sound::Point => (0.10, vec![Triangle.plays(&[81], 50)]),
        Sound::Choose => (0.16, vec![Square.plays(&[74, 81], 110).every(50)]),
        Sound::Refuse => (0.17, vec![Pulse.plays(&[53, 51], 110).every(90)]),
        Sound::Undo => (0.16, vec![Triangle.plays(&[78, 71], 85).every(55).slide(-2)]),
        Sound::Paint => (0.10, vec![Triangle.plays(&[69], 45).slide(7), Noise.plays(&[93], 20).level(0.15)]),
        Sound::Win => (0.36, vec![
            Square.plays(&[69, 74, 71, 78, 76, 83], 170).every(90),
            Square.plays(&[86], 570).after(560).vibrato(0.005),
            Pulse.plays(&[78, 81], 540).after(560).every(25).level(0.4),
            Triangle.plays(&[50, 57, 62], 560).every(280).level(0.6),
        ]),
        Sound::Lose => (0.30, vec![
            Pulse.plays(&[69, 65, 67, 63], 240).every(150),
            Pulse.plays(&[62], 540).after(600).vibrato(0.01),
            Triangle.plays(&[53, 51, 50], 520).every(300).level(0.6),
        ]),
        Sound::Draw => (0.28, vec![
            Square.plays(&[74, 69, 71], 210).every(140),
            Square.plays(&[76, 69], 450).after(420).every(0).level(0.6),
            Triangle.plays(&[57, 57], 450).every(420).level(0.5),
        ]),
        Sound::Chime => (0.26, vec![
            Triangle.plays(&[81, 88], 380).every(170),
            Pulse.plays(&[93], 300).after(170).level(0.2),
        ]),

        Sound::Step => (0.045, vec![Triangle.plays(&[57], 45).slide(-7), Noise.plays(&[81], 30).level(0.4)]),
        Sound::Bump => (0.18, vec![Triangle.plays(&[54], 110).slide(-9), Pulse.plays(&[47], 60).level(0.5)]),
        Sound::Piece => (0.25, vec![
            Square.plays(&[78, 83, 81, 86], 170).every(50),
            Triangle.plays(&[86], 200).after(260).level(0.15),
        ]),
        Sound::Door => (0.28, vec![
            Noise.plays(&[57], 380).attack(60).slide(7).level(0.4),
            Triangle.plays(&[50, 57, 64, 71, 74], 330).every(85),
            Pulse.plays(&[81], 320).after(400).level(0.6),
        ]),
        Sound::Hit => (0.32, vec![Pulse.plays(&[68], 240).slide(-17), Noise.plays(&[91], 130).slide(-18).level(0.5)]),
        Sound::Spit => (0.07, vec![Triangle.plays(&[59], 70).slide(14), Noise.plays(&[96], 40).level(0.35)]),

        Sound::Place => (0.19, vec![Triangle.plays(&[62, 69], 100).every(28), Noise.plays(&[84], 25).level(0.3)]),
        Sound::Glide => (0.12, vec![Triangle.plays(&[66], 200).attack(55).slide(5).vibrato(0.015)]),
        Sound::Mirror => (0.20, vec![Triangle.plays(&[93, 86, 81, 76, 81, 86, 93], 130).every(42).slide(1)]),
        Sound::Fight => (0.30, vec![
            Noise.plays(&[91, 86], 100).every(85).level(0.5),
            Pulse.plays(&[62, 65, 56], 170).every(85).slide(-5),
        ]),
        Sound::Portal => (0.22, vec![
            Noise.plays(&[55, 59, 57, 60, 57], 140).every(65).attack(20),
            Pulse.plays(&[43], 380).attack(80).slide(3).level(0.8),
            Triangle.plays(&[54], 130).after(360).slide(-4).level(1.5),
        ]),
        Sound::Escape => (0.28, vec![
            Triangle.plays(&[69, 76, 74, 81, 78, 88], 220).every(65).vibrato(0.008),
            Pulse.plays(&[93], 300).after(400).attack(20).level(0.5),
        ]),
        Sound::Release => (0.22, vec![
            Noise.plays(&[88, 93], 35).every(45).level(0.4),
            Square.plays(&[62, 69], 220).after(80).every(100).attack(15).slide(2),
        ]),

        // Each percept has a register and a texture of its own, so that all three can be told apart at once.
        Sound::Breeze => (0.12, vec![Noise.plays(&[79], 620).attack(260).slide(14)]),
        Sound::Stench => (0.12, vec![Pulse.plays(&[46, 47], 480).every(40).attack(110).slide(-2).vibrato(0.04)]),
        Sound::Glitter => (0.09, vec![Triangle.plays(&[93, 98, 90, 95, 100], 150).every(75)]),
        Sound::Arrow => (0.20, vec![
            Pulse.plays(&[57], 90).slide(5),
            Noise.plays(&[103], 300).after(25).attack(50).slide(-20).level(0.4),
            Triangle.plays(&[90], 280).after(25).attack(30).slide(-12).level(0.2),
        ]),
        Sound::Scream => (0.28, vec![
            Pulse.plays(&[68], 130).attack(25).slide(9),
            Pulse.plays(&[77], 700).after(70).attack(40).slide(-19).vibrato(0.05),
            Triangle.plays(&[59], 680).after(70).attack(40).slide(-12).vibrato(0.03).level(0.4),
        ]),
        Sound::Gold => (0.27, vec![
            Pulse.plays(&[81, 86, 83, 90, 88, 93], 190).every(48),
            Triangle.plays(&[62, 74], 320).every(240).level(0.5),
        ]),
        Sound::Fall => (0.28, vec![
            Triangle.plays(&[84], 800).attack(20).slide(-26).vibrato(0.012),
            Triangle.plays(&[50], 170).after(640).slide(-9),
            Noise.plays(&[64], 150).after(640).level(0.5),
        ]),
        Sound::Eaten => (0.32, vec![
            Noise.plays(&[84, 79], 120).every(160).slide(-14).level(0.5),
            Pulse.plays(&[53, 50], 150).every(160).slide(-7),
            Triangle.plays(&[48], 190).after(360).attack(25).slide(12).level(0.7),
        ]),
        Sound::Flag => (0.13, vec![Pulse.plays(&[76], 40), Triangle.plays(&[83], 90).after(35).level(0.7)]),
    }
}
