//! What people call the parts of a game, in everyday words. Files keep to the keys.

use dotcade_core::{
    engines::RULES,
    screen::Display,
    variant::{Art, Rule, Rules, Tune, Variant, Words},
};

use crate::displays;

/// A rule as a child would be told of it.
#[derive(Debug)]
pub struct Label {
    key: &'static str,
    /// A few words, to stand beside its control.
    pub name: &'static str,
    /// A line to stand below it, or nothing if the name says it all.
    pub help: &'static str,
    /// What each of its choices is called, in their stored order.
    pub choices: &'static [&'static str],
}

impl Label {
    /// The rule that it is for.
    pub fn rule(&self) -> &'static Rule {
        RULES.iter().find(|rule| rule.key == self.key).expect("each label is for a rule")
    }
}

const fn plain(key: &'static str, name: &'static str, help: &'static str) -> Label {
    Label { key, name, help, choices: &[] }
}

const fn choice(key: &'static str, name: &'static str, choices: &'static [&'static str]) -> Label {
    Label { key, name, help: "", choices }
}

/// The few rules that change a game the most. An editor shows them first.
pub static FIRST: &[Label] = &[
    plain("step_ms", "Time for each step", "Less is faster. 1000 ms is a second."),
    plain("lives", "Lives", "How many crashes end the game."),
    plain("win_score", "Points to win", "With 0, the game goes on for ever."),
    plain("gun", "Gun", "Shoot the enemies."),
    choice("pickup", "Things to collect", &["None", "Points", "Extra lives", "Shields"]),
    plain("boss_every", "Points between bosses", "With 0, there is no boss."),
    plain("wrap", "Go through the edges", "Leave by one side, and come back by the other."),
    plain("growth", "Growth for each fruit", "How much longer the snake gets."),
];

/// All the other rules, under headings.
pub static MORE: &[(&str, &[Label])] = &[
    ("Speed", SPEED),
    ("Enemies", ENEMIES),
    ("The player", PLAYER),
    ("Points and prizes", PRIZES),
    ("Looks", LOOKS),
    ("The whole game", GAME),
];

static SPEED: &[Label] = &[
    choice(
        "speed_up",
        "Gets faster",
        &["Never", "With points", "With time", "With points, in levels"],
    ),
    plain("speed_every", "Wait between speed-ups", "In points, or in steps if it goes by time."),
    plain("speed_delay", "Extra wait before the first", "In points or steps, as above."),
    plain("speed_by_ms", "Size of each speed-up", "How much shorter it makes a step."),
    plain("fastest_ms", "Fastest step", "It never gets faster than this."),
    choice("difficulty", "Difficulty", &["Normal", "Hard: faster", "Easy: slower"]),
    plain("choose_difficulty", "Ask for the difficulty", "The player chooses before each game."),
];

static ENEMIES: &[Label] = &[
    plain("lanes", "Lanes", "The rows that you and the enemies move in."),
    choice(
        "spawner",
        "Enemies come",
        &["In waves, at you", "Here and there", "One at a time", "As canyon walls", "As I draw"],
    ),
    plain("enemy_odds", "Space between enemies", "Less is busier."),
    plain("enemy_gap", "Pause after each enemy", ""),
    plain("most_enemies", "Most enemies at once", ""),
    plain("room_ms", "Time to dodge", "Enemies always leave you this long to change lane."),
    plain("boss_hits", "Hits to beat a boss", "With no gun, dodge that many of its attacks."),
];

static PLAYER: &[Label] = &[
    choice(
        "steering",
        "Steering",
        &["One lane for each push", "Hold to keep moving", "Any push, next lane"],
    ),
    plain("bullet_ms", "Bullet's time for each cell", "Less is faster."),
    plain("grace_ms", "Safe time after a crash", ""),
    plain("choose_ship", "Two ships to choose from", ""),
    plain("start_length", "Snake's length at the start", ""),
];

static PRIZES: &[Label] = &[
    choice(
        "scoring",
        "Points for",
        &["Enemies passed", "Time alive", "Distance", "Enemies shot", "Steps survived"],
    ),
    plain("pickup_odds", "Steps between things to collect", "On average. Less brings more."),
    plain("pickup_points", "Points for each thing collected", ""),
    plain("bonus_every", "Fruits before a bonus fruit", "With 0, there is no bonus."),
    plain("bonus_steps", "Time that a bonus fruit stays", ""),
    plain("bonus_points", "Points for a bonus fruit", ""),
];

static LOOKS: &[Label] = &[
    choice("direction", "On the Nokia and OLED, enemies come from", &["The right", "The top"]),
    plain(
        "stride",
        "Enemies' jump in each step",
        "On the Nokia and OLED. From 9 up, they never overlap.",
    ),
    plain("ship_column", "Ship's distance from the left", "When enemies come from the right."),
    plain("panel", "Score at the side", "Keeps four columns of the 16x2 for the score and lives."),
    plain("bob_ms", "Time for each frame of the ship", "With 0, it keeps still."),
    choice("enemy_look", "Enemies use frame 2", &["Never", "Every other step", "In lower lanes"]),
    plain("wipe", "Long game over", "The screen is slowly wiped black."),
];

static GAME: &[Label] = &[
    choice("engine", "Kind of game", &["Dodge in lanes", "Snake"]),
    choice("display", "Opens on", &displays::NAMES),
    plain("name_entry", "Ask for a name after a record", "It has three letters."),
];

/// Every rule's label, in the order that an editor shows them.
pub fn rules() -> impl Iterator<Item = &'static Label> {
    FIRST.iter().chain(MORE.iter().flat_map(|(_, labels)| *labels))
}

/// The label of the rule with this key in files.
pub fn rule(key: &str) -> Option<&'static Label> {
    rules().find(|label| label.key == key)
}

/// A display's short name, which follows "the".
pub fn display(display: Display) -> &'static str {
    displays::NAMES[display as usize]
}

/// A game's title, and its author if it names one.
pub fn credited(game: &Variant) -> String {
    let (title, author) = (game.words(Words::Title), &game.head.author);
    if author.is_empty() { title.into() } else { format!("{title}, by {author}") }
}

/// What a picture shows. Both of its frames have the same name.
pub fn art(art: Art) -> &'static str {
    match art {
        Art::Ship | Art::Ship2 => "Ship",
        Art::OtherShip | Art::OtherShip2 => "Other ship",
        Art::Enemy | Art::Enemy2 => "Enemy",
        Art::Boss => "Boss",
        Art::Pickup => "Pickup",
        Art::Bullet => "Bullet",
    }
}

/// When a tune plays.
pub fn tune(tune: Tune) -> &'static str {
    match tune {
        Tune::Start => "Start",
        Tune::Point => "Point",
        Tune::GameOver => "Game over",
        Tune::Win => "Win",
    }
}

/// A score, with its unit if it has one.
pub fn score(rules: &Rules, score: u32) -> String {
    format!("{score}{}", if rules.scores_time() { " ms" } else { "" })
}
