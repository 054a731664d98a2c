//! Backups of a browser's storage.

use dotcade_share::backup::{self, Stored};

pub fn seeds() -> Vec<Vec<u8>> {
    let pairs = [("draft.1-0", "1 1HvXEBANS 1HvXEBANS"), ("rig", "# Zoë's\nboard = \"uno\"\n")];
    vec![backup::write(&Stored::from(pairs.map(|(key, it)| (key.into(), it.into())))).into()]
}

pub fn check(input: &[u8]) -> bool {
    let Some(Ok(stored)) = backup::read(&String::from_utf8_lossy(input)) else { return false };
    assert_eq!(backup::read(&backup::write(&stored)), Some(Ok(stored)));
    true
}
