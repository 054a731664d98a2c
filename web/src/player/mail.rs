//! The player's side of the talk with the studio.

use crate::bridge;
use dotcade_desk::message::{Hardware, ToPlayer, ToStudio};
use dotcade_share::link::{Content, exact};

use super::{address, state::Player};

/// The serial monitor starts with no more than this of what was printed before the studio loaded.
const MOST_UNHEARD: usize = 4000;

/// What is kept for the studio, which loads late or never.
#[derive(Default)]
pub struct Unheard {
    run: Option<ToStudio>,
    printed: String,
}

impl Player {
    pub fn hear(&mut self, message: &ToPlayer) {
        match message {
            ToPlayer::Hello => {
                let Unheard { run, printed } = self.unheard.take().unwrap_or_default();
                bridge::send(&ToStudio::Opened(address::fragment()));
                run.inspect(bridge::send);
                bridge::send(&ToStudio::Printed(printed));
                bridge::send(&ToStudio::Desk(self.desk));
            }
            ToPlayer::Show(code) => match &exact::read(code) {
                Some(Content::Game(game)) => self.edit(game, None),
                Some(Content::Replay(preview)) => self.edit(&preview.variant, Some(&preview.tape)),
                _ => {}
            },
            ToPlayer::Use(hardware) => self.use_hardware(*hardware),
            ToPlayer::Prefer(preferences) => {
                self.preferences = *preferences;
                self.use_hardware(self.desk.hardware);
            }
            ToPlayer::Open(panel) => self.go_to_panel(*panel),
            ToPlayer::Borrow(is_borrowed) => self.lend(*is_borrowed),
            ToPlayer::Draw(picture) if self.is_borrowed => {
                if picture.display != self.desk.hardware.display {
                    self.use_hardware(Hardware { display: picture.display, ..self.desk.hardware });
                }
                self.glass.set_picture(picture.clone());
            }
            ToPlayer::Draw(_) => {}
            ToPlayer::Type(text) => self.receive(text.as_bytes()),
        }
    }

    /// Tells of the latest run of the game on show, or that it has none.
    pub fn tell_run(&mut self, bytes: Option<Vec<u8>>) {
        self.has_own_run = bytes.is_some();
        let run = bytes.map(ToStudio::Ran);
        match &mut self.unheard {
            Some(unheard) => unheard.run = run,
            None => _ = run.inspect(bridge::send),
        }
    }

    pub fn tell_printed(&mut self, lines: String) {
        match &mut self.unheard {
            _ if lines.is_empty() => {}
            Some(unheard) if unheard.printed.len() > MOST_UNHEARD => unheard.printed = lines,
            Some(unheard) => unheard.printed += &lines,
            None => bridge::send(&ToStudio::Printed(lines)),
        }
    }
}
