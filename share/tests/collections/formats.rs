use dotcade_share::{
    backup::{self, BackupError, Stored},
    collection::{Collection, Entry, Listing},
    link::{self, LinkError},
    surprise,
};

use crate::{SITE, classic, finished, pasted, python, titles, url};

const AWKWARD: &str = "</script> 100% \"é\" #1 = 🦇";

fn listing() -> Listing {
    let mut collection = pasted(&format!("Zoë: {}\n{}", url(&classic("A")), url(&python("B"))));
    collection.rename(AWKWARD);
    collection.listing()
}

#[test]
fn a_collection_comes_back_from_its_link_and_from_a_page() {
    let listing = listing();
    let link = format!("Ours: <{SITE}%23{}>.", listing.code().unwrap());
    let page = format!("<script>\r\n{}</script>\n{SITE}#snake", listing.text());
    assert_eq!(link::collection(&link).as_ref(), Some(&listing));
    assert!(!listing.text().contains(['<', '"', '&']));
    for text in [link, page] {
        assert_eq!(pasted(&text).listing(), listing);
    }
}

#[test]
fn these_forms_open_for_ever() {
    for text in [
        "dotcade-collection 1 Year%207\n1HvXEBANS Zo%C3%AB\n1HvqOgrJR\n",
        "6JA7kdLvJFXGl1byyxq7bjbFFygjPlSeNF6so",
    ] {
        let collection = pasted(text);
        assert_eq!(
            (&*collection.name, titles(&collection)),
            ("Year 7", vec!["Space Race", "Snake"])
        );
        assert_eq!(collection.games[0].entry.sender, "Zoë");
    }
    let stored = backup::read("dotcade-backup 1\n# Words\nrig=a%20%3D%201%0A\nend\n");
    assert_eq!(stored, Some(Ok(Stored::from([("rig".into(), "a = 1\n".into())]))));
}

#[test]
fn any_that_is_said_to_fit_a_link_opens_from_it() {
    let mut listing = Listing { name: "é".repeat(60), entries: Vec::new() };
    while listing.fits_a_link() {
        let code = link::code(&surprise::variant(listing.entries.len() as u32));
        listing.entries.push(Entry { code, sender: "é".repeat(40) });
    }
    assert_eq!(listing.code(), None);
    listing.entries.pop();
    assert_eq!(link::collection(&link::on_site(SITE, &listing.code().unwrap())), Some(listing));
}

#[test]
fn an_entry_that_this_release_cannot_open_is_listed_and_passed_on() {
    let mut listing = listing();
    listing.entries.push(Entry { code: "Unknown1".into(), sender: "Bo".into() });
    let mut collection = Collection::default();
    collection.add_listing(listing.clone());
    let collection = finished(collection);
    assert_eq!((collection.failed, collection.listing()), (1, listing));
    assert_eq!(Listing::from_text("dotcade-collection 2 A"), Some(Err(LinkError::Newer)));
}

#[test]
fn a_backup_comes_back_whole_or_not_at_all() {
    let stored =
        Stored::from([(AWKWARD.into(), format!(" {AWKWARD}\r\n")), ("end".into(), "".into())]);
    let file = backup::write(&stored);
    assert_eq!(backup::read(&format!("\u{feff}{}", file.replace('\n', "\r\n"))), Some(Ok(stored)));
    assert_eq!(backup::read(&file[..file.len() - 5]), Some(Err(BackupError::Damaged)));
    assert_eq!(backup::read(&file.replacen('1', "2", 1)), Some(Err(BackupError::Newer)));
    assert_eq!(backup::read("title = 'A'"), None);
}
