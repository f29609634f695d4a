//! The whole game without a window. Events come as they do from the system, egui lays out the real panels, and a frame
//! runs only when the game has asked to be woken.

mod backup;
mod between_screens;
mod board;
mod counting;
mod dailies;
mod devices;
mod editing;
mod editing_safely;
mod gamepad;
mod hints;
mod idea;
mod input;
mod keeping_drafts;
mod keeping_levels;
mod keeping_progress;
mod lamps_and_planks;
mod languages;
mod lines;
mod links;
mod menu;
mod night;
mod packs;
mod phone;
mod playing;
mod rebinding;
mod replays;
mod rig;
mod sacks;
mod sharing;
mod storage;
mod storm;
mod story;
mod touch;
mod two_copies;
mod words;
