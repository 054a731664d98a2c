//! Programs that talk to the running firmware: the mirror, reading a board back, and the doctor.

mod command;
mod doctor;
mod greeting;
mod keypad;
mod mirror;
mod pull;
mod released;
mod shared;
