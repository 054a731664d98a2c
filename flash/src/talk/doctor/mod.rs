//! A guided check of a board's wiring, against the rig that its firmware was made for.

mod bus;
mod controls;
mod display;
mod readings;
mod shield;

use std::time::Duration;

use dotcade_core::{serial::packet::Topic, variant::Variant};
pub use readings::Readings;

use super::{Talk, TalkError};
use crate::{port::Port, rig::Rig};

/// How long the board is left alone between two readings.
const BREATH: Duration = Duration::from_millis(20);

/// Whoever sits at the board. Nothing here may wait.
pub trait Person {
    /// Puts a question, or gives an instruction. It stands until the next one.
    fn ask(&mut self, question: &str, options: &[&str]);

    /// The place of the option that has been chosen since the question was put, if one has.
    fn answer(&mut self) -> Option<usize>;

    /// Shows what each control's pin reads now.
    fn show(&mut self, rig: &Rig, readings: &Readings);
}

/// What the check found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// Each names a wire or a setting, and what to do about it. There are none if all is well.
    pub findings: Vec<String>,
    /// The rig that suits the wires best, if that is not the board's own.
    pub corrected: Option<Rig>,
    /// Whether a finding is one that neither that rig nor the doctor has put right.
    pub needs_mending: bool,
    /// The board's games, to upload again with it.
    pub games: Vec<Variant>,
}

struct Exam<'a, 'p, P, W> {
    talk: &'a mut Talk<'p, P>,
    person: &'a mut W,
    /// As the firmware has it.
    rig: Rig,
    corrected: Rig,
    findings: Vec<String>,
    needs_mending: bool,
}

/// Checks the display, then each control.
pub async fn examine(
    talk: &mut Talk<'_, impl Port>,
    person: &mut impl Person,
) -> Result<Diagnosis, TalkError> {
    let (rig, games) = talk.cartridge().await?;
    let mut exam = Exam {
        talk,
        person,
        corrected: rig.clone(),
        rig,
        findings: Vec::new(),
        needs_mending: false,
    };
    exam.findings.extend(exam.rig.hazard().map(|hazard| format!("The rig is not safe: {hazard}.")));
    exam.check_display().await?;
    exam.check_controls().await?;
    exam.talk.leave().await?;
    let Exam { rig, corrected, mut findings, needs_mending, .. } = exam;
    let needs_mending = needs_mending || corrected.check().is_err();
    let corrected = Some(corrected).filter(|corrected| *corrected != rig).filter(|corrected| {
        let objection = corrected.check().err();
        findings.extend(
            objection
                .iter()
                .map(|objection| format!("No rig suits the wires as they are: {objection}.")),
        );
        objection.is_none()
    });
    Ok(Diagnosis { findings, corrected, needs_mending, games })
}

impl<P: Port, W: Person> Exam<'_, '_, P, W> {
    async fn read_pins(&mut self) -> Result<Readings, TalkError> {
        while self.talk.hear(BREATH).await?.is_some() {}
        let board = self.rig.board;
        let report = self.talk.report(Topic::Pins, |_| Readings::size(board)).await?;
        let readings = Readings::new(&report, board);
        self.person.show(&self.rig, &readings);
        Ok(readings)
    }

    async fn choice(&mut self, question: &str, options: &[&str]) -> Result<usize, TalkError> {
        self.person.ask(question, options);
        loop {
            if let Some(answer) = self.person.answer() {
                return Ok(answer);
            }
            self.read_pins().await?;
        }
    }

    /// A fault that takes hands to mend.
    fn find(&mut self, finding: impl Into<String>) {
        self.needs_mending = true;
        self.find_cured(finding);
    }

    /// One that the corrected rig, or a setting that has been saved, puts right.
    fn find_cured(&mut self, finding: impl Into<String>) {
        self.findings.push(finding.into());
    }
}
