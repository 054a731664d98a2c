//! The games, played through the console as a host would.

mod canyon_run;
mod contacts;
mod desk;
mod dodger;
mod drawing;
mod half_cells;
mod lanes_rules;
mod ledger;
mod margins;
mod menus;
mod properties;
mod records;
mod scripts;
mod serial;
mod settings;
mod snake;
mod snake_rules;
mod sound;
mod space_race;
mod starship;
mod third_engine;
