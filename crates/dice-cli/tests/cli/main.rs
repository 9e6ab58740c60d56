//! The real `dice` binary, through pipes and on a pseudo-terminal.

mod answers;
mod arguments;
#[cfg(unix)]
mod board;
#[cfg(unix)]
mod bot_processes;
mod coach;
mod damage;
mod endgame;
mod expressions;
mod family;
mod folder;
mod harness;
mod json;
mod manual;
mod odds;
mod pad;
mod play;
mod plots;
#[cfg(unix)]
mod pty;
mod records;
mod review;
#[path = "../said/mod.rs"]
mod said;
mod scorecard;
#[cfg(unix)]
mod screens;
mod simulate;
mod standings;
mod table;
#[cfg(unix)]
mod terminal;
mod tournament;
mod train;
