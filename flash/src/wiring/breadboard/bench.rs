//! Makes connections in free holes, and keeps a step for each.

use std::ops::Range;

use super::{
    Body, Hole, Piece, Rail, Spot, Step,
    holes::{FULL_SIZE, HALF_SIZE, Strip},
    spots, words,
};
use crate::{
    rig::Rig,
    wiring::{End, Lead, Part, Passive},
};

/// Somewhere to join, in whichever of its holes is free.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Strip(Strip),
    Rail(Rail),
    Pin(Spot),
}

pub struct Bench<'a> {
    rig: &'a Rig,
    pub steps: Vec<Step>,
    /// What the next steps are for, such as `Display RS`.
    pub subject: String,
    /// The highest number that a part has been given.
    pub taken: u8,
    /// Numbers further on that are not to be given out.
    pub kept_clear: Range<u8>,
    /// The ends that can be reached on the breadboard. Any other is a pin of the board.
    pub ends: Vec<(End, Place)>,
}

impl<'a> Bench<'a> {
    pub fn new(rig: &'a Rig) -> Self {
        Self {
            rig,
            steps: Vec::new(),
            subject: String::new(),
            taken: 0,
            kept_clear: 0..0,
            ends: Vec::new(),
        }
    }

    /// The first of `count` numbers in a row that nothing has, with one to spare before them.
    pub fn reserve(&mut self, count: u8) -> Option<u8> {
        if self.taken < self.kept_clear.end && self.taken + 1 + count >= self.kept_clear.start {
            self.taken = self.kept_clear.end - 1;
        }
        self.taken += 1 + count;
        (self.taken <= FULL_SIZE).then(|| self.taken + 1 - count)
    }

    pub fn place_of(&self, end: End) -> Place {
        let known = self.ends.iter().find(|&&(known, _)| known == end);
        known.map_or(Place::Pin(Spot::Board(end)), |&(_, place)| place)
    }

    pub fn push(&mut self, body: Body, legs: Vec<(String, Hole)>) {
        let (words, warning) = words::legs(self.rig, body, &legs);
        self.steps.push(Step { words, warning, piece: Some(Piece::Legs(body, legs)) });
    }

    pub fn wire(&mut self, places: [Place; 2], carries: End) -> Option<()> {
        let ends = self.free_spots(places)?;
        self.add(words::wire(self.rig, ends), Piece::Wire(ends, carries));
        Some(())
    }

    pub fn passive(&mut self, places: [Place; 2], passive: Passive) -> Option<()> {
        let ends = self.free_spots(places)?;
        self.add(words::passive(self.rig, ends, passive), Piece::Passive(ends, passive));
        Some(())
    }

    /// Takes the lead of `part` that is at `leg` to its end, with its passives.
    pub fn connect(&mut self, part: Part, leg: Place, lead: &Lead) -> Option<()> {
        let (end, ground) = (self.place_of(lead.end), Place::Rail(Rail::Minus));
        let is_by_rails = matches!(leg, Place::Strip(Strip::Upper(_)));
        match (lead.through, lead.pull_down, leg) {
            (None, None, _) => self.wire([end, leg], lead.end),
            (None, Some(pull_down), _) if is_by_rails => {
                self.passive([leg, ground], pull_down)?;
                self.wire([end, leg], lead.end)
            }
            (Some(passive), None, _) if is_by_rails && matches!(end, Place::Rail(_)) => {
                self.passive([leg, end], passive)
            }
            // Across the groove from a display's pin there is nothing yet.
            (Some(passive), None, Place::Strip(Strip::Lower(number)))
                if matches!(part, Part::Screen(_)) =>
            {
                self.bridge(number, passive)?;
                self.wire([end, Place::Strip(Strip::Upper(number))], lead.end)
            }
            (through, pull_down, _) => {
                let number = self.reserve(1)?;
                let [lower, upper] = [Strip::Lower(number), Strip::Upper(number)].map(Place::Strip);
                if let Some(passive) = through {
                    self.bridge(number, passive)?;
                }
                if let Some(passive) = pull_down {
                    self.passive([upper, ground], passive)?;
                }
                self.wire([end, if through.is_some() { lower } else { upper }], lead.end)?;
                self.wire([upper, leg], lead.end)
            }
        }
    }

    /// Across the groove.
    fn bridge(&mut self, number: u8, passive: Passive) -> Option<()> {
        let holes = ['d', 'g'].map(|letter| Place::Pin(Spot::Hole(Hole { number, letter })));
        self.passive(holes, passive)
    }

    fn add(&mut self, words: String, piece: Piece) {
        let words = format!("{}: {words}", self.subject);
        self.steps.push(Step { words, warning: None, piece: Some(piece) });
    }

    fn free_spots(&self, [one, other]: [Place; 2]) -> Option<[Spot; 2]> {
        Some([self.free_spot(one, other)?, self.free_spot(other, one)?])
    }

    /// On a rail, it is the nearest to the `other` end.
    fn free_spot(&self, place: Place, other: Place) -> Option<Spot> {
        let is_free = |spot: &Spot| !spots(&self.steps).any(|used| used == *spot);
        match place {
            Place::Pin(spot) => Some(spot).filter(is_free),
            Place::Strip(strip) => strip.holes().map(Spot::Hole).find(is_free),
            Place::Rail(rail) => {
                let near = match other {
                    Place::Strip(strip) => strip.number(),
                    Place::Pin(Spot::Board(_)) => 24,
                    _ => 1,
                };
                let numbers = (1..=self.taken.max(self.kept_clear.end).max(HALF_SIZE))
                    .filter(|&it| Rail::has_hole(it));
                // Two ends at one number would hide each other in the picture.
                let free = numbers.filter(|&number| {
                    [Rail::Plus, Rail::Minus].iter().all(|&rail| is_free(&Spot::Rail(rail, number)))
                });
                free.min_by_key(|number| number.abs_diff(near)).map(|it| Spot::Rail(rail, it))
            }
        }
    }
}
