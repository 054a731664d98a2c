//! All of the state, and how its parts follow one another.

use std::{mem, rc::Rc};

use dotcade_core::{run::Setup, variant::Variant};
use dotcade_share::{
    built_in, demo, is_script,
    link::{self, Content},
    replay::{Replay, TooLong},
};

use crate::{
    Browser, Effect, Event,
    arrival::Arrival,
    board::Board,
    code::Code,
    connect::Connect,
    course::Course,
    editor::{self, Editor, set_display},
    gallery::Gallery,
    help::Help,
    library::Library,
    message::{Desk, Hardware, ToPlayer, ToStudio},
    monitor::Monitor,
    opening::{self, Link, Problem},
    preferences::Preferences,
    shelf::Filter,
    verdict::Judge,
};

/// Any would do. Keeping to one keeps the preview's scene the same from edit to edit.
const PREVIEW_SEED: u32 = 4;

/// One tab's state. Panels get it only to read.
pub struct Studio {
    pub(crate) browser: Rc<dyn Browser>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) judge: Judge,
    /// As the player last told it.
    pub desk: Desk,
    /// The Setup panel.
    pub preferences: Preferences,
    /// What the console has sent down its serial line lately.
    pub printed: Monitor,
    /// The game on show, and the Remix panel.
    pub editor: Editor,
    /// The rest of that panel, while the game is a script.
    pub code: Option<Code>,
    /// The address of a script that is to open with its code on show.
    pub(crate) awaited_code: Option<String>,
    /// The latest run, with the game that it was of.
    run: Option<(Variant, Result<Replay, TooLong>)>,
    /// Why the address does not open, while it does not.
    pub bad_link: Option<Problem>,
    /// The My games panel.
    pub library: Library,
    /// The Board panel.
    pub board: Board,
    /// The Connect panel.
    pub connect: Connect,
    /// The Games panel.
    pub shelf: Filter,
    /// Collections.
    pub gallery: Gallery,
    pub(crate) arrival: Arrival,
    /// Learn Python.
    pub course: Course,
    pub(crate) help: Help,
    /// A passing word in the panel that is open.
    pub notice: String,
}

impl Studio {
    /// It is on the first game until the player answers [`ToPlayer::Hello`].
    pub fn new(browser: Rc<dyn Browser>) -> Self {
        let game = &built_in::ALL[0].variant;
        Self {
            effects: Vec::new(),
            judge: Judge::default(),
            desk: Desk::default(),
            preferences: Preferences::load(&*browser),
            printed: Monitor::default(),
            editor: Editor::new(game.clone(), game.clone()),
            code: None,
            awaited_code: None,
            run: None,
            bad_link: None,
            library: Library::new(browser.clone()),
            board: Board::new(browser.clone()),
            connect: Connect::default(),
            shelf: Filter::load(&*browser),
            gallery: Gallery::default(),
            arrival: Arrival::default(),
            course: Course::new(&*browser),
            help: Help::default(),
            notice: String::new(),
            browser,
        }
    }

    /// Changes the state, and gives what the page must then do, in order.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let is_edit = matches!(event, Event::Code(_) | Event::Remix(_));
        let is_to_example = is_edit && self.left_for_example().is_some();
        match event {
            Event::Player(message) => self.hear(message),
            Event::StorageChanged => self.reload(),
            Event::Judged(verdict) => self.take_verdict(verdict),
            Event::NotJudged => self.judge.has_failed = true,
            Event::Say(notice) => self.notice = notice,
            Event::Prefer(preferences) => self.prefer(preferences),
            Event::Code(action) => self.act_on_code(action),
            Event::Remix(action) if self.code.is_some() => self.remix_code(action),
            Event::Remix(action) => self.edit(action),
            Event::Course(action) => self.act_in_course(action),
            Event::Help(action) => self.act_in_help(action),
            Event::Mine(action) => self.act_in_library(action),
            Event::Board(action) => self.act_on_board(action),
            Event::Connect(action) => self.act_in_connect(action),
            Event::Shelf(action) => self.act_at_shelf(action),
            Event::Gallery(action) => self.act_in_gallery(action),
        }
        self.follow_course(is_edit);
        if is_to_example {
            self.follow_example();
        }
        self.ask_for_verdict();
        mem::take(&mut self.effects)
    }

    /// After storage has changed behind the panels.
    pub(crate) fn reload(&mut self) {
        self.board.reload();
        self.course.reload(&*self.browser);
    }

    /// The game on show.
    pub fn game(&self) -> &Variant {
        self.editor.game()
    }

    /// The game on show, made to open on the display that it is shown on. A script names its own.
    pub fn shared(&self) -> Variant {
        let mut game = self.game().clone();
        if !is_script(&game) {
            set_display(&mut game, self.desk.hardware.display);
        }
        game
    }

    /// The latest finished run of the game on show, or else the one that came in its link.
    pub fn run(&self) -> Option<&Result<Replay, TooLong>> {
        self.run.as_ref().filter(|(game, _)| game == self.game()).map(|(_, run)| run)
    }

    pub(crate) fn tell(&mut self, message: ToPlayer) {
        self.effects.push(Effect::Tell(message));
    }

    fn hear(&mut self, message: ToStudio) {
        match message {
            ToStudio::Desk(desk) => self.follow_desk(desk),
            ToStudio::Opened(address) => {
                if !self.follow_collection(&address) {
                    self.follow_address(&address);
                }
                self.arrive(&address);
            }
            ToStudio::Ran(bytes) => {
                let run = Replay::from_run_bytes(self.game().clone(), &bytes).ok_or(TooLong);
                self.run = Some((self.game().clone(), run));
            }
            ToStudio::Keys(_) => {}
            ToStudio::Printed(lines) => self.printed.add(&lines),
            ToStudio::TookOver => {
                self.arrival.repeat();
                self.tell(ToPlayer::Hello);
                // The browser may not have stored them.
                self.tell(ToPlayer::Prefer(self.preferences));
            }
        }
    }

    fn follow_desk(&mut self, desk: Desk) {
        let old = mem::replace(&mut self.desk, desk);
        if (old.panel, old.hardware) != (desk.panel, desk.hardware) {
            self.notice.clear();
            self.editor.show_on(desk.hardware.display);
            self.board.follow_desk(self.editor.game(), desk);
        }
        if old.panel != desk.panel {
            self.library.tidy();
            self.leave_connect_for(desk.panel);
        }
    }

    /// The player has opened it already, if it opens as it stands.
    fn follow_address(&mut self, address: &str) {
        self.bad_link = None;
        if let Some(content) = link::exact::read(address) {
            self.open(content);
            return self.follow_opened_code(address);
        }
        match opening::read_link(&format!("#{address}")) {
            Ok(Link { code, faulty: Some(faulty), .. }) => self.open_faulty(code, faulty),
            Ok(mended) => self.effects.push(Effect::Redirect(mended.code)),
            Err(problem) => self.bad_link = Some(problem),
        }
    }

    fn open(&mut self, content: Content) {
        self.run = None;
        let game = match content {
            Content::Game(game) => game,
            Content::Replay(replay) => {
                let game = replay.variant.clone();
                self.run = Some((game.clone(), Ok(replay)));
                game
            }
            Content::Cartridge(games) => {
                let first = games[0].clone();
                self.board.games.offer_linked(games);
                first
            }
        };
        // Its own link, as in a list, leaves an edited game its history.
        let is_on_show = game == *self.game() && self.faulty_code().is_none();
        if !is_on_show || !self.library.is_working_on_a_draft() {
            let (original, _) = self.library.open(&link::code(&game));
            self.editor.open(game.clone(), original.unwrap_or(game));
            self.open_code();
        }
        self.follow_opened();
    }

    pub(crate) fn follow_opened(&mut self) {
        let game = self.game().clone();
        self.notice.clear();
        self.board.games.follow_opened(&game);
        self.board.follow_desk(&game, self.desk);
        self.disconnect();
    }

    fn prefer(&mut self, new: Preferences) {
        let old = mem::replace(&mut self.preferences, new);
        new.save(old, &*self.browser);
        self.tell(ToPlayer::Prefer(new));
    }

    fn edit(&mut self, action: editor::Action) {
        let old = self.game().clone();
        let may_move = action.is_about_display();
        // A game that is only passed through, as 1 is on the way to 10, must not take another's place.
        let is_draft = self.library.is_working_on_a_draft() && !self.editor.is_in_gesture();
        self.effects.extend(self.editor.act(action).map(Effect::Play));
        let game = self.game().clone();
        if game == old {
            return;
        }
        self.board.games.follow_edit(&old, &game, is_draft);
        self.library.save(link::code(&old), link::code(&game), self.editor.original(), "");

        let mut hardware = self.desk.hardware;
        if may_move {
            hardware.display = game.rules().display();
            self.tell(ToPlayer::Use(hardware));
        }
        let code = link::name_or_code(&game);
        // A title is best seen on the title screen, and all else in play.
        let is_retitled = game.head != old.head && game.rules() == old.rules();
        let preview = if is_retitled { None } else { self.preview(hardware).code().ok() };
        self.tell(ToPlayer::Show(preview.unwrap_or_else(|| code.clone())));
        self.effects.push(Effect::Address(code));
    }

    fn preview(&self, hardware: Hardware) -> Replay {
        let setup = Setup {
            display: hardware.display,
            controls: hardware.gear.controls(),
            difficulty: self.game().rules().difficulty(),
            other_ship: self.editor.is_on_other_ship(),
            seed: PREVIEW_SEED,
        };
        demo::replay(self.game(), setup)
    }
}
