/** The selected unit's sheet, as it is in the present frame. */

import { classes, element, icon, update, type Child } from "../dom";
import { cellName } from "../map/paper";
import { avatar, fraction, healthBar, resourceBar, statusChip, tooltip, unitOptions, type Scene } from "../parts";
import { Life } from "../recording/format";
import { NONE } from "../recording/packing";
import type { Unit } from "../recording/unit";
import { number, say, type Message } from "../words";

export function inspector(scene: Scene): HTMLElement {
  const { player } = scene;
  const picker = element("select", { "aria-label": say("unit") }, ...unitOptions(scene));
  picker.addEventListener("change", () => player.select(Number(picker.value)));
  const [portrait, doing, sheet] = [element("div"), element("span", { class: "doing" }), element("div", { class: "sheet" })];
  let drawn = "";
  player.watch(() => {
    const unit = player.selected;
    if (!unit || drawn === (drawn = `${player.frame} ${unit.number}`)) return;
    if (picker.value !== String(unit.number)) picker.value = String(unit.number);
    sheet.setAttribute("style", `--team:${scene.looks.team(unit.team(player.frame))}`);
    update(portrait, avatar(scene, unit));
    update(doing, [scene.battle.header.teams[unit.team(player.frame)], unit.commands && say("commander"), cell(scene, unit), state(scene, unit)].filter(Boolean).join(" · "));
    update(sheet, ...(unit.life(player.frame) === Life.Absent ? [] : sections(scene, unit)));
  });
  const close = element("button", { class: "control lower", "aria-label": say("close") }, icon("close"));
  const identity = element("div", { class: "identity" }, portrait, element("div", {}, picker, doing), close);
  const root = element("section", { class: "inspector panel" }, identity, sheet);
  raiseOnTap(scene, root, close);
  return root;
}

/** A narrow page has the sheet far below the stage, so a tap brings it over the stage until it is closed. */
function raiseOnTap({ player }: Scene, root: HTMLElement, close: HTMLElement): void {
  let opener: Element | null = null;
  player.watch(() => {
    if (root.classList.contains("raised") === player.isInspecting) return;
    if (root.classList.toggle("raised")) {
      opener = document.activeElement;
      close.focus({ preventScroll: true });
    } else if (opener instanceof HTMLElement && root.contains(document.activeElement)) {
      opener.focus({ preventScroll: true });
    }
  });
  close.addEventListener("click", () => player.stopInspecting());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector(":popover-open") && player.stopInspecting());
}

function cell({ battle, player }: Scene, unit: Unit): string | false {
  const { paper } = battle;
  const isThere = unit.life(player.frame) !== Life.Absent && !unit.commands;
  return paper !== undefined && isThere && cellName(paper.cellAt(paper.place(unit.place(player.frame))));
}

function state({ battle, player }: Scene, unit: Unit): string | undefined {
  const life = unit.life(player.frame);
  if (life !== Life.Alive) return say(life === Life.Dead ? "dead" : "absent");
  if (unit.isDowned(player.frame)) return say("downed");
  const activity = unit.activity(player.frame, battle.time(player.frame));
  if (activity) return say(activity.channelling ? "channelling" : "windingUp", { ability: battle.term(activity.ability).name });
  const intent = unit.intent(player.frame);
  if (!intent) return undefined;
  const ability = battle.term(intent.term).name;
  const target = intent.target === unit.number ? undefined : battle.units[intent.target];
  return target ? say("intendsOn", { ability, target: target.label }) : say("intends", { ability });
}

function sections(scene: Scene, unit: Unit): Child[] {
  const { battle, player } = scene;
  const [health, statuses] = [unit.health(player.frame), unit.statuses(player.frame)];
  const gear = unit.gear(player.frame);
  const group = (title: Message, name: string, children: HTMLElement[]) =>
    children.length > 0 && element("section", {}, element("h2", {}, say(title)), element("div", { class: name }, ...children));
  const chip = (term: number, isDimmed: boolean, note?: string) =>
    element(
      "button",
      { class: classes("chip", isDimmed && "dimmed"), title: tooltip(scene, term) + (note ? `\n${note}` : ""), "data-term": term },
      element("span", {}, battle.term(term).name),
    );
  const abilities = unit.abilities(player.frame).map(({ term, cooling, charges }) => {
    const made = chip(term, cooling === 1 || charges === 0, cooling ? say("cooling") : undefined);
    if (charges !== NONE) made.append(element("small", { title: say("charges", { count: charges }) }, `×${charges}`));
    return made;
  });
  const piles = [...unit.piles(player.frame)].map(([name, cards]) => {
    const chips = cards.map(({ term, cost, copies }) => {
      const made = chip(term, false);
      if (cost !== undefined) made.append(element("small", { title: say("cost") }, `(${number(cost)})`));
      if (copies > 1) made.append(element("small", {}, `×${copies}`));
      return made;
    });
    const size = cards.reduce((sum, { copies }) => sum + copies, 0);
    return element("section", {}, element("h2", {}, `${name} · ${size}`), element("div", { class: "chips" }, ...chips));
  });
  return [
    !unit.commands && element(
      "div",
      { class: "gauge" },
      element("span", {}, say("health")),
      health.shield > 0 && element("span", { class: "shield", title: say("shield") }, `+${number(health.shield)}`),
      element("button", { class: "figure", title: say("lastAmount"), "data-health": unit.number }, fraction(health.health, health.maximum)),
      healthBar(health),
    ),
    ...unit.resources(player.frame).map(({ name, value, maximum }) =>
      element("div", { class: "gauge" }, element("span", {}, name), element("b", {}, fraction(value, maximum)), resourceBar(value, maximum)),
    ),
    group("form", "chips", gear.form === NONE ? [] : [chip(gear.form, false)]),
    group("statuses", "chips", statuses.length > 0 ? statuses.map((instance) => statusChip(scene, unit, instance)) : [element("span", { class: "more" }, say("noStatuses"))]),
    group("abilities", "chips", abilities),
    ...piles,
    group("items", "chips", gear.items.map((item) => chip(item, false))),
    group("stats", "stats", stats(scene, unit)),
  ];
}

/** Stats that are 0 with nothing bearing on them are left out. */
function stats({ battle, player }: Scene, unit: Unit): HTMLElement[] {
  return unit.stats(player.frame).flatMap(({ name, explanation }) => {
    const lines = battle.explanation(explanation);
    const [value, isInfluenced] = [String(lines.at(-1)?.result ?? 0), lines.length > 1];
    if (/^0%?$/.test(value) && !isInfluenced) return [];
    const attributes = { class: classes("stat", isInfluenced && "influenced"), "data-stat": name };
    return element("button", attributes, element("span", {}, battle.recording.texts.text(name)), element("b", {}, value));
  });
}
