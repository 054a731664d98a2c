//! One link, to copy, to hand to the system's share sheet, or to scan.

use dotcade_core::variant::Words;
use dotcade_share::{bitmap::Bitmap, link};
use dotcade_web::dom::{self, Markup};
use js_sys::futures::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::{Event, ShareData};

use super::{say, site};
use crate::{
    app, clipboard, js, svg,
    widgets::{on_click, show_if},
};

/// The light border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Fills the element that matches `offer`.
pub fn start(offer: &'static str) {
    dom::find(offer).set_inner_html(include_str!("offer.html"));
    for field in [".link", ".code"] {
        copy_on_click(&format!("{offer} {field} + button"), format!("{offer} {field}"));
    }
    let sheet = format!("{offer} .sheet");
    show_if(&sheet, js::api("share").is_truthy());
    on_click(&sheet, move || spawn_local(share(dom::field(&format!("{offer} .link")).value())));
}

pub fn show(offer: &str, code: &str) {
    let url = link::on_site(&site(), code);
    dom::field(&format!("{offer} .link")).set_value(&url);
    dom::field(&format!("{offer} .code")).set_value(code);
    show_qr(&format!("{offer} .qr"), &url);
}

pub fn show_qr(holder: &str, url: &str) {
    let holder = dom::find(holder);
    match QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) {
        Ok(qr) => {
            let side = (qr.size() + 2 * QUIET_ZONE) as usize;
            let is_dark = |x, y| qr.get_module(x as i32 - QUIET_ZONE, y as i32 - QUIET_ZONE);
            svg::show(&holder, &Bitmap::from_fn(side, side, &is_dark));
            holder.set("aria-label", "QR code of the link");
            holder.style().set_css_text(&format!("--modules:{side}"));
        }
        Err(_) => {
            const TOO_LONG: &str = "This link is too long for a QR code.";
            holder.flag("data-bitmap", false).set("aria-label", TOO_LONG).text(TOO_LONG);
        }
    }
}

/// Has `button` copy the field that matches `field`.
pub fn copy_on_click(button: &str, field: String) {
    let (button, field) = (dom::find(button), dom::field(&field));
    let (source, pressed) = (field.clone(), button.clone());
    dom::on(&button, "click", move |_: Event| {
        if clipboard::copy(&source.value(), &pressed) {
            say("Copied.");
        } else {
            _ = source.focus();
            say("The browser would not copy it. It is selected, for you to copy.");
        }
    });
    dom::on(&field.clone(), "focusin", move |_: Event| field.select());
}

async fn share(url: String) {
    let data = ShareData::new();
    app::read(|studio| data.set_title(studio.game().words(Words::Title)));
    data.set_url(&url);
    if let Err(error) = dom::window().navigator().share_with_data(&data).await {
        let name = js::property(&error, "name");
        say(if name == "AbortError" { "" } else { "Sharing did not work. Copy the link instead." });
    }
}
