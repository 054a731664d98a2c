//! Which games go on the board. A listed game follows its edits, so that no old form is uploaded.

use std::{rc::Rc, slice};

use dotcade_core::variant::Variant;
use dotcade_share::{
    built_in,
    game_list::{self, ListError},
};

use crate::Browser;

/// The code of the visitor's own cartridge. A link never replaces it.
const MINE: &str = "cartridge";
/// Present while that is the choice.
const MINE_IS_CHOSEN: &str = "cartridge-chosen";

/// Where the games come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The game on show.
    OnShow,
    /// My cartridge.
    Mine,
    /// The latest cartridge's link.
    Link,
    /// The board that was last read.
    Board,
}

impl Source {
    /// In the order that they are offered.
    pub const ALL: [Self; 4] = [Self::OnShow, Self::Mine, Self::Link, Self::Board];
}

#[derive(Default)]
struct List {
    games: Vec<Variant>,
    /// The places of those that are the game on show, and so change with it.
    tied: Vec<usize>,
}

impl List {
    fn tie(&mut self, game: &Variant) {
        self.tied = (0..self.games.len()).filter(|&at| self.games[at] == *game).collect();
    }

    fn tied_game(&self) -> Option<&Variant> {
        Some(&self.games[*self.tied.first()?])
    }

    fn replace(&mut self, games: Vec<Variant>) {
        if games != self.games {
            let tied = self.tied_game().cloned();
            self.games = games;
            tied.inspect(|game| self.tie(game));
        }
    }

    fn follow(&mut self, edited: &Variant) {
        self.tied.iter().for_each(|&at| self.games[at] = edited.clone());
    }

    /// Another tab may have moved `game` since it was listed at `place`, or taken it off.
    fn find(&self, place: usize, game: &Variant) -> Option<usize> {
        let mut places = [place].into_iter().chain(0..self.games.len());
        places.find(|&at| self.games.get(at) == Some(game))
    }
}

/// The lists of games, and which is chosen.
pub struct Games {
    browser: Rc<dyn Browser>,
    source: Source,
    mine: List,
    linked: List,
    read: List,
    /// The form that the game on show had on My cartridge, before its edits took its place.
    earlier: Option<Variant>,
    /// The game that was on show when the visitor last saw the choice.
    chosen_beside: Option<Variant>,
    /// Whether the latest game was not added, since no link could then hold My cartridge.
    pub was_too_long: bool,
}

impl Games {
    pub(super) fn new(browser: Rc<dyn Browser>) -> Self {
        let source = browser.get(MINE_IS_CHOSEN).map_or(Source::OnShow, |_| Source::Mine);
        let (mine, linked, read, earlier, chosen_beside, was_too_long) = Default::default();
        let mut games =
            Self { browser, source, mine, linked, read, earlier, chosen_beside, was_too_long };
        games.reload();
        games
    }

    /// The one that is chosen.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Whether `source` can be chosen.
    pub fn offers(&self, source: Source) -> bool {
        source == Source::Mine || self.list(source).is_none_or(|list| !list.games.is_empty())
    }

    /// The form of the game on show that its edits have replaced on My cartridge, while `most` games leave room for both.
    pub fn earlier(&self, most: usize) -> Option<&Variant> {
        let edited = self.mine.tied_game().filter(|_| self.mine.games.len() < most)?;
        self.earlier.as_ref().filter(|&earlier| earlier != edited)
    }

    fn list(&self, source: Source) -> Option<&List> {
        match source {
            Source::OnShow => None,
            Source::Mine => Some(&self.mine),
            Source::Link => Some(&self.linked),
            Source::Board => Some(&self.read),
        }
    }

    pub(super) fn chosen(&self, on_show: &Variant) -> Vec<Variant> {
        self.list(self.source).map_or_else(|| vec![on_show.clone()], |list| list.games.clone())
    }

    pub(super) fn reload(&mut self) {
        let stored = self.browser.get(MINE).and_then(|code| game_list::open(&code).ok());
        self.mine.replace(stored.unwrap_or_default());
    }

    pub(super) fn take(&mut self, source: Source, on_show: &Variant) {
        (self.source, self.chosen_beside) = (source, Some(on_show.clone()));
        match source {
            Source::Mine => _ = self.browser.set(MINE_IS_CHOSEN, ""),
            _ => self.browser.remove(MINE_IS_CHOSEN),
        }
    }

    pub(crate) fn offer_linked(&mut self, games: Vec<Variant>) {
        (self.source, self.linked) = (Source::Link, List { games, tied: Vec::new() });
    }

    pub(crate) fn offer_read(&mut self, games: Vec<Variant>, on_show: &Variant) {
        (self.source, self.chosen_beside) = (Source::Board, Some(on_show.clone()));
        self.read.games = games;
        self.read.tie(on_show);
    }

    /// Whoever comes back with a game that is not in the link or on the board means to upload that.
    pub(super) fn look_at(&mut self, on_show: &Variant) {
        let has_moved_on = self.chosen_beside.replace(on_show.clone()).as_ref() != Some(on_show);
        let is_passing = matches!(self.source, Source::Link | Source::Board);
        if has_moved_on && is_passing && !self.chosen(on_show).contains(on_show) {
            self.source = Source::OnShow;
        }
    }

    pub(crate) fn follow_opened(&mut self, game: &Variant) {
        self.linked.tie(game);
        self.read.tie(game);
        if self.mine.tied_game() != Some(game) {
            (self.mine.tied, self.earlier) = (Vec::new(), None);
        }
    }

    /// A game from the shelf or from a friend is only the start of a remix, so My cartridge keeps it.
    /// A draft is one game through all its edits.
    pub(crate) fn follow_edit(&mut self, old: &Variant, new: &Variant, is_draft: bool) {
        self.linked.follow(new);
        self.read.follow(new);
        self.reload();
        let is_own = is_draft && built_in::name_of(old).is_none();
        if self.mine.tied.is_empty() && is_own {
            self.mine.tie(old);
        }
        if self.mine.tied_game() == Some(old) {
            self.earlier.get_or_insert_with(|| old.clone());
            self.mine.follow(new);
            self.store();
        }
    }

    /// Whoever opens a game from My cartridge means to change it there.
    pub(super) fn try_out(&mut self, game: &Variant) {
        if self.source == Source::Mine && self.mine.tied_game() != Some(game) {
            self.mine.tie(game);
            self.earlier = None;
        }
    }

    pub(super) fn add(&mut self, game: Variant, on_show: &Variant, most: usize) {
        self.reload();
        // It is stored as its link.
        let code = game_list::code(&[&self.mine.games[..], slice::from_ref(&game)].concat());
        if code == Err(ListError::TooLong) {
            self.was_too_long = true;
        } else if game == *on_show && self.earlier(most).is_some() {
            self.keep_both(most);
        } else if self.mine.games.len() < most {
            self.mine.games.push(game.clone());
            if game == *on_show {
                self.mine.tie(&game);
            }
            self.store();
        }
    }

    pub(super) fn keep_both(&mut self, most: usize) {
        self.reload();
        if let Some(earlier) = self.earlier(most).cloned() {
            let place = self.mine.tied[0];
            self.edit(|games| games.insert(place, earlier));
            self.earlier = None;
        }
    }

    pub(super) fn remove(&mut self, place: usize, game: &Variant) {
        self.reload();
        if let Some(at) = self.mine.find(place, game) {
            self.edit(|games| _ = games.remove(at));
        }
    }

    pub(super) fn raise(&mut self, place: usize, game: &Variant) {
        self.reload();
        if let Some(at @ 1..) = self.mine.find(place, game) {
            self.edit(|games| games.swap(at - 1, at));
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Vec<Variant>)) {
        let mut games = self.mine.games.clone();
        change(&mut games);
        self.mine.replace(games);
        self.store();
    }

    fn store(&self) {
        match game_list::code(&self.mine.games) {
            Ok(code) => _ = self.browser.set(MINE, &code),
            Err(_) => self.browser.remove(MINE),
        }
    }
}
