//! Where the board keeps its records: in the EEPROM, or else until the power goes.

cfg_select! {
    feature = "eeprom" => {
        use dotcade_core::{
            cartridge::{Cartridge, Wiring},
            records::{BoardRecords, Ledger},
        };

        use crate::{Console, chip::eeprom::Eeprom, flash::Flash};

        pub type Records = BoardRecords<Flash, Eeprom>;
        pub const NONE: Records =
            BoardRecords { cartridge: Cartridge(Flash), ledger: Ledger::new(Eeprom) };

        const HAS_CONTRAST: bool = crate::display::KIND.has_soft_contrast();

        pub fn load_contrast(console: &mut Console, wiring: &Wiring) {
            if HAS_CONTRAST {
                let contrast = console.records().ledger.contrast(wiring.contrast);
                console.set_contrast(contrast);
            }
        }

        /// Carries on with whatever is to be saved.
        pub fn work(console: &mut Console, wiring: &Wiring) {
            if HAS_CONTRAST && let Some(contrast) = console.take_chosen_contrast() {
                console.records().save_contrast(wiring.contrast, contrast);
            }
            console.records().ledger.work();
        }
    }
    _ => {
        use dotcade_core::{records::Record, run::Setup};

        /// There is one game, at one difficulty.
        pub struct Records(Record);
        pub const NONE: Records = Records(Record::NONE);

        impl dotcade_core::records::Records for Records {
            fn load(&mut self, _: u8, _: &Setup) -> Record {
                self.0
            }

            fn save(&mut self, _: u8, _: &Setup, record: Record) {
                self.0 = record;
            }
        }
    }
}
