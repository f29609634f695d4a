//! The whole game without a window: real systems, real panels, and keys and clicks as they arrive from the system.

mod editing;
mod playing;
mod rig;
mod storage;
mod storm;
