//! The words that an editor and a player show.

use dotcade_core::{engines::RULES, input::Controls, screen::Display, variant::Kind};
use dotcade_share::{built_in, file, how_to_play, labels};

#[test]
fn every_rule_and_choice_has_one_label_of_its_own() {
    assert_eq!(labels::rules().count(), RULES.len());
    for rule in RULES {
        let label = labels::rule(rule.key).unwrap_or_else(|| panic!("{} has no label", rule.key));
        let choices = if let Kind::Choice(names) = rule.kind { names.len() } else { 0 };
        assert_eq!(label.choices.len(), choices, "{}", rule.key);
        assert_eq!(labels::rules().filter(|other| other.name == label.name).count(), 1);
    }
}

#[test]
fn no_game_opens_on_more_than_six_rules() {
    for game in built_in::ALL {
        let rules = game.variant.rules();
        let shown = labels::FIRST.iter().filter(|label| (label.rule().applies)(&rules)).count();
        assert!((4..=6).contains(&shown), "{} shows {shown}", game.name);
    }
}

#[test]
fn how_to_play_follows_the_game_the_display_and_the_controls() {
    use Controls::{Axis, OneButton, Stick, StickAndSwitch};
    use Display::{Lcd, Nokia};
    for (game, display, controls, start) in [
        ("'space-race'", Nokia, Stick, "Left and right steer. Dodge what comes."),
        ("'space-race'", Lcd, Stick, "Up and down steer."),
        ("'space-race'", Nokia, Axis, "Up steers left, and down steers right."),
        ("'space-race'", Nokia, OneButton, "The button changes lane."),
        ("'space-race'\nsteering = 'toggle'", Nokia, Stick, "Any control changes lane."),
        ("'starship'", Lcd, StickAndSwitch, "Up and down steer. The button fires."),
        ("'starship'", Lcd, Axis, "Up and down steer. The gun fires by itself."),
        ("'starship'\nsteering = 'toggle'", Lcd, StickAndSwitch, "Any direction changes lane."),
        ("'dodger'\nwin_score = 7", Lcd, Axis, "Up and down steer. Dodge what comes. Score 7 to"),
        ("'snake'", Nokia, Axis, "Up turns left, and down turns right. Eat the fruit"),
        ("'snake'", Nokia, OneButton, "The button turns right."),
    ] {
        let variant = file::read(&format!("base = {game}")).unwrap();
        let line = how_to_play(&variant, display, controls);
        assert!(line.starts_with(start), "{game} on the {display:?} with {controls:?}: {line}");
    }
}
