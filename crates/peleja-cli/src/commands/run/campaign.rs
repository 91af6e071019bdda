//! `peleja run` with a campaign.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use peleja::{Battle, Campaign, CampaignStep};
use serde_json::json;

use super::Arguments;
use crate::language::{of_json, spoken};
use crate::outputs;
use crate::problem::{Finished, Problem, exit_code};
use crate::telling::PrintOptions;
use crate::telling::campaign::{CampaignWords, strong};
use crate::terminal::{self, IgnoreClosedPipe};

/// `raid.html` is `raid.2.html` for the second battle.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let ending = path.extension().map(|ending| format!(".{}", ending.to_string_lossy()));
    path.with_extension(format!("{number}{}", ending.unwrap_or_default()))
}

fn check_outputs(arguments: &Arguments, battles: usize) -> Result<(), Problem> {
    for number in 1..=battles {
        let page = arguments.telling.html.as_deref().map(|path| numbered(path, number));
        let record = arguments.record.as_deref().map(|path| numbered(path, number));
        if let Some(path) = &page {
            outputs::page(&path.to_string_lossy()).map_err(|why| Problem::with_file(path, why))?;
        }
        if let Some(path) = &record {
            outputs::replay(&path.to_string_lossy()).map_err(|why| Problem::with_file(path, why))?;
        }
    }
    Ok(())
}

/// Each battle writes to standard output by itself, so nothing is held back between them.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = IgnoreClosedPipe(terminal::output());
    write(&mut out).and_then(|()| out.flush())
}

fn print_lines(lines: &[String]) -> io::Result<()> {
    print(|out| lines.iter().try_for_each(|line| writeln!(out, "{line}")))
}

fn print_json(before: &str, value: &impl serde::Serialize) -> io::Result<()> {
    print(|mut out| write!(out, "{before}").and_then(|()| terminal::write_json(&mut out, value)))
}

struct Teller<'a> {
    arguments: &'a Arguments,
    words: CampaignWords,
    /// What goes before the next of the JSON's `stages`.
    separator: &'static str,
}

pub fn run(arguments: &Arguments, mut campaign: Campaign) -> Finished {
    check_outputs(arguments, campaign.content().battles().len())?;
    let words = CampaignWords::new(spoken());
    let mut teller = Teller { arguments, words, separator: "" };
    if !arguments.telling.json {
        let is_sound = teller.play(&mut campaign)?;
        if is_sound {
            print_lines(&teller.words.ending(&campaign)?)?;
        }
        return Ok(exit_code(is_sound));
    }
    print(|out| write!(out, r#"{{"seed":{},"stages":["#, campaign.seed()))?;
    let (outcome, error) = match teller.play(&mut campaign) {
        Ok(true) => (if campaign.is_won() { "won" } else { "lost" }, None),
        Ok(false) => ("failed", None),
        Err(Problem::Failed(cause)) => ("failed", Some(cause.text(of_json()))),
        Err(other) => return Err(other),
    };
    print_json(r#"],"outcome":"#, &outcome)?;
    error.iter().try_for_each(|error| print_json(r#","error":"#, error))?;
    print_json(r#","battles_won":"#, &campaign.battles_won())?;
    print_json(r#","party":"#, &campaign.party())?;
    print(|out| writeln!(out, "}}"))?;
    Ok(exit_code(outcome != "failed"))
}

impl Teller<'_> {
    /// False if a step failed, and that has been told.
    fn play(&mut self, campaign: &mut Campaign) -> Result<bool, Problem> {
        let is_json = self.arguments.telling.json;
        loop {
            match campaign.step()? {
                CampaignStep::Battle(mut battle) => {
                    if self.tell_battle(campaign, &mut battle)? != ExitCode::SUCCESS {
                        return Ok(false);
                    }
                    campaign.finish_battle(&battle)?;
                }
                CampaignStep::Camped(camp) if is_json => {
                    let events: Vec<_> = camp.battle.events().collect();
                    self.stage(&json!({"type": "camp", "id": camp.id, "member": camp.member, "events": events}))?;
                }
                CampaignStep::Chose(decision, chosen) if is_json => self.stage(
                    &json!({"type": "decision", "topic": decision.topic, "options": decision.options, "chosen": chosen}),
                )?,
                CampaignStep::Camped(camp) => print_lines(&self.words.camp(&camp))?,
                CampaignStep::Chose(decision, chosen) => {
                    print_lines(&[String::new(), self.words.chose(&campaign.camp()?, &decision, chosen)])?;
                }
                _ => return Ok(true),
            }
        }
    }

    fn stage(&mut self, stage: &serde_json::Value) -> io::Result<()> {
        print_json(std::mem::replace(&mut self.separator, ","), stage)
    }

    fn tell_battle(&mut self, campaign: &Campaign, battle: &mut Battle) -> Finished {
        let Arguments { telling, record, .. } = self.arguments;
        let place = campaign.battles_won();
        let id = campaign.content().battles().nth(place).map_or("", |battle| battle.id);
        if telling.json {
            let separator = std::mem::replace(&mut self.separator, ",");
            print_json(&format!(r#"{separator}{{"type":"battle","id":"#), &id)?;
            print(|out| write!(out, r#","battle":"#))?;
        } else {
            let gap = (place > 0).then(String::new);
            print_lines(
                &gap.into_iter().chain([strong(self.words.heading(campaign, place))]).collect::<Vec<_>>(),
            )?;
        }
        let html = telling.html.as_deref().map(|path| numbered(path, place + 1));
        let record = record.as_deref().map(|path| numbered(path, place + 1));
        if record.is_some() {
            battle.start_recording()?;
        }
        let telling = PrintOptions { html, is_nested: true, ..telling.clone() };
        let code = super::tell(battle, &telling, Path::new(&format!("{id}.json")), record.as_deref())?;
        if telling.json {
            print(|out| write!(out, "}}"))?;
        }
        Ok(code)
    }
}
