//! From text to a tree.
#![allow(missing_docs)]

pub mod tree;
