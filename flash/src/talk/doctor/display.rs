//! Shows the test picture, and works out from what the person sees which wire to check.

use std::time::Duration;

use dotcade_core::serial::packet::{KEEP, TEST_PICTURE};

use super::{Exam, Person, TalkError, bus::is_oleds};
use crate::{
    port::Port,
    rig::{Backpack, MOST_CONTRAST, Screen, Wire},
    wiring::label,
};

const LEAST_CONTRAST: u8 = 30;
const SWEEP_STEP: Duration = Duration::from_millis(250);
/// A contrast this near the rig's looks the same.
const SAME_CONTRAST: u8 = 3;

impl<P: Port, W: Person> Exam<'_, '_, P, W> {
    pub(super) async fn check_display(&mut self) -> Result<(), TalkError> {
        let screen = self.rig.screen;
        let contrast = if screen.display().has_soft_contrast() {
            self.contrast_in_use().await?
        } else {
            self.rig.contrast
        };
        self.show_picture(contrast).await?;
        match screen {
            Screen::Nokia => self.check_nokia(contrast).await,
            Screen::Parallel => self.check_lcd(None).await,
            Screen::I2c | Screen::Oled => match self.find_on_bus().await? {
                None => Ok(()),
                Some(_) if screen == Screen::Oled => self.check_oled().await,
                address => self.check_lcd(address).await,
            },
        }
    }

    /// One that was saved on the board counts, and not the rig's.
    async fn contrast_in_use(&mut self) -> Result<u8, TalkError> {
        Ok(self
            .talk
            .ledger(self.rig.board.chip)
            .await?
            .contrast(self.rig.contrast)
            .min(MOST_CONTRAST))
    }

    /// Has the board keep the test picture's `contrast`, and corrects the rig if it cannot.
    async fn adopt_contrast(&mut self, contrast: u8, in_use: u8) -> Result<(), TalkError> {
        self.talk.request(KEEP).await?;
        let is_kept = self.contrast_in_use().await? == contrast;
        let whose = if in_use == self.rig.contrast { "" } else { "the saved " };
        let outcome = if is_kept { " The board has saved that now." } else { "" };
        self.find_cured(format!(
            "This module needs a contrast of {contrast}, not {whose}{in_use}.{outcome}"
        ));
        if !is_kept {
            // The first release's firmware keeps its saved one for as long as the rig's stays the same.
            self.corrected.contrast = contrast - u8::from(contrast == self.rig.contrast);
        }
        self.show_picture(contrast).await
    }

    async fn show_picture(&mut self, contrast: u8) -> Result<(), TalkError> {
        Ok(self.talk.request(TEST_PICTURE + contrast).await?)
    }

    fn place(&self, wire: Wire) -> String {
        self.rig.pin(wire).map_or("GND".into(), |pin| pin.to_string())
    }

    /// Such as `RST (D3), CE (D4)`.
    fn name(&self, wires: &[Wire]) -> String {
        let names = wires.iter().map(|&wire| format!("{} ({})", label(wire), self.place(wire)));
        names.collect::<Vec<_>>().join(", ")
    }

    async fn check_nokia(&mut self, in_use: u8) -> Result<(), TalkError> {
        let question = "Does the display say \"Test picture\", dark on light and easy to read?";
        if self.choice(question, &["Yes", "No"]).await? == 0 {
            return Ok(());
        }
        let options =
            ["It is easy to read now", "It stays blank", "It shows only stray dots or stripes"];
        self.person.ask(
            "Watch the display for 20 seconds, while its contrast rises and starts again.",
            &options,
        );
        let mut contrast = LEAST_CONTRAST;
        let answer = loop {
            self.show_picture(contrast).await?;
            let until = self.talk.port.now() + SWEEP_STEP;
            while self.talk.hear_until(until).await?.is_some() {}
            if let Some(answer) = self.person.answer() {
                break answer;
            }
            contrast = if contrast < MOST_CONTRAST { contrast + 1 } else { LEAST_CONTRAST };
        };
        match answer {
            0 if contrast.abs_diff(in_use) > SAME_CONTRAST => self.adopt_contrast(contrast, in_use).await?,
            0 => {}
            1 => self.find(format!(
                "The display takes no commands. Check 3.3 V and GND, then {}; go by the labels, as \
                 modules order their pins differently. Then press reset.",
                self.name(&[Wire::Rst, Wire::Ce, Wire::Clk, Wire::Din]),
            )),
            _ => self.find(format!(
                "The display takes commands but not the picture. Check {}, and press the metal frame \
                 gently down on the glass. Then press reset.",
                self.name(&[Wire::Dc]),
            )),
        }
        Ok(())
    }

    async fn check_oled(&mut self) -> Result<(), TalkError> {
        let options = [
            "\"Test picture\", between two dotted lines",
            "The same, but squashed or with rows missing",
            "Nothing, or stray dots",
        ];
        match self.choice("What does the display show?", &options).await? {
            0 => {}
            1 => self.find("That is how an OLED of 128x32 pixels shows it. Dotcade needs one of 128x64."),
            _ => self.find(
                "The OLED answers, but shows no picture. Check its VCC, and keep SDA and SCL under 30 cm. \
                 Otherwise its chip is no SSD1306 or SH1106, and Dotcade cannot drive it.",
            ),
        }
        Ok(())
    }

    /// Each kind after the rig's in turn, and then no more.
    fn suggest_backpack(&mut self) {
        let mut later = Backpack::ALL.iter().skip_while(|&kind| kind != self.rig.backpack);
        // Two kinds differ only in their backlight, which would not cure this.
        if let Some(kind) = later.find(|kind| kind.e != self.rig.backpack.e) {
            self.corrected.backpack = kind;
            self.find_cured(format!(
                "The backpack answers, but is of another kind. Try \"{}\".",
                kind.key
            ));
        } else {
            self.find(
                "The backpack answers, but the display does not understand it. If \"usual\" has failed too, \
                 check its solder joints; or its chip is not a PCF8574, and Dotcade cannot drive it.",
            );
        }
    }

    /// `address` is its backpack's, if it has one.
    async fn check_lcd(&mut self, address: Option<u8>) -> Result<(), TalkError> {
        let options = [
            "\"Test picture\" above 0 to 9 and A to F",
            "One row of blocks",
            "Other characters",
            "Nothing, or two rows of blocks",
        ];
        match (self.choice("What does the display show?", &options).await?, address) {
            (0, _) => {}
            (_, Some(address)) if is_oleds(address) => {
                self.corrected.screen = Screen::Oled;
                self.find_cured(format!(
                    "The display answers at {address:#04x}, as an OLED does, and the rig is for a 16x2. If it is \
                     a 16x2 after all, open the jumpers on its backpack."
                ));
            }
            (1 | 2, Some(_)) => self.suggest_backpack(),
            (1 | 2, _) if self.rig.has_shield() => self.find(format!(
                "The shield has power but does not understand the board. Push it all the way down, and \
                 see that no leg is bent at {}. Then press reset.",
                self.name(Wire::PARALLEL),
            )),
            (1, _) => self.find(format!(
                "The display has power but takes no commands. Check that RW is on {}, then {}. Then press reset.",
                self.place(Wire::Rw),
                self.name(&[Wire::E, Wire::Rs]),
            )),
            (2, _) => self.find(format!(
                "Data lines are swapped or loose. Check {}. Then press reset.",
                self.name(&[Wire::D4, Wire::D5, Wire::D6, Wire::D7]),
            )),
            _ => self.find("The contrast is off. Turn the potentiometer slowly from end to end; if nothing ever shows, check 5 V and GND."),
        }
        Ok(())
    }
}
