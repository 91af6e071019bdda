/** A battle in turns: the initiative order, what the step did, the map if there is one, and a card for each unit. */

import { arena } from "../arena";
import { classes, element, update, type Child } from "../dom";
import { avatar, entryButton, fraction, healthBar, resourceBar, sentence, statusChip, type Scene } from "../parts";
import { hasAmount, type Entry } from "../recording/battle";
import { Kind, Life } from "../recording/format";
import type { Unit } from "../recording/unit";
import { number, say, type Message } from "../words";

/** How many of each are drawn. The rest are counted. */
const MOST = { order: 40, cards: 100, chips: 12, amounts: 12, pips: 6 };

export function board(scene: Scene): HTMLElement {
  const { battle, player } = scene;
  const [heading, cards] = [element("div"), element("div", { class: "sides" })];
  const root = element("div", { class: "board" }, heading, battle.paper ? element("div", { class: "table" }, arena(scene), cards) : cards);
  let drawn = "";
  player.watch(() => {
    if (drawn === (drawn = `${player.frame} ${player.selected?.number}`)) return;
    const entries = battle.entriesBetween(player.frame, player.frame).map((index) => battle.entry(index));
    const sides = battle.header.teams.map((_, team) => side(scene, team, entries));
    update(heading, initiative(scene), caption(scene, entries));
    update(cards, ...sides);
    if (player.playing) reveal(root.querySelector(".card.acting"));
  });
  return root;
}

/** `scrollIntoView` would also scroll the page that embeds this one. */
function reveal(card: Element | null): void {
  const sides = card?.closest(".sides");
  if (!card || !sides) return;
  const [inner, outer] = [card.getBoundingClientRect(), sides.getBoundingClientRect()];
  sides.scrollTop += Math.min(0, inner.top - outer.top - 12) + Math.max(0, inner.bottom - outer.bottom + 12);
}

function turnOf({ battle, player }: Scene) {
  const { turns } = battle.recording;
  return turns.row(turns.find("frame", player.frame));
}

function capped<Item>(items: Item[], most: number, draw: (item: Item, place: number) => Child): Child[] {
  const more = items.length > most && element("span", { class: "more" }, say("more", { count: items.length - most }));
  return [...items.slice(0, most).map(draw), more];
}

function initiative(scene: Scene): HTMLElement {
  const { battle, player } = scene;
  const turn = turnOf(scene);
  const order = battle.recording.lists.list(turn.order).flatMap((unit) => battle.units[unit] ?? []);
  const firstUpcoming = order.length - turn.upcoming;
  const skipped = order.length > MOST.order ? Math.max(0, firstUpcoming - 3) : 0;
  const places = capped(order.slice(skipped), MOST.order, (unit, place) => {
    const isActing = unit.number === turn.acting;
    const name = classes("place", isActing && "acting", !isActing && skipped + place < firstUpcoming && "done");
    return element("button", { class: name, title: unit.label, "data-unit": unit.number }, avatar(scene, unit), element("span", {}, unit.label));
  });
  const round = element("div", { class: "round" }, element("strong", {}, say("round", { round: battle.round(player.frame) })), element("h2", {}, say("initiative")));
  return element("div", { class: "initiative" }, round, ...places);
}

function caption(scene: Scene, entries: Entry[]): HTMLElement {
  const lead = entries.find(({ kind }) => kind === Kind.Action) ?? entries.find(({ kind }) => hasAmount(kind)) ?? entries[0];
  return element("p", { class: "caption" }, ...(lead ? sentence(scene, lead) : []));
}

function side(scene: Scene, team: number, entries: Entry[]): HTMLElement {
  const { battle, looks, player } = scene;
  const units = battle.units.filter((unit) => unit.team(player.frame) === team && unit.life(player.frame) !== Life.Absent);
  const cards = capped(units, MOST.cards, (unit) => card(scene, unit, entries));
  const { teams, allies } = battle.header;
  const allied = allies[team]?.map((ally) => teams[ally]).join(" + ");
  const heading = element("h2", {}, teams[team], Boolean(allied) && ` · ${say("alliedWith", { teams: allied ?? "" })}`);
  return element("section", { class: "side", style: `--team:${looks.team(team)}` }, heading, ...cards);
}

function pips(kind: Message, count: number): HTMLElement {
  const title = say("actionsLeft", { kind: say(kind), count });
  const dots = count > MOST.pips ? number(count) : "◆".repeat(count) || "–";
  return element("span", { class: classes("pips", count === 0 && "spent"), title }, say(kind), element("b", {}, dots));
}

function card(scene: Scene, unit: Unit, entries: Entry[]): HTMLElement {
  const { frame, selected } = scene.player;
  const [turn, health] = [turnOf(scene), unit.health(frame)];
  const isActing = turn.acting === unit.number;
  const buttons = entries
    .filter((entry) => (entry.kind === Kind.Refusal || entry.kind === Kind.Decision ? entry.actor : entry.target) === unit.number)
    .flatMap((entry) => entryButton(scene, entry) ?? []);
  const state = classes("card", isActing && "acting", unit === selected && "selected", unit.life(frame) === Life.Dead && "dead", unit.isDowned(frame) && "downed");
  return element(
    "div",
    { class: state, "data-unit": unit.number },
    avatar(scene, unit),
    element(
      "div",
      { class: "heading" },
      element("button", { class: "name" }, unit.label),
      health.shield > 0 && element("span", { class: "shield", title: say("shield") }, `+${number(health.shield)}`),
      unit.commands
        ? element("span", { class: "figure more" }, say("commander"))
        : element("button", { class: "figure", title: say("lastAmount"), "data-health": unit.number }, fraction(health.health, health.maximum)),
    ),
    element("div", { class: "bars" }, !unit.commands && healthBar(health), ...unit.resources(frame).map(({ value, maximum }) => resourceBar(value, maximum))),
    element("div", { class: "chips" }, ...capped(unit.statuses(frame), MOST.chips, (instance) => statusChip(scene, unit, instance))),
    element("div", { class: "amounts" }, ...capped(buttons, MOST.amounts, (button) => button)),
    isActing && element("div", { class: "budget" }, pips("main", turn.main), pips("utility", turn.utility)),
  );
}
