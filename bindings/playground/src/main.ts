/** Lays the page out, and plays the content again after each edit. */

import { Desk } from "./desk";
import { baseName, button, element, icon, update } from "./dom";
import type { Report } from "./messages";
import { Odds } from "./odds";
import { entries, Project } from "./project";
import { Runner } from "./runner";
import { Screen } from "./screen";
import { recall, remember } from "./storage";
import { language, LANGUAGES, say, speak } from "./words";

const FIRST_EXAMPLE = "arena.json";
const TYPING_PAUSE_MILLISECONDS = 200;

const runner = new Runner();

function menu(id: "example" | "language", value: string, choices: HTMLElement[], choose: (value: string) => void): HTMLElement {
  const select = Object.assign(element("select", { id, "aria-label": say(id) }, ...choices), { value });
  select.onchange = () => {
    choose(select.value);
    // Choosing draws the page anew, and a user of the keyboard must stay where they were.
    document.getElementById(id)?.focus();
  };
  return select;
}

function exampleChoices(): HTMLElement[] {
  const isRecipe = (entry: string) => entry.startsWith("cookbook/");
  const choice = (entry: string) =>
    element("option", { value: entry }, (isRecipe(entry) ? baseName(entry) : entry).replace(/\.json$/, "").replaceAll("_", " "));
  return [
    element("optgroup", { label: say("examples") }, ...entries.filter((entry) => !isRecipe(entry)).map(choice)),
    element("optgroup", { label: say("cookbook") }, ...entries.filter(isRecipe).map(choice)),
  ];
}

function open(project: Project): void {
  const { entry } = project;
  const odds = new Odds();
  const screen = new Screen(() => play(0));
  const desk = new Desk(project, () => {
    odds.noteEdit();
    play(TYPING_PAUSE_MILLISECONDS);
  });
  const crash = element("p", { class: "crash", role: "alert" });
  const results = element("div", { class: "results" }, crash, odds.root, screen.root);
  const keeping = element("span", { class: "keeping" });
  const revert = button(say("revert"), () => {
    if (!confirm(say("confirmRevert", { name: entry }))) return;
    project.forgetEdits();
    leaveFor(Project.of(entry));
  });

  function leaveFor(next: Project): void {
    desk.destroy();
    open(next);
  }

  function hear(report: Report): void {
    if (report.kind === "checked") {
      desk.show(report.faults);
      for (const panel of [odds, screen]) panel.showWaiting(report.faults.length > 0);
    } else if (report.kind === "recorded") screen.show(report.page, report.seed);
    else if (report.kind === "counted") odds.show(report.tally);
    else if (report.kind === "endless") odds.showEndless();
    else update(crash, report.cause);
  }

  function play(delay: number): void {
    revert.hidden = !project.isEdited;
    keeping.classList.toggle("bad", !project.isKept);
    update(keeping, project.isEdited && say(project.isKept ? "kept" : "notKept"));
    update(crash);
    const sources = { entry, files: Object.fromEntries(project.files) };
    runner.start({ sources, language, seed: screen.seed, counts: !odds.isCounted }, delay, hear);
  }

  const examples = menu("example", entry, exampleChoices(), (chosen) => {
    remember("example", chosen);
    leaveFor(Project.of(chosen));
  });
  const tongues = Object.entries(LANGUAGES).map(([tag, name]) => element("option", { value: tag, lang: tag }, name));
  const languages = menu("language", language, tongues, (tag) => {
    remember("language", tag);
    speak(tag);
    leaveFor(project);
  });
  const brand = element("h1", {}, icon("brand"), "Peleja", element("span", {}, "playground"));
  document.body.replaceChildren(element("header", {}, brand, examples, revert, keeping, languages), element("main", {}, desk.root, results));
  play(0);
}

speak();
const last = recall("example");
open(Project.of(entries.find((entry) => entry === last) ?? FIRST_EXAMPLE));
