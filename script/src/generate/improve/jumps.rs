//! Takes out jumps that lead to jumps, and whatever nothing leads to.

use dotcade_core::engines::script::machine::Op;

use crate::{
    generate::code::{Byte, Item, Operand, Routine, Slot, Word, opposite},
    plan::jumps,
};

/// A loop of nothing but jumps must not be followed for ever.
const MOST_HOPS: usize = 8;

pub fn tidy(routine: &mut Routine) {
    skip_settled_branches(routine);
    shorten(routine);
    drop_unreached(routine);
    fall_through(routine);
    drop_unreached(routine);
}

/// The first instruction from that place on, with its own place.
fn next_at(routine: &Routine, place: usize) -> Option<(usize, Item)> {
    let items = routine.items.iter().map(|it| it.0).enumerate().skip(place);
    items.into_iter().find(|(_, item)| !matches!(item, Item::Label(_)))
}

/// A number that was only just stored, as a function's `True` is, decides the branch that tests it.
fn skip_settled_branches(routine: &mut Routine) {
    let (places, mut added) = (routine.places(), Vec::new());
    for place in 1..routine.items.len() {
        let Item::Plain(
            Op::Copy,
            Byte::Slot(stored),
            _,
            Operand::Constant([Word::Number(left), _]),
        ) = routine.items[place - 1].0
        else {
            continue;
        };
        let (Item::Jump(label) | Item::Label(label), line) = routine.items[place] else { continue };
        if let Some((at, Item::Branch(op, tested, Operand::Constant([Word::Number(right), _]), to))) =
            next_at(routine, places[label.0])
            && tested == stored
            && op != Op::Count
        {
            let after = routine.label();
            let to = if jumps(op, left.cmp(&right)) { to } else { after };
            added.extend([(place, (Item::Jump(to), line)), (at + 1, (Item::Label(after), line))]);
        }
    }
    added.sort_by_key(|it| it.0);
    added.into_iter().rev().for_each(|(place, item)| routine.items.insert(place, item));
}

fn shorten(routine: &mut Routine) {
    let places = routine.places();
    for place in 0..routine.items.len() {
        let mut item = routine.items[place].0;
        for _ in 0..MOST_HOPS {
            let Some(to) = item.destination() else { break };
            match next_at(routine, places[to.0]) {
                Some((_, Item::Jump(further))) => *to = further,
                Some((_, end @ Item::Plain(Op::Return, ..))) if matches!(item, Item::Jump(_)) => {
                    item = end
                }
                _ => break,
            }
        }
        routine.items[place].0 = item;
    }
}

/// A jump to the next instruction goes, as does the first of two equal returns, and a branch over a jump takes that jump's place.
fn fall_through(routine: &mut Routine) {
    let mut kept = Vec::with_capacity(routine.items.len());
    for (item, line) in std::mem::take(&mut routine.items) {
        if let Item::Label(label) = item {
            let end = kept
                .iter()
                .rposition(|(it, _)| !matches!(it, Item::Label(_)))
                .map_or(0, |it| it + 1);
            match &mut kept[..end] {
                [.., (Item::Jump(to), _)] if *to == label => _ = kept.remove(end - 1),
                [.., (Item::Branch(op, .., to), _)] if *to == label && *op != Op::Count => {
                    kept.remove(end - 1);
                }
                [.., (Item::Branch(op, .., over), _), (Item::Jump(to), _)]
                    if *over == label
                        && let Some(other) = opposite(*op) =>
                {
                    (*op, *over) = (other, *to);
                    kept.remove(end - 1);
                }
                _ => {}
            }
        }
        if let [.., (same, _), (Item::Label(_), _)] = kept[..]
            && same == item
            && matches!(item, Item::Plain(Op::Return, ..))
        {
            kept.remove(kept.len() - 2);
        }
        kept.push((item, line));
    }
    routine.items = kept;
}

/// Also the labels that nothing names.
fn drop_unreached(routine: &mut Routine) {
    let places = routine.places();
    let (mut is_reached, mut is_named) =
        (vec![false; routine.items.len()], vec![false; places.len()]);
    let mut waiting = vec![0];
    while let Some(start) = waiting.pop() {
        for (is_reached, (item, _)) in is_reached.iter_mut().zip(&mut routine.items).skip(start) {
            if std::mem::replace(is_reached, true) {
                break;
            }
            if let Some(to) = item.destination() {
                is_named[to.0] = true;
                waiting.push(places[to.0]);
            }
            if item.never_goes_on() {
                break;
            }
        }
    }
    let mut is_reached = is_reached.into_iter();
    routine.items.retain(|(item, _)| {
        is_reached.next() == Some(true) && !matches!(item, Item::Label(label) if !is_named[label.0])
    });
}

/// Of two values that a branch chooses between, one is stored before it, which saves a jump.
pub fn guess_choices(routine: &mut Routine) {
    let mut mentions = vec![0; routine.labels];
    routine.items.iter_mut().filter_map(|it| it.0.destination()).for_each(|it| mentions[it.0] += 1);
    let mut place = 0;
    while let Some(six) = routine.items.get(place..).and_then(<[_]>::first_chunk) {
        if let [
            branch @ Item::Branch(op, b, c, other),
            then @ Item::Plain(Op::Copy, Byte::Slot(target @ Slot::Local(_)), ..),
            Item::Jump(end),
            Item::Label(second),
            otherwise @ Item::Plain(Op::Copy, Byte::Slot(same), ..),
            Item::Label(last),
        ] = six.map(|it| it.0)
            && (second, last, same, mentions[other.0]) == (other, end, target, 1)
            && op != Op::Count
            && [branch, then].iter().all(|it| !it.reads(0).contains(&Some((target, 1))))
        {
            let lines = six.map(|it| it.1);
            let guessed =
                [(otherwise, lines[4]), (Item::Branch(op, b, c, end), lines[0]), (then, lines[1])];
            routine.items.splice(place..place + 5, guessed);
        }
        place += 1;
    }
}
