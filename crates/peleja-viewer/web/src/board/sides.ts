/** Each team's cards, as large as they can be with all in view. */

import { classes, element, update, type Child } from "../dom";
import { avatar, entryButton, fraction, healthBar, resourceBar, statusChip, type Scene } from "../parts";
import { hasAmount, type Entry } from "../recording/battle";
import { Kind, Life } from "../recording/format";
import type { Unit } from "../recording/unit";
import { number, say } from "../words";
import { fit, type Density, type Fit } from "./fit";

const MOST_RESOURCES = 2;

export function sides(scene: Scene): HTMLElement {
  const { battle, player } = scene;
  const root = element("div", { class: "sides" });
  let drawn = "";
  const draw = () => {
    const [{ frame, selected }, { offsetWidth: width, offsetHeight: height }] = [player, root];
    if (width === 0 || drawn === (drawn = `${frame} ${selected?.number} ${width} ${height}`)) return;
    const teams = battle.header.teams.map((): Unit[] => []);
    for (const unit of battle.units) if (unit.life(frame) !== Life.Absent) teams[unit.team(frame)]?.push(unit);
    const layout = fit(teams.map((units) => units.length), width, height);
    const entries = battle.entriesIn(frame);
    root.className = `sides ${layout.density.name}`;
    root.setAttribute("style", `--across:${layout.across};--columns:${layout.columns};--card:${layout.density.height}px`);
    update(root, ...teams.map((units, team) => side(scene, team, units, entries, layout)));
    // Only so many teams that their names do not fit make it scroll.
    const acting = root.querySelector(".acting");
    if (acting instanceof HTMLElement) root.scrollTop = acting.offsetTop - height / 2;
  };
  player.watch(draw);
  new ResizeObserver(draw).observe(root);
  return root;
}

/** Of a team with no room for all: whoever acts, is hit, is otherwise named or is selected, and then the living. */
function foremost({ battle, player }: Scene, units: Unit[], entries: Entry[], most: number): Unit[] {
  if (units.length <= most) return units;
  const ranks = [
    new Set([battle.turn(player.frame).acting]),
    new Set(entries.filter(({ kind }) => hasAmount(kind)).map(({ target }) => target)),
    new Set([...entries.flatMap(({ actor, target }) => [actor, target]), player.selected?.number]),
  ];
  const concerned = ranks.flatMap((rank) => units.filter((unit) => rank.has(unit.number)));
  const living = units.filter((unit) => unit.life(player.frame) === Life.Alive);
  return [...new Set([...concerned, ...living, ...units])].slice(0, most).sort((one, other) => one.number - other.number);
}

function side(scene: Scene, team: number, units: Unit[], entries: Entry[], { density, most }: Fit): HTMLElement {
  const { teams, allies } = scene.battle.header;
  const allied = allies[team]?.map((ally) => teams[ally]).join(" + ");
  const title = [teams[team], allied && say("alliedWith", { teams: allied })].filter(Boolean).join(" · ");
  const more = units.length > most && element("span", { class: "more" }, say("more", { count: units.length - most }));
  const cards = foremost(scene, units, entries, most).map((unit) => card(scene, unit, entries, density));
  const heading = element("div", { class: "team" }, element("h2", { title }, title), more);
  return element("section", { class: "side", style: `--team:${scene.looks.team(team)}` }, heading, ...cards);
}

function capped(items: HTMLElement[], most: number): Child[] {
  return [...items.slice(0, most), items.length > most && most > 1 && element("span", { class: "more" }, `+${items.length - most}`)];
}

function card(scene: Scene, unit: Unit, entries: Entry[], density: Density): HTMLElement {
  const { frame, selected } = scene.player;
  const health = unit.health(frame);
  const buttons = entries
    .filter((entry) => (entry.kind === Kind.Refusal || entry.kind === Kind.Decision ? entry.actor : entry.target) === unit.number)
    .flatMap((entry) => entryButton(scene, entry) ?? []);
  const isActing = scene.battle.turn(frame).acting === unit.number;
  const state = classes("card", isActing && "acting", unit === selected && "selected", unit.life(frame) === Life.Dead && "dead", unit.isDowned(frame) && "downed");
  const resources = unit.resources(frame).slice(0, MOST_RESOURCES);
  const whole = fraction(health.health, health.maximum);
  const figure = unit.commands ? say("commander") : density.name === "full" ? whole : number(health.health);
  return element(
    "div",
    { class: state, title: unit.commands ? unit.label : `${unit.label}\n${whole}`, "data-unit": unit.number },
    avatar(scene, unit),
    element(
      "div",
      { class: "heading" },
      element("button", { class: "name" }, unit.label),
      health.shield > 0 && element("span", { class: "shield", title: say("shield") }, `+${number(health.shield)}`),
      element("span", { class: classes("figure", unit.commands && "more") }, figure),
    ),
    element("div", { class: "bars" }, !unit.commands && healthBar(health), ...resources.map(({ value, maximum }) => resourceBar(value, maximum))),
    element("div", { class: "chips" }, ...capped(unit.statuses(frame).map((instance) => statusChip(scene, unit, instance)), density.chips)),
    element("div", { class: "amounts" }, ...capped(buttons, density.amounts)),
  );
}
