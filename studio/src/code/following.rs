//! How the game on show, the draft and the address follow a script's text.

use dotcade_core::variant::Variant;
use dotcade_script::assist::{Outline, quoted};
use dotcade_share::{
    bitmap::{Bitmap, Spot},
    is_script, link,
    script::{self, Faulty},
};

use super::{Action, Code, STARTERS, Sheet};
use crate::{
    Effect, Studio, editor,
    message::{Panel, ToPlayer},
};

const TOO_LONG: &str = "That was not done, since the script would be too long for a link.";

impl Studio {
    /// The text of the script on show, mistakes and all.
    pub fn text(&self) -> Option<&str> {
        self.code.as_ref().map(Code::text)
    }

    /// The code of the script on show while it has mistakes, which its links then hold too.
    pub fn faulty_code(&self) -> Option<&str> {
        self.code.as_ref().filter(|code| !code.mistakes.is_empty()).map(|code| &*code.link)
    }

    /// A sentence, while the game on show is not what its script now says.
    pub fn code_warning(&self) -> Option<String> {
        let code = self.code.as_ref()?;
        let line = code.line_of(code.mistakes.first()?);
        Some(format!("Line {line} has a mistake, so the latest changes do not play yet."))
    }

    /// What is on the pad, and where its tool is.
    pub fn on_pad(&self) -> (Bitmap, Spot) {
        let Some(code) = &self.code else { return (self.editor.bitmap(), self.editor.cursor()) };
        let grid = code.grid();
        (grid.bitmap(), code.pad.cursor_in(grid.size()))
    }

    pub(crate) fn act_on_code(&mut self, action: Action) {
        let now_ms = self.browser.now_ms();
        match action {
            Action::Open(text) => self.visit_text(&text),
            Action::Start(place, display) => self.visit_text(&STARTERS[place].text(display)),
            action => self.edit_code(|code| code.act(action, now_ms)),
        }
    }

    pub(crate) fn remix_code(&mut self, action: editor::Action) {
        let mut notes = None;
        self.edit_code(|code| notes = code.remix(action));
        self.effects.extend(notes.map(Effect::Play));
    }

    fn visit_text(&mut self, text: &str) {
        match script::code(text) {
            Ok(link) if self.code.as_ref().is_some_and(|code| code.link == link) => {
                self.show_code()
            }
            Ok(link) => {
                self.awaited_code = Some(link.clone());
                self.effects.push(Effect::Visit(link));
            }
            Err(mistake) => self.notice = mistake.message,
        }
    }

    fn show_code(&mut self) {
        self.code.iter_mut().for_each(|code| code.sheet = Sheet::Code);
        self.tell(ToPlayer::Open(Panel::Remix));
    }

    /// After the game at `address` has been opened.
    pub(crate) fn follow_opened_code(&mut self, address: &str) {
        if self.awaited_code.as_deref() == Some(address) {
            self.show_code();
        } else {
            self.awaited_code = None;
        }
    }

    /// Starts on the text of the game that has just been opened, if it has one.
    pub(crate) fn open_code(&mut self) {
        let (game, original) = (self.game(), &self.editor.original().text);
        self.code =
            is_script(game).then(|| Code::new(&game.text, link::code(game), Vec::new(), original));
    }

    /// The player could not open it, so it is given the last version that ran, or else a sign.
    pub(crate) fn open_faulty(&mut self, link: String, faulty: Faulty) {
        if self.code.as_ref().is_none_or(|code| code.link != link) {
            let (original, working) = self.library.open(&link);
            let game = working.unwrap_or_else(|| stand_in(&faulty));
            let original = original.unwrap_or_else(|| game.clone());
            let code = Code::new(&faulty.text, link, faulty.mistakes, &original.text);
            self.code = Some(Code { working_link: link::code(&game), ..code });
            self.editor.open(game, original);
        }
        self.follow_opened();
        self.effects.push(Effect::ShowScript(self.game().into()));
        self.show_code();
    }

    fn edit_code(&mut self, edit: impl FnOnce(&mut Code)) {
        let Some(code) = &mut self.code else { return };
        let before = code.text().to_owned();
        edit(code);
        if code.text() == before {
            return;
        }
        let compiled = script::open(code.text());
        let link = match &compiled {
            Ok(game) => Ok(link::code(game)),
            Err(_) => script::faulty_code(code.text()),
        };
        let Ok(link) = link else { return code.refuse(before, TOO_LONG) };
        code.report
            .stop
            .take_if(|_| compiled.as_ref().is_ok_and(|game| game != self.editor.game()));
        let old_link = std::mem::replace(&mut code.link, link.clone());
        (code.refusal, code.mistakes) = ("", compiled.as_ref().err().cloned().unwrap_or_default());

        if compiled.is_ok() {
            code.working_link.clone_from(&link);
        }
        let working = if compiled.is_ok() { "" } else { &code.working_link };
        let (old, is_draft) = (self.editor.game().clone(), self.library.is_working_on_a_draft());
        self.library.save(old_link, link.clone(), self.editor.original(), working);
        let name = compiled.as_ref().ok().and_then(dotcade_share::built_in::name_of);
        self.effects.push(Effect::Address(name.map_or(link, String::from)));
        if let Some(game) = compiled.ok().filter(|game| *game != old) {
            self.board.games.follow_edit(&old, &game, is_draft);
            self.editor.open(game, self.editor.original().clone());
            self.effects.push(Effect::ShowScript(self.game().into()));
        }
    }
}

/// What is on show for a script that has never compiled: its title, and the line to mend.
pub(crate) fn stand_in(faulty: &Faulty) -> Variant {
    let line = faulty.mistakes[0].span.place(&faulty.text).line;
    let heading = faulty.text.lines().find(|line| line.starts_with("TITLE"));
    let title = heading.and_then(|line| Outline::of(&script::clean(line))?.title);
    let title = quoted(&title.map(|it| it.text).unwrap_or_default().replace(char::is_control, " "));
    let text = format!(
        "\"It plays once its mistakes are mended.\"\nTITLE = {title}\n\
         SCREEN = \"nokia\", \"16x2\", \"oled\"\ntext(0, 0, \"Mend line {line}\")"
    );
    script::open(&text).expect("the tests compile it")
}
