//! A piezo buzzer: one square wave, on or off.

use dotcade_core::Tone;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, AudioParam, OscillatorType};

use crate::dom;

const VOLUME: f32 = 0.05;
/// No note lasts this long. It ends one that a stalled or crashed page would leave sounding.
const LONGEST_MS: u16 = 1000;

// The `catch` of js-sys takes a closure that its caller must keep.
#[wasm_bindgen]
extern "C" {
    type Refusable;
    #[wasm_bindgen(method)]
    fn catch(this: &Refusable, handler: &js_sys::Function);
}

/// It is silent until [`Buzzer::wake`] is called from a gesture, and wherever there is no audio.
#[derive(Default)]
pub struct Buzzer(Option<Voice>);

struct Voice {
    context: AudioContext,
    frequency: AudioParam,
    volume: AudioParam,
}

impl Voice {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let (wave, gate) = (context.create_oscillator()?, context.create_gain()?);
        wave.set_type(OscillatorType::Square);
        gate.gain().set_value(0.0);
        wave.connect_with_audio_node(&gate)?.connect_with_audio_node(&context.destination())?;
        wave.start()?;
        Ok(Self { context, frequency: wave.frequency(), volume: gate.gain() })
    }
}

impl Buzzer {
    /// Starts the audio, or brings it back after a call or another app took it.
    pub fn wake(&mut self) {
        if self.0.as_ref().is_none_or(|voice| voice.context.state() == AudioContextState::Closed) {
            self.0 = Voice::new().ok();
        }
        if let Some(Ok(resumed)) = self.0.as_ref().map(|voice| voice.context.resume()) {
            // It is refused for as long as the call lasts.
            resumed.unchecked_into::<Refusable>().catch(&dom::callback(Box::new(drop)));
        }
    }

    /// Falls silent, and forgets all that was planned.
    pub fn hush(&self) {
        if let Some(voice) = &self.0 {
            _ = voice.frequency.cancel_scheduled_values(0.0);
            _ = voice.volume.cancel_scheduled_values(0.0);
        }
        self.plan(None, 0);
    }

    /// Sounds one note from now on.
    pub fn play(&self, tone: Option<Tone>) {
        self.hush();
        self.plan(tone, 0);
        self.plan(None, LONGEST_MS);
    }

    /// Sounds `tone` from `after_ms` on.
    pub fn plan(&self, tone: Option<Tone>, after_ms: u16) {
        let Some(voice) = &self.0 else { return };
        let at = voice.context.current_time() + f64::from(after_ms) / 1000.0;
        if let Some(tone) = tone {
            _ = voice.frequency.set_value_at_time(500_000.0 / f32::from(tone.half_period_us), at);
        }
        _ = voice.volume.set_value_at_time(if tone.is_some() { VOLUME } else { 0.0 }, at);
    }
}
