//! `dotcade collect`.

use std::fs;

use dotcade_share::{built_in, demo, link};

use crate::dotcade;

#[test]
fn a_chat_and_files_make_one_link_and_a_table_of_scores() {
    let (folder, snake) = (tempfile::tempdir().unwrap(), &built_in::find("snake").unwrap().variant);
    let setup =
        dotcade_flash::rig::preset("nokia-joystick").unwrap().setup(snake.rules().difficulty());
    let run = demo::replay(snake, setup).code().unwrap();
    fs::write(folder.path().join("chat.txt"), format!("Ada: http://a/#{run}\nBo: http://a/#cut1X"))
        .unwrap();
    fs::write(folder.path().join("mine.py"), "TITLE = 'Mine'").unwrap();
    let arguments =
        ["collect", "chat.txt", "mine.py", "dodger", "--name", "7B", "--scores", "s.csv"];
    let listing = link::collection(&dotcade(folder.path(), &arguments).unwrap()).unwrap();
    assert_eq!((&*listing.name, listing.entries.len()), ("7B", 4));
    assert!(
        fs::read_to_string(folder.path().join("s.csv"))
            .unwrap()
            .contains("\"Snake\",\"1\",\"Ada\"")
    );
    let nothing = dotcade(folder.path(), &["collect", "http://a/#cut1X"]).unwrap_err();
    assert!(nothing.contains("did not open: Line 1: the link is cut short"), "{nothing}");
}
