//! Works through what a collection has been given.

use std::collections::VecDeque;

use dotcade_core::variant::Variant;

use super::{
    Collection, Entry, Exhibit, Failure, Listing, MOST_BYTES, MOST_FAILURES, MOST_GAMES,
    MOST_SCORES,
    scores::Rerun,
    search::{Search, Sighting},
    survey::saved_game,
};
use crate::{
    attract::Snapshot,
    file,
    link::{self, Content, LinkError},
    replay::Replay,
    screens, script,
};

/// How much of a link is shown to tell which it was.
const EXCERPT: usize = 60;

/// Where something was found.
#[derive(Clone, Default)]
struct Origin {
    place: String,
    link: String,
    sender: String,
}

enum Task {
    /// By its name, which a pasted text lacks.
    File(String, String),
    Search(String, Search),
    Entry(Entry),
    Game(Variant, Origin),
    Picture(Box<(Snapshot, Variant, Entry)>),
    Run(Replay, Origin),
    Rerun(Box<Rerun>),
}

impl Task {
    /// Roughly how much work it is, in bytes to read.
    fn size(&self) -> usize {
        match self {
            Self::File(_, text) => text.len(),
            Self::Search(_, search) => search.bytes_left(),
            Self::Entry(entry) => entry.code.len(),
            _ => 0,
        }
    }
}

#[derive(Default)]
pub struct Intake {
    tasks: VecDeque<Task>,
    /// The size of all that it has been given since it was last idle.
    given: usize,
    last_id: u32,
}

impl Collection {
    /// Adds all that is in a file, or in a pasted text if it has no `name`.
    pub fn add_text(&mut self, name: &str, text: String) {
        self.give(Task::File(name.into(), text));
    }

    /// Adds all of another collection, and takes its name if it has none.
    pub fn add_listing(&mut self, listing: Listing) {
        for task in self.tasks_for(listing) {
            self.give(task);
        }
    }

    /// Lists a file that could not be read.
    pub fn add_failure(&mut self, file: &str, reason: &str) {
        self.fail(Origin { place: file.into(), ..Origin::default() }, reason, None);
    }

    /// Whether [`Self::step`] has more to do.
    pub fn is_busy(&self) -> bool {
        !self.intake.tasks.is_empty()
    }

    /// How far the work has come, out of 100.
    pub fn percent_done(&self) -> usize {
        let left: usize = self.intake.tasks.iter().map(Task::size).sum();
        100 - (left as u64 * 100 / self.intake.given.max(left).max(1) as u64) as usize
    }

    /// Drops the work that is left.
    pub fn stop(&mut self) {
        self.intake.tasks.clear();
    }

    /// Does a little of the work: at most one link, one script's compiling, or a moment of play.
    pub fn step(&mut self) {
        let Some(task) = self.intake.tasks.pop_front() else { return };
        for next in self.perform(task).into_iter().rev() {
            self.intake.tasks.push_front(next);
        }
    }

    fn give(&mut self, task: Task) {
        self.intake.given = task.size() + if self.is_busy() { self.intake.given } else { 0 };
        self.intake.tasks.push_back(task);
    }

    fn tasks_for(&mut self, listing: Listing) -> Vec<Task> {
        if self.name.is_empty() {
            self.name = listing.name;
        }
        listing.entries.into_iter().map(Task::Entry).collect()
    }

    /// Gives what must be done next.
    fn perform(&mut self, task: Task) -> Vec<Task> {
        match task {
            Task::File(name, text) => self.open_file(name, text),
            Task::Search(file, mut search) => {
                let mut next = search.step().map_or(Vec::new(), |it| self.sighted(&file, it));
                if search.bytes_left() > 0 {
                    next.push(Task::Search(file, search));
                } else if !search.has_sighted {
                    self.add_failure(&file, "there is no link in it");
                }
                next
            }
            Task::Entry(entry) => {
                let content = link::exact::try_read(&entry.code);
                let Entry { code: link, sender } = entry.clone();
                if content.as_ref().is_err_and(|it| !matches!(it, LinkError::Collection(_))) {
                    self.unopened.extend((!self.unopened.contains(&entry)).then_some(entry));
                }
                self.opened(content, Origin { place: "In the collection".into(), link, sender })
            }
            Task::Game(game, origin) => self.add_game(game, origin),
            Task::Picture(mut work) => {
                let Some(picture) = work.0.step() else { return vec![Task::Picture(work)] };
                let (_, game, entry) = *work;
                self.intake.last_id += 1;
                self.games.push(Exhibit { id: self.intake.last_id, entry, game, picture });
                Vec::new()
            }
            Task::Run(replay, origin) => self.add_run(replay, origin),
            Task::Rerun(mut rerun) => {
                let Some(score) = rerun.step() else { return vec![Task::Rerun(rerun)] };
                self.scores.push(score);
                Vec::new()
            }
        }
    }

    fn open_file(&mut self, name: String, text: String) -> Vec<Task> {
        let origin = Origin { place: name.clone(), ..Origin::default() };
        // Editors like to add `.txt`.
        let lower = name.to_ascii_lowercase();
        let ending = lower.trim_end_matches(".txt").rsplit_once('.').unwrap_or_default().1;
        if text.len() > MOST_BYTES {
            self.fail(origin, &format!("it is over {} MB", MOST_BYTES / 1_000_000), None)
        } else if ending == "py" {
            match script::open(&text) {
                _ if text.trim().is_empty() => self.fail(origin, "it is empty", None),
                Ok(game) => vec![Task::Game(game, origin)],
                Err(mistakes) => {
                    let line = mistakes[0].span.place(&script::clean(&text)).line;
                    let reason = format!("line {line} has a mistake: {}", mistakes[0].message);
                    self.fail(origin, &reason, script::code(&text).ok())
                }
            }
        } else if ending == "toml" {
            match file::read(&text) {
                Ok(game) => vec![Task::Game(game, origin)],
                Err(error) => self.fail(origin, &error.to_string(), None),
            }
        } else if let Some(listing) = Listing::from_text(&text) {
            let error = listing.map_or_else(|error| error, |it| LinkError::Collection(it.into()));
            self.opened(Err(error), origin)
        } else if let Some(code) = saved_game(&text) {
            self.opened(link::read(code), origin)
        } else if text.contains('\0') {
            self.fail(
                origin,
                "it is not text; save it as plain text or CSV, or paste its links",
                None,
            )
        } else {
            vec![Task::Search(name, Search::new(text))]
        }
    }

    fn sighted(&mut self, file: &str, sighting: Sighting) -> Vec<Task> {
        let is_foreign = sighting.is_foreign();
        let Sighting { line, sender, link, content } = sighting;
        let place =
            if file.is_empty() { format!("Line {line}") } else { format!("{file}, line {line}") };
        let origin = Origin { place, link, sender };
        if is_foreign {
            self.fail(origin, "there is no game in this link", None)
        } else {
            self.opened(content, origin)
        }
    }

    fn opened(&mut self, content: Result<Content, LinkError>, origin: Origin) -> Vec<Task> {
        match content {
            Ok(Content::Game(game)) => vec![Task::Game(game, origin)],
            Ok(Content::Cartridge(games)) => {
                games.into_iter().map(|game| Task::Game(game, origin.clone())).collect()
            }
            Ok(Content::Replay(replay)) if self.find(&replay.variant).is_some() => {
                vec![Task::Run(replay, origin)]
            }
            // Whoever played the game need not have made it.
            Ok(Content::Replay(replay)) => vec![
                Task::Game(replay.variant.clone(), Origin { sender: "".into(), ..origin.clone() }),
                Task::Run(replay, origin),
            ],
            Err(LinkError::Collection(listing)) => self.tasks_for(*listing),
            Err(error) => {
                let code = match &error {
                    LinkError::Mistakes(faulty) => script::code(&faulty.text).ok(),
                    _ => None,
                };
                self.fail(origin, &error.to_string(), code)
            }
        }
    }

    fn add_game(&mut self, game: Variant, origin: Origin) -> Vec<Task> {
        if let Some(place) = self.find(&game) {
            let first = &mut self.games[place].entry;
            if first.sender.is_empty() {
                first.sender = origin.sender;
            } else if !["", &first.sender].contains(&&*origin.sender) {
                let twin = format!("{} sent the same game as {}.", origin.sender, first.sender);
                if self.twins.len() < MOST_FAILURES && !self.twins.contains(&twin) {
                    self.twins.push(twin);
                }
            }
            self.repeats += 1;
            Vec::new()
        } else if self.games.len() >= MOST_GAMES {
            self.fail(origin, &format!("a collection holds {MOST_GAMES} games"), None)
        } else {
            let entry = Entry { code: link::code(&game), sender: origin.sender };
            vec![Task::Picture((Snapshot::new(&game, screens::first(&game)), game, entry).into())]
        }
    }

    fn add_run(&mut self, replay: Replay, origin: Origin) -> Vec<Task> {
        // With no room for its game, that has been listed.
        let Some(place) = self.find(&replay.variant) else { return Vec::new() };
        match replay.code() {
            Err(error) => self.fail(origin, &error.to_string(), None),
            Ok(code) if self.scores.iter().any(|score| score.entry.code == code) => {
                self.repeats += 1;
                Vec::new()
            }
            Ok(_) if self.scores.len() >= MOST_SCORES => {
                self.fail(origin, &format!("a collection holds {MOST_SCORES} scores"), None)
            }
            Ok(code) => {
                let entry = Entry { code, sender: origin.sender };
                vec![Task::Rerun(Rerun::new(replay, entry, self.games[place].id).into())]
            }
        }
    }

    /// Nothing follows a failure.
    fn fail(&mut self, origin: Origin, reason: &str, code: Option<String>) -> Vec<Task> {
        let Origin { place, link, sender } = origin;
        let place = if place.is_empty() { "What you pasted".into() } else { place };
        let place = if sender.is_empty() { place } else { format!("{place}, from {sender}") };
        let cut = link.floor_char_boundary(EXCERPT);
        let excerpt = format!("{}{}", &link[..cut], if cut < link.len() { "…" } else { "" });
        self.failed += 1;
        if self.failures.len() < MOST_FAILURES {
            self.failures.push(Failure { place, excerpt, reason: reason.into(), code });
        }
        Vec::new()
    }
}
