//! Two tabs do things at random, and hear of each other late. The four promises hold after each.

use dotcade_core::{
    Random,
    engines::RULES,
    screen::Display,
    variant::{Kind, Variant, Words},
};
use dotcade_flash::{
    Board, Firmware,
    rig::{Pin, Wire, file},
    upload::{Proof, Report, UploadError},
};
use dotcade_share::{built_in, game_list, link, validate};
use dotcade_studio::{
    Browser, Event, Studio, Tone,
    board::{self, Job, Source, Upload},
    editor::{
        Action, Caption, Field, PadAction, Part, Redraw, STOCK, Section, Tool, pictures::SLOTS,
        rule,
    },
    library,
    message::Panel,
};

use crate::tab::{Tab, game, titles};

const SEEDS: u32 = 60;
const STEPS: u32 = 120;
const GAMES: [&str; 4] = ["starship-plus", "dodger", "slalom", "snake-maze"];

/// What the visitor may count on, kept apart from the state under test.
#[derive(Default)]
struct Ledger {
    /// The latest form of each remix, until someone edits on from it or deletes it.
    remixes: Vec<Variant>,
    /// Those that someone has edited on from, or deleted.
    let_go: Vec<Variant>,
    copies: Vec<Variant>,
    /// Files of own rigs that were left for another card.
    rigs: Vec<String>,
}

struct Visitor {
    tab: Tab,
    opened: Variant,
    /// The latest upload, and whether it failed.
    upload: Option<(Job, Option<bool>)>,
    has_used_rig: bool,
}

struct World {
    random: Random,
    ledger: Ledger,
    /// How often a list followed an edit, a stale list lost a game, an own rig was left, and the
    /// choice changed during an upload.
    seen: [u32; 4],
}

impl World {
    fn below(&mut self, count: usize) -> usize {
        self.random.below(count as u16).into()
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    fn step(&mut self, visitor: &mut Visitor) {
        let used_rig = visitor.has_used_rig.then(|| visitor.tab.studio.job().rig);
        match self.below(20) {
            0..=6 => self.edit(visitor),
            7 => self.mistype(&mut visitor.tab),
            8..=9 => self.go_elsewhere(visitor),
            10..=11 => self.use_library(&mut visitor.tab),
            12..=14 => self.use_cartridge(visitor),
            15..=16 => self.upload(visitor),
            17 => visitor.tab.send(Event::StorageChanged),
            _ => return self.use_rigs(visitor),
        }
        let used_rig = used_rig.filter(|_| visitor.has_used_rig);
        assert!(used_rig.is_none_or(|rig| visitor.tab.studio.job().rig == rig), "the rig changed");
    }

    fn edit(&mut self, visitor: &mut Visitor) {
        let tab = &mut visitor.tab;
        tab.open(Panel::Remix);
        let (old, spot) = (tab.on_screen.clone(), (self.below(16), self.below(16)));
        let is_own = old != visitor.opened && built_in::ALL.iter().all(|it| it.variant != old);
        let was_listed = is_own && self.ledger.remixes.contains(&old) && mine(tab).contains(&old);
        let rule = &RULES[self.below(RULES.len())];
        let value = match rule.kind {
            Kind::Number { min, max, .. } => min + self.random.below((max - min).min(9) + 1),
            Kind::Switch => self.random.below(2),
            Kind::Choice(names) => self.random.below(names.len() as u16),
        };
        match self.below(12) {
            0..=2 => {
                tab.send(Action::Set(rule, value));
                assert_eq!(tab.on_screen.rules().get(rule), value, "{} was held up", rule.key);
            }
            3 if spot.0 < 4 => tab.type_in(Field::Caption(Caption::ALL[spot.0 % 2]), "Zoë\t"),
            3 => tab.rename(["", " ", "A", "Bé"][self.below(4)]),
            4 => tab.send(Action::Stock(self.below(STOCK.len()))),
            5 => {
                tab.send(Action::Section([Section::Pictures, Section::Level][self.below(2)]));
                tab.send(Action::Slot(SLOTS[self.below(SLOTS.len())]));
                tab.send(Action::SecondFrame(self.below(3) == 0));
            }
            6 => tab.send(Action::Pad(PadAction::Redraw(Redraw::Clear))),
            7 => {
                let tool = self.pick(&[Tool::Draw, Tool::Erase, Tool::Line, Tool::Fill]);
                let to = (self.below(30), self.below(16));
                for action in
                    [PadAction::Press(spot, tool), PadAction::Drag(to), PadAction::Release]
                {
                    tab.send(Action::Pad(action));
                }
            }
            8 => tab.send(Action::Restore(Part::Rule(rule))),
            9 => tab.switch_to(Display::ALL[self.below(Display::ALL.len())]),
            10 => tab.send(Action::Undo),
            _ => tab.send(Action::Redo),
        }
        let new = tab.on_screen.clone();
        if new == old {
            return;
        }
        let ledger = &mut self.ledger;
        ledger.remixes.retain(|remix| *remix != old);
        let has_nothing_new = new == visitor.opened || ledger.let_go.contains(&new);
        if !has_nothing_new {
            ledger.remixes.push(new.clone());
        }
        ledger.let_go.push(old.clone());

        let games = tab.load();
        match tab.studio.board.games.source() {
            // An earlier form that was kept beside it may have been the same for a moment.
            Source::Mine if was_listed => assert!(games.contains(&new), "the old form stayed"),
            Source::Mine => {}
            _ => assert!(games.contains(&new), "the edit would not be uploaded"),
        }
        self.seen[0] += u32::from(games.len() > 1 && games.contains(&new));
    }

    fn mistype(&mut self, tab: &mut Tab) {
        tab.send(Event::StorageChanged);
        tab.open(Panel::Remix);
        let look = |tab: &Tab| {
            let (editor, mut library) = (&tab.studio.editor, tab.library());
            library.sort_by_key(link::code);
            let steps = (editor.can_undo(), editor.can_redo());
            (editor.sketch().clone(), tab.on_screen.clone(), steps, library, tab.studio.job())
        };
        let before = look(tab);
        let (field, text) = [
            (Field::Rule("lives"), "20"),
            (Field::Rule("step_ms"), "3000"),
            (Field::CourseLength, "100"),
            (Field::Notes, "C5 E5 H"),
            (Field::Array, "1,2,3,4,5,6,7,8,x"),
        ][self.below(5)];
        tab.type_in(field, text);
        assert!(tab.studio.editor.remark(field).1, "{text} was taken");
        tab.send(library::Action::Open("lives = 77".into()));
        tab.send(board::Action::OpenRig("rig.toml".into(), "clk = 'D0'".into()));
        assert!(look(tab) == before, "the refusal of {text} changed something");
    }

    fn go_elsewhere(&mut self, visitor: &mut Visitor) {
        let tab = &mut visitor.tab;
        match self.below(6) {
            0 => tab.visit(GAMES[self.below(GAMES.len())]),
            1 => tab.visit(&game_list::code(&GAMES.map(game)[self.below(3)..]).unwrap()),
            2 => {
                tab.reload();
                (visitor.upload, visitor.has_used_rig) = (None, false);
            }
            _ => match self.pick(&tab.library()) {
                Some(kept) => tab.visit(&link::code(&kept)),
                None => return,
            },
        }
        visitor.opened = tab.on_screen.clone();
    }

    fn use_library(&mut self, tab: &mut Tab) {
        tab.open(Panel::Mine);
        match (self.below(4), self.pick(&tab.studio.library.entries())) {
            (0, Some(entry)) => {
                let (ledger, deleted) = (&mut self.ledger, game(&entry.code));
                ledger.copies.retain(|copy| *copy != deleted);
                ledger.remixes.retain(|remix| *remix != deleted);
                ledger.let_go.push(deleted);
                let count = tab.library().len() - usize::from(!entry.is_deleted);
                (0..2).for_each(|_| tab.send(library::Action::Delete(entry.clone())));
                assert_eq!(tab.library().len(), count);
            }
            (1, _) => tab.send(library::Action::Undelete),
            _ => {
                tab.send(library::Action::KeepCopy);
                self.ledger.copies.push(tab.on_screen.clone());
            }
        }
    }

    fn use_cartridge(&mut self, visitor: &mut Visitor) {
        let tab = &mut visitor.tab;
        tab.open(Panel::Board);
        if self.below(3) > 0 {
            tab.send(board::Action::Take(Source::Mine));
        }
        let (listed, stored) = (tab.load(), mine(tab));
        let is_mine = tab.studio.board.games.source() == Source::Mine;
        let place = self.below(listed.len().max(1));
        match (self.below(5), listed.get(place)) {
            (0, Some(removed)) if is_mine => {
                tab.send(board::Action::Remove(place, removed.clone()));
                let others = |games: Vec<Variant>| games.into_iter().filter(|it| it != removed);
                assert!(others(mine(tab)).eq(others(stored.clone())), "another game was removed");
                self.seen[1] += u32::from(stored != listed);
            }
            (1, Some(raised)) if is_mine => tab.send(board::Action::Raise(place, raised.clone())),
            (2, Some(tried)) => {
                tab.send(board::Action::Try(tried.clone()));
                tab.visit(&link::name_or_code(tried));
                visitor.opened = tried.clone();
            }
            _ => tab.send(board::Action::Add(tab.on_screen.clone())),
        }
    }

    fn use_rigs(&mut self, visitor: &mut Visitor) {
        let tab = &mut visitor.tab;
        tab.open(Panel::Board);
        let mut rig = tab.studio.job().rig;
        let (old, cards) = (file::write(&rig), tab.cards());
        if self.below(2) == 0 {
            let chosen = tab.studio.board.rigs.chosen();
            let is_own = cards.iter().any(|it| it.is_own() && Some(&it.key) == chosen.as_ref());
            if is_own && own_rigs(tab).contains(&old) {
                self.ledger.rigs.push(old);
                self.seen[2] += 1;
            }
            tab.send(board::Action::Choose(self.pick(&cards).unwrap()));
        } else {
            match self.below(2) {
                0 => rig.board = &Board::ALL[self.below(Board::ALL.len())],
                _ => rig.pins.insert(Wire::Buzzer, Pin::d(7 + self.below(6) as u8)),
            }
            // It may go on from a rig that has stopped working meanwhile.
            let card = tab.studio.board.rigs.chosen();
            self.ledger.rigs.retain(|kept| card.is_some() && *kept != old);
            tab.send(board::Action::Rewire(rig));
        }
        visitor.has_used_rig = true;
    }

    fn upload(&mut self, visitor: &mut Visitor) {
        let tab = &mut visitor.tab;
        if let Some((job, has_failed @ None)) = &mut visitor.upload {
            let report = Report {
                board: job.rig.board,
                screen: job.rig.screen,
                baud: 0,
                written: 1,
                pages: 1,
                proof: Proof::BoardConfirmed,
            };
            let outcome = [Ok(report), Err(UploadError::LostContact.into())][self.below(2)].clone();
            *has_failed = Some(outcome.is_err());
            self.seen[3] += u32::from(*job != tab.studio.job());
            return tab.send(board::Action::Ended(outcome));
        }
        tab.open(Panel::Board);
        let shown = tab.studio.job();
        tab.send(board::Action::Upload);
        let uploaded = tab.firmware.take().map(|firmware| firmware.bytes().to_vec());
        assert!(
            uploaded
                == Firmware::new(&shown.games, &shown.rig)
                    .ok()
                    .filter(|_| tab.studio.board.rigs.is_known())
                    .map(|firmware| firmware.bytes().to_vec())
        );
        if uploaded.is_some() {
            (visitor.upload, visitor.has_used_rig) = (Some((shown, None)), true);
        }
    }

    fn check(&self, Visitor { tab, upload, .. }: &Visitor) {
        let (studio, library) = (&tab.studio, tab.library());
        for kept in self.ledger.remixes.iter().chain(&self.ledger.copies) {
            assert!(library.contains(kept), "{} is lost", kept.words(Words::Title));
        }
        let stored = own_rigs(tab);
        assert!(self.ledger.rigs.iter().all(|rig| stored.contains(rig)), "an own rig is lost");

        assert_eq!(validate(&tab.on_screen), Ok(()));
        assert!(*studio.game() == tab.on_screen && game(&tab.address) == tab.on_screen);
        let mut shared = studio.shared();
        assert_eq!(shared.rules().display(), studio.desk.hardware.display);
        let display = tab.on_screen.rules().display();
        shared.set_rule(rule("display"), display as u16);
        assert!(shared == tab.on_screen);

        let Some((job, has_failed)) = upload else {
            return assert!(matches!(studio.board.upload, Upload::None));
        };
        let news = studio.board.upload.news(&studio.job());
        assert!(titles(&job.games).iter().all(|title| news.text.contains(title)));
        assert!(news.text.contains(job.rig.board.name));
        assert_eq!(news.tone == Tone::Bad, *has_failed == Some(true), "{}", news.text);
        assert_eq!(news.tone == Tone::Good, *has_failed == Some(false) && *job == studio.job());
    }
}

/// My cartridge, as a tab that opened now would find it.
fn mine(tab: &Tab) -> Vec<Variant> {
    tab.profile.get("cartridge").map(|code| game_list::open(&code).unwrap()).unwrap_or_default()
}

fn own_rigs(tab: &Tab) -> Vec<String> {
    let cards = Studio::new(tab.profile.clone()).board.rigs.cards();
    let rigs = cards.into_iter().filter(|card| card.is_own()).map(|card| card.rig);
    rigs.map(|rig| file::write(&rig)).collect()
}

#[test]
fn the_promises_hold_in_two_tabs() {
    let mut seen = [0; 4];
    for seed in 1..=SEEDS {
        let mut world = World { random: Random::new(seed), ledger: Ledger::default(), seen };
        let first = Tab::first(GAMES[world.below(GAMES.len())]);
        let mut visitors = [first.twin(), first].map(|tab| Visitor {
            opened: tab.on_screen.clone(),
            tab,
            upload: None,
            has_used_rig: false,
        });
        for step in 0..STEPS {
            let visitor = &mut visitors[world.below(2)];
            println!("seed {seed}, step {step}");
            world.step(visitor);
            world.check(visitor);
        }
        seen = world.seen;
    }
    assert!(seen.iter().all(|&count| count >= 10), "too few hard cases came up: {seen:?}");
}
