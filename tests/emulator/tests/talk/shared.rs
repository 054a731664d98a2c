//! A cable that a test can still reach while a program has it as its port.

use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
    time::Duration,
};

use dotcade_core::variant::Variant;
use dotcade_emulator::{Board, Cable};
use dotcade_flash::{
    Firmware,
    port::{Port, PortError},
    rig::Rig,
};
use pollster::block_on;

#[derive(Clone)]
pub struct Shared {
    cable: Rc<RefCell<Cable>>,
    /// Whether it is a Bluetooth link, which resets nothing, to a board that is already running.
    pub is_wireless: bool,
    /// All that has been sent to the board, and when.
    pub sent: Rc<RefCell<Vec<(Duration, u8)>>>,
}

impl Shared {
    /// To a board that holds firmware for `rig`, but is wired as `desk` says.
    pub fn miswired(games: &[Variant], rig: &Rig, desk: &Rig) -> Self {
        Self::holding(Firmware::new(games, rig).unwrap().bytes(), desk)
    }

    pub fn holding(flash: &[u8], desk: &Rig) -> Self {
        let cable = Cable::new(flash, desk);
        Self { cable: Rc::new(RefCell::new(cable)), is_wireless: false, sent: Rc::default() }
    }

    pub fn new(games: &[Variant], rig: &Rig) -> Self {
        Self::miswired(games, rig, rig)
    }

    pub fn cable(&self) -> RefMut<'_, Cable> {
        self.cable.borrow_mut()
    }

    pub fn board(&self) -> RefMut<'_, Board> {
        RefMut::map(self.cable(), |cable| &mut cable.board)
    }

    /// Switches it on, lets it greet nobody, and from then on is a Bluetooth link.
    pub fn running(mut self) -> Self {
        block_on(self.open(9600)).unwrap();
        self.drop_bytes_for(3000);
        Self { is_wireless: true, ..self }
    }

    pub fn drop_bytes_for(&mut self, ms: u64) {
        let until = self.now() + Duration::from_millis(ms);
        while self.now() < until {
            block_on(self.receive(Duration::from_millis(1))).unwrap();
        }
    }
}

/// The cable never really waits, so each call is over before the next borrow.
impl Port for Shared {
    async fn open(&mut self, baud: u32) -> Result<(), PortError> {
        if self.is_wireless { Ok(()) } else { block_on(self.cable().open(baud)) }
    }

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        block_on(self.cable().set_reset_lines(is_asserted));
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        self.sent.borrow_mut().extend(bytes.iter().map(|&byte| (self.now(), byte)));
        block_on(self.cable().send(bytes))
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        block_on(self.cable().receive(patience))
    }

    fn now(&self) -> Duration {
        self.cable.borrow().now()
    }
}
