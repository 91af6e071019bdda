/** Small pieces that several views share. Their `data-` attributes are what a click acts on. */

import { classes, element, percent, type Attributes, type Child } from "./dom";
import { HEALING, type Looks } from "./looks";
import type { Player } from "./player";
import { hasAmount, type Battle, type Entry } from "./recording/battle";
import { About, Kind, Span } from "./recording/format";
import { MILLION } from "./recording/packing";
import type { Health, Instance, Unit } from "./recording/unit";
import { number, say } from "./words";

export interface Scene {
  battle: Battle;
  looks: Looks;
  player: Player;
}

export function avatar({ looks, player }: Scene, unit: Unit): HTMLElement {
  const style = `--tint:${looks.unit(unit)};--team:${looks.team(unit.team(player.frame))}`;
  return element("span", { class: "avatar", style, "aria-hidden": "true" }, looks.glyph(unit.term));
}

export function healthBar({ health, maximum, shield }: Health): HTMLElement {
  const whole = Math.max(maximum, health + shield);
  return element(
    "span",
    { class: "bar" },
    element("i", { class: "filled", style: `width:${percent(health, whole)}` }),
    element("i", { class: "shielded", style: `width:${percent(shield, whole)}` }),
  );
}

export function resourceBar(value: number, maximum: number): HTMLElement {
  return element("span", { class: "bar thin" }, element("i", { class: "filled", style: `width:${percent(value, maximum)}` }));
}

export function fraction(value: number, maximum: number): string {
  return `${number(value)} / ${number(maximum)}`;
}

export function tooltip({ battle }: Scene, term: number): string {
  const { name, description, rules } = battle.term(term);
  return [name, description, rules].filter(Boolean).join("\n");
}

export function remaining({ battle, player }: Scene, instance: Instance): string {
  const count = instance.duration / MILLION;
  switch (instance.span) {
    case Span.Permanent:
      return say("permanent");
    case Span.Rounds:
      return say(count === 1 ? "oneRound" : "rounds", { count });
    case Span.Seconds:
      return say("seconds", { count });
    case Span.Until:
      return say("seconds", { count: Math.max(0, Number((count - battle.time(player.frame)).toFixed(2))) });
  }
}

export function statusChip(scene: Scene, holder: Unit, instance: Instance): HTMLElement {
  return element(
    "button",
    {
      class: classes("chip status", !instance.active && "suppressed"),
      style: `--tint:${scene.looks.term(instance.term)}`,
      title: tooltip(scene, instance.term),
      "data-instance": instance.id,
      "data-holder": holder.number,
    },
    element("span", {}, scene.battle.term(instance.term).name),
    instance.stacks > 1 && element("b", {}, `×${instance.stacks}`),
    instance.span !== Span.Permanent && element("small", {}, remaining(scene, instance)),
  );
}

/** An entry's sentence, with units in their team's colour and amounts in their own. */
export function sentence({ battle, looks }: Scene, entry: Entry): Child[] {
  return entry.pieces.map(({ words, about, named }) => {
    const unit = about === About.Unit && battle.units[named];
    const color = unit ? looks.team(unit.team(entry.frame)) : about === About.Damage ? looks.term(named) : about === About.Healing && HEALING;
    return about === About.Nothing ? words : element("em", { style: color && `color:${color}` }, words);
  });
}

export function amountText(entry: Entry): string {
  return `${entry.kind === Kind.Heal ? "+" : ""}${number(entry.amount)}${entry.kind === Kind.Critical ? "!" : ""}`;
}

/** The button that opens an entry's breakdown, reason or options, if it has one. */
export function entryButton(scene: Scene, entry: Entry, style = ""): HTMLElement | undefined {
  const shared: Attributes = { title: entry.words, "data-entry": entry.index };
  if (entry.kind === Kind.Refusal) return element("button", { ...shared, class: "amount refusal", style }, say("why"));
  if (entry.kind === Kind.Decision) {
    const chance = scene.battle.options(entry.index)[0]?.chanceWords ?? "";
    return element("button", { ...shared, class: "amount decision", style }, chance ? say("toWin", { chance }) : say("why"));
  }
  if (!hasAmount(entry.kind)) return undefined;
  const name = classes("amount", entry.kind === Kind.Critical && "critical");
  return element("button", { ...shared, class: name, style: `--tint:${scene.looks.amount(entry)};${style}` }, amountText(entry));
}

export function unitOptions({ battle }: Scene): HTMLElement[] {
  const groups = battle.header.teams.map((team) => element("optgroup", { label: team }));
  for (const unit of battle.units) groups[unit.firstTeam]?.append(element("option", { value: unit.number }, unit.label));
  return groups;
}
