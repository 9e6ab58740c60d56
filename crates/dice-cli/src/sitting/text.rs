//! A sitting's events as text.

use anyhow::Result;

use super::advice;
use super::driver::{End, Event, Question, Sitting};
use crate::game::{Again, Choice, Game, Move};
use crate::ui::look::Tone;
use crate::ui::screen::Screen;

pub fn tell<G: Game>(screen: &mut Screen, sitting: &Sitting<G>, event: &Event<G>) -> Result<()> {
    let game = sitting.game;
    match *event {
        Event::Start => {
            screen.gap()?;
            screen.say(Tone::Strong, &game.welcome())?;
        }
        Event::Prompt(Question::Move) => game.prompt(screen)?,
        Event::Prompt(Question::Again) => screen.ask("Would you like to play again?(y/n)")?,
        Event::Echo(answer) => screen.answer(answer)?,
        Event::Refused(message) => screen.say(Tone::Bad, message)?,
        Event::Help => screen.prose(Tone::Aside, &advice::help(game))?,
        Event::Hint(advice) => advice::moves::<G>(screen, advice, 1)?,
        Event::Costly { played, best, cost } => {
            let (better, again) = (advice::better::<G>(best, played, cost), played.short());
            screen.say(
                Tone::Aside,
                &format!("Tutor: {better}.\nEnter {again} again to confirm, or change your move."),
            )?;
        }
        Event::Game(event) => game.narrate(event, screen)?,
        Event::Over if screen.look.rich && sitting.reviewable() => {
            let review = sitting.review()?;
            let whose = game.player().map(|name| format!("For {name}: ")).unwrap_or_default();
            let split = advice::split(G::UNIT, review.luck, review.skill, review.gifts);
            screen.say(Tone::Aside, &(whose + &split))?;
        }
        Event::Moved(Move::Again(Again::No), _) | Event::Goodbye(End::Quit) => {
            screen.say(Tone::Plain, "Have a great day!")?
        }
        Event::Moved(..) | Event::Over | Event::Goodbye(_) => {}
    }
    Ok(())
}
