//! The whole game without a window. Events come as they do from the system, egui lays out the real panels, and a frame
//! runs only when the game has asked to be woken.

mod board;
mod devices;
mod editing;
mod input;
mod lamps_and_planks;
mod menu;
mod playing;
mod rig;
mod storage;
mod storm;
