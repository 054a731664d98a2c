//! Download all, and bringing it back. Restoring only ever adds to what this browser has.

use std::collections::HashSet;

use dotcade_share::{
    backup::{self, Stored},
    collection::{Entry, Listing},
    records,
};

use crate::{
    Browser, Effect, Studio, browser::free_key, course, gallery, message::ToPlayer,
    preferences::Preferences,
};

const FILE_NAME: &str = "dotcade-backup.txt";
const CARTRIDGE: &str = "cartridge";
/// How the keys of things worth counting start, and what one of them is called.
const KINDS: [(&[&str], &str); 5] = [
    (&["draft.", "copy."], "game"),
    (&[gallery::KEPT], "collection"),
    (&[course::KEPT], "mission"),
    (&["record.", "slow-record."], "record"),
    (&["own-rig"], "rig"),
];

fn everything(browser: &dyn Browser) -> Stored {
    browser.keys("").into_iter().filter_map(|key| Some((key.clone(), browser.get(&key)?))).collect()
}

/// Such as `3 games and 1 rig`, or nothing.
fn counted<'a>(keys: impl Iterator<Item = &'a String> + Clone) -> String {
    let counts = KINDS.iter().filter_map(|(starts, word)| {
        let count = keys.clone().filter(|key| starts.iter().any(|it| key.starts_with(it))).count();
        (count > 0).then(|| format!("{count} {word}{}", if count == 1 { "" } else { "s" }))
    });
    match &Vec::from_iter(counts)[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        few => few.concat(),
    }
}

/// How the key starts, if it is that of one thing among many of its kind, as a draft's is.
fn series(key: &str) -> Option<String> {
    // The first release had one own rig, with no number.
    let (kind, number) = key.split_once('.').or((key == "own-rig").then_some((key, "0-0")))?;
    let is_numbered = number.contains('-') && number.starts_with(|it: char| it.is_ascii_digit());
    is_numbered.then(|| format!("{kind}."))
}

impl Studio {
    pub(crate) fn download_all(&mut self) {
        let stored = everything(&*self.browser);
        let text = backup::write(&stored);
        self.effects.push(Effect::Save { name: FILE_NAME.into(), text });
        self.notice = match counted(stored.keys()) {
            all if all.is_empty() => format!("Saved {FILE_NAME}, with only your settings so far."),
            all => format!("Saved {FILE_NAME}, with {all}."),
        };
    }

    pub(crate) fn restore(&mut self, backup: Stored) {
        let (browser, here) = (&*self.browser, everything(&*self.browser));
        let known: HashSet<_> = here.iter().map(|(key, value)| (series(key), value)).collect();
        let (mut added, mut is_kept) = (Vec::new(), true);
        for (key, value) in backup {
            let mine = here.get(&key);
            let (key, value) = match mine.filter(|&mine| key == CARTRIDGE && *mine != value) {
                Some(_) => (format!("{}0-0", gallery::KEPT), as_collection(value)),
                None => (key, value),
            };
            let joined = self.course.joined(&key, &value);
            let key = match (series(&key), browser.get(&key)) {
                (Some(start), _) if known.contains(&(Some(start.clone()), &value)) => continue,
                (_, None) => key,
                (Some(start), Some(_)) => free_key(browser, &start),
                (None, Some(mine)) if key.contains("record.") && beats(&value, &mine) => key,
                (None, Some(_)) if joined.is_some() => key,
                (None, Some(_)) => continue,
            };
            is_kept &= browser.set(&key, &joined.unwrap_or(value));
            added.push(key);
        }
        self.library.is_forgetful |= !is_kept;
        self.notice = match counted(added.iter()) {
            all if all.is_empty() => "This browser has all that is in that backup.".into(),
            all => format!("Brought back {all}."),
        };
        self.reload();
        self.preferences = Preferences::load(&*self.browser);
        self.tell(ToPlayer::Prefer(self.preferences));
    }
}

fn beats(one: &str, other: &str) -> bool {
    records::from_stored(one) > records::from_stored(other)
}

/// There is only one My cartridge, so a second is kept this way.
fn as_collection(code: String) -> String {
    let entries = vec![Entry { code, sender: String::new() }];
    Listing { name: "My cartridge, from a backup".into(), entries }.text()
}
