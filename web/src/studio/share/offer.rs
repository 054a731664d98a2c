//! One link, to copy, to hand to the system's share sheet, or to scan.

use dotcade_core::variant::Words;
use dotcade_share::bitmap::Bitmap;
use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use js_sys::futures::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::{HtmlElement, ShareData};

use super::say;
use crate::{clipboard, js, svg};

/// The light border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn start() {
    let has_sheet = js::api("share").is_truthy();
    for offer in dom::find_all(".offer") {
        offer.set_inner_html(include_str!("offer.html"));
    }
    dom::find_all("[data-sheet]").for_each(|button| _ = button.flag("hidden", !has_sheet));
    dom::on_each("[data-copy]", "click", copy);
    dom::on_each("[data-sheet]", "click", |button| {
        spawn_local(share(field_beside(&button, ".link")))
    });
    dom::on_each("#share [readonly]", "focusin", |field| field_of(field).select());
}

fn field_of(element: HtmlElement) -> web_sys::HtmlInputElement {
    wasm_bindgen::JsCast::unchecked_into(element)
}

/// The selector of the field that matches `selector`, in the same part of the panel as `button`.
fn field_beside(button: &HtmlElement, selector: &str) -> String {
    let part = button.closest("[id]").ok().flatten().map(|part| part.id()).unwrap_or_default();
    format!("#{part} {selector}")
}

pub fn show(offer: &str, site: &str, code: &str) {
    let url = format!("{site}#{code}");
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

fn copy(button: HtmlElement) {
    let field = dom::field(&field_beside(&button, &button.get("data-copy")));
    if clipboard::copy(&field.value(), &button) {
        say("Copied.");
    } else {
        _ = field.focus();
        say("The browser would not copy it. It is selected, for you to copy.");
    }
}

async fn share(selector: String) {
    let data = ShareData::new();
    data.set_title(bridge::game().words(Words::Title));
    data.set_url(&dom::field(&selector).value());
    if let Err(error) = dom::window().navigator().share_with_data(&data).await {
        let name = js::property(&error, "name");
        say(if name == "AbortError" { "" } else { "Sharing did not work. Copy the link instead." });
    }
}
