//! Which actors of a pupil's game are the ship, the stars and so on.
//!
//! A step calls them by the names of its starter's pictures, but a pupil may rename those, or draw others.

use std::collections::BTreeMap;

pub const SHIP: &str = "SHIP";

/// One way to read a game.
#[derive(Clone, Copy, Default)]
pub struct Guess {
    /// If no picture is called `SHIP`, the ship is at this place among the actors that look like no other.
    pub ship: usize,
    /// Whether every actor but the ship has a role, as when there are stars of two sizes.
    pub is_broad: bool,
}

/// Gives out the roles during one run.
pub struct Cast<'a> {
    guess: Guess,
    /// Besides the ship.
    roles: &'a [&'a str],
    /// Those of them that the script has no name for.
    unnamed: Vec<&'a str>,
    /// The role of each picture that had to be guessed.
    guessed: BTreeMap<i16, Option<&'a str>>,
    /// Once the ship is found, it stays the ship.
    ship_picture: Option<i16>,
    /// Whether it has met an actor that no name explains, so that another guess might do better.
    pub has_doubts: bool,
}

impl<'a> Cast<'a> {
    pub fn new(roles: &'a [&'a str], guess: Guess, text: &str) -> Self {
        let words = || text.split(|it: char| !it.is_alphanumeric() && it != '_');
        let unnamed = roles.iter().copied().filter(|role| words().all(|it| it != *role)).collect();
        Self {
            guess,
            roles,
            unnamed,
            guessed: BTreeMap::new(),
            ship_picture: None,
            has_doubts: false,
        }
    }

    /// The role of each actor on the stage, oldest first, from its picture and that picture's name.
    pub fn roles(&mut self, actors: &[(i16, String)]) -> Vec<Option<&'a str>> {
        let roles = self.roles;
        let by_name = |name: &str| roles.iter().copied().find(|&role| role == name);
        let named_ship = actors.iter().position(|it| it.1 == SHIP);
        let wearer = |picture| actors.iter().position(|it| it.0 == picture);
        let is_alone = |picture| actors.iter().filter(|it| it.0 == picture).count() == 1;
        let loners = actors.iter().filter(|it| by_name(&it.1).is_none() && is_alone(it.0));
        let ship = named_ship
            .or_else(|| wearer(self.ship_picture?))
            .or_else(|| wearer(loners.take(self.guess.ship + 1).last()?.0));
        self.ship_picture = ship.map(|place| actors[place].0);
        let role = |(place, (picture, name)): (usize, &(i16, String))| {
            self.has_doubts |= Some(place) != named_ship && by_name(name).is_none();
            if Some(place) == ship {
                Some(SHIP)
            } else {
                by_name(name).or_else(|| self.guess_at(*picture))
            }
        };
        actors.iter().enumerate().map(role).collect()
    }

    fn guess_at(&mut self, picture: i16) -> Option<&'a str> {
        *self.guessed.entry(picture).or_insert_with(|| match self.unnamed[..] {
            [] => self.roles.last().copied().filter(|_| self.guess.is_broad),
            _ => Some(self.unnamed.remove(0)),
        })
    }
}
