//! All that the console knows of a kind of game.

use super::{Action, Setup, Tally};
use crate::{
    Game, Games,
    draw::{Bank, Line},
    input::{Controls, Key},
    screen::CellFrame,
    variant::{Difficulty, Note, TUNE_NOTES, Tune, Words},
};

/// The state of a run, and the rules that move it on.
pub trait Engine {
    /// What its games show and play outside a run.
    type Cover: Cover;

    /// Before any run. It is all zeros, so that a board can keep it in a static.
    const IDLE: Self;

    /// What the console asks before a run of `game`, and does after it.
    fn options(game: &Game<impl Games>) -> Options;

    /// Makes this, which is [`Self::IDLE`], the first instant of a run.
    fn start(&mut self, game: &Game<impl Games>, setup: &Setup);

    /// Milliseconds until something happens by itself, or `u16::MAX` if nothing will.
    fn next_work(&self) -> u16;

    /// Lets time pass, up to [`Self::next_work`]. The tally's events have been taken.
    fn elapse(&mut self, game: &Game<impl Games>, ms: u16);

    /// What pressing one of the rig's keys means now. A key that it has no use for pauses.
    fn action(&self, game: &Game<impl Games>, key: Key, controls: Controls) -> Option<Action>;

    /// What keeping a key down means.
    fn holding(&self, game: &Game<impl Games>) -> Holding;

    /// Takes effect at once. The tally's events have been taken.
    fn act(&mut self, game: &Game<impl Games>, action: Action);

    /// How long it now is from one step of the game to the next.
    fn step_ms(&self) -> u16;

    /// How the run stands.
    fn tally(&self) -> &Tally;

    /// The same, for taking its events.
    fn tally_mut(&mut self) -> &mut Tally;

    /// Draws what falls in one bank of a pixel display, and gives the player's centre.
    fn draw_bank(&self, game: &Game<impl Games>, bank: &mut Bank, shows_player: bool) -> (u8, u8);

    /// The player's top row of pixels, for a board that sends each bank as it draws it.
    fn player_top(&self, _game: &Game<impl Games>) -> u8 {
        0
    }

    /// Draws on a display of character cells. The console adds the score.
    fn draw_cells(
        &self,
        game: &Game<impl Games>,
        frame: &mut CellFrame,
        shows_player: bool,
    ) -> Drawn;

    /// Whether it has work left from the last call, and can take no time or action before that is
    /// done. On a host it never has.
    fn is_busy(&self) -> bool {
        false
    }

    /// Does a little of that work. Its events add up until it is done.
    fn work(&mut self, _game: &Game<impl Games>) {}

    /// The next note of a tune of its own, for a buzzer that has fallen silent. Zero is none.
    fn next_note(&mut self, _game: &Game<impl Games>) -> Note {
        Note(0)
    }

    /// The next byte of its own lines for the serial line, each of which ends in a newline.
    fn next_printed(&mut self) -> Option<u8> {
        None
    }

    /// The score to show and report.
    #[inline(always)]
    fn result(&self) -> u32 {
        self.tally().score
    }

    /// What [`Self::result`] was for a run that left this in its tally.
    #[inline(always)]
    fn shown_score(_game: &Game<impl Games>, stored: u32) -> u32 {
        stored
    }

    /// Whether the run was ended by a fault in its game.
    fn has_failed(&self) -> bool {
        false
    }

    /// Says where that fault is, and what.
    fn write_failure(&self, _place: &mut Line, _cause: &mut Line) {}

    /// Whether its banks are those of the whole display, and not of the stage.
    fn fills_display(&self) -> bool {
        false
    }
}

/// What an engine tells the console of the cells that it has drawn.
#[derive(Clone, Copy, Debug)]
pub struct Drawn {
    /// The player's cell.
    pub player: u8,
    /// How many cells at the start of the top row hold nothing that matters any more.
    pub spare: u8,
    /// How many cells at its end are taken for good.
    pub taken: u8,
}

/// What keeping a key down means to an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// No more than a tap.
    Nothing,
    /// A direction is pressed again and again.
    Repeats,
    /// It lasts until the engine hears of the release.
    UntilReleased,
}

/// What a game shows and plays outside its runs. Only its engine knows where in its body that lies.
pub trait Cover {
    /// Adds some of its words to `line`. The console reads the title itself.
    fn write(game: &Game<impl Games>, words: Words, line: &mut Line);

    /// Fills in a tune.
    fn read_tune(game: &Game<impl Games>, tune: Tune, notes: &mut [u8; TUNE_NOTES]);

    /// How long each [`Cast::beat`] of its title lasts, or 0 to keep that still.
    fn beat_ms(_game: &Game<impl Games>) -> u16 {
        0
    }

    /// Draws the cast across a card, in the 15 rows from `y` down.
    fn draw_cast(game: &Game<impl Games>, cast: Cast, bank: &mut Bank, y: u8);

    /// Draws the player in `cell`, and any foe in the last one.
    fn put_cast(game: &Game<impl Games>, cast: Cast, frame: &mut CellFrame, cell: u8);
}

/// What the console asks before a run, and does after it.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether the player chooses between two sides.
    pub asks_side: bool,
    /// How long each of a side's two pictures shows meanwhile, or 0 to keep it still.
    pub side_frame_ms: u16,
    /// Whether the player chooses the difficulty.
    pub asks_difficulty: bool,
    /// The difficulty until then.
    pub difficulty: Difficulty,
    /// Whether a lost run ends in an explosion.
    pub explodes: bool,
    /// Whether a lost run ends in the long show.
    pub wipes: bool,
    /// Whether a record is signed.
    pub asks_name: bool,
}

/// Who is pictured on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    /// Whether the player is on the second side.
    pub other_side: bool,
    /// Whether it is the player's second picture.
    pub second_frame: bool,
    /// Whether foes stand beside the player.
    pub has_foes: bool,
    /// How far the title has moved on.
    pub beat: u8,
}
