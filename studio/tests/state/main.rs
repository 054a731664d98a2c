//! The page's state, in tabs that share a browser.

mod board;
mod code;
mod course;
mod editing;
mod gallery;
mod help;
mod levels;
mod library;
mod promises;
mod rigs;
mod scripts;
mod tab;
mod timeline;
