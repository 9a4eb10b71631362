//! Tests of the screens, as one program so that it links once.

mod animation;
mod castle;
mod controls;
mod credit;
mod daily;
mod drafts;
mod driver;
mod files;
mod journey;
mod labels;
mod links;
mod maps;
mod mine;
mod music;
mod online;
mod origins;
mod proofs;
mod proxy;
mod puzzles;
mod random_player;
mod recipes;
mod saves;
mod screens;
mod sprite_names;
mod techniques;
mod tours;
