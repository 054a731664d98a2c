//! A link that was saved in a file.

use crate::{anywhere, replay::won_dodger, with_file};

#[test]
fn it_opens_as_the_link_does() {
    let code = won_dodger().code().unwrap();
    let link = format!("https://example.org/?from=mail#{code}");
    for text in [
        code.clone(),
        format!("\u{feff}Beat this:\r\n{link}\r\n"),
        format!("[InternetShortcut]\r\nURL={link}\r\n"),
    ] {
        for command in ["check", "show", "replay"] {
            assert_eq!(
                with_file(&text, &[command, "mine.toml"]),
                Ok(anywhere(&[command, &link]).unwrap())
            );
        }
    }
    let cartridge = anywhere(&["link", "snake", "dodger"]).unwrap();
    assert_eq!(with_file(&cartridge, &["link", "mine.toml"]), Ok(cartridge));
}

#[test]
fn a_mistake_is_blamed_on_the_link_or_the_line_that_has_it() {
    let link = anywhere(&["link", "snake", "dodger"]).unwrap();
    let error = |text: &str| with_file(text, &["check", "mine.toml"]).unwrap_err();
    assert!(error(&link[..link.len() - 3]).contains("cut short"));
    assert!(error(&format!("# From {link}lives = 0")).contains("line 2: lives must be"));
}
