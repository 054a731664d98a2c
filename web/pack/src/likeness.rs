//! Puts alike runs of bytes side by side, since a repeat that is nearer takes fewer bits to point at.

use std::collections::{BTreeSet, HashMap};

/// About the shortest repeat that is worth pointing at.
const PHRASE: usize = 5;
/// How much a piece still counts for once another has followed it.
const FADE: f64 = 0.7;

/// The places of all `pieces`, each followed by the one that shares most with the latest few.
pub fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let phrases: Vec<BTreeSet<&[u8]>> =
        pieces.iter().map(|piece| piece.windows(PHRASE).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (at, phrases) in phrases.iter().enumerate() {
        phrases.iter().for_each(|&phrase| holders.entry(phrase).or_default().push(at));
    }
    // Or the longest pieces would seem like every other, and common phrases would drown rare ones.
    let weight = |count: usize| (count as f64 + 1.0).sqrt().recip();

    let (mut order, mut scores) = (Vec::new(), vec![0.0_f64; pieces.len()]);
    let mut left: BTreeSet<usize> = (0..pieces.len()).collect();
    while let Some(&next) = left.iter().max_by(|&&a, &&b| scores[a].total_cmp(&scores[b])) {
        left.remove(&next);
        order.push(next);
        scores.iter_mut().for_each(|score| *score *= FADE);
        for sharers in phrases[next].iter().map(|phrase| &holders[phrase]) {
            let share = weight(sharers.len()) * weight(phrases[next].len());
            sharers.iter().for_each(|&at| scores[at] += share * weight(phrases[at].len()));
        }
    }
    order
}
