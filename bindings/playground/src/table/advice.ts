/** Previews and hints, which change nothing. */

import type { Battle, Forecast, Position, Spread, SuggestionRow } from "peleja";
import { language, say } from "../words";
import { amount, chance } from "../words/figures";
import { orderOf, type Game } from "./game";
import type { Foresight, Hint, Move, Targets } from "./messages";
import { told } from "./naming";
import { promptOf } from "./scene";

/** Each takes a preview. Any other target has its own once it is picked. */
const MOST_TARGETS_FORECAST = 12;
const HINT_PLAYOUTS = 500;
/** Each of these plays the rest of a campaign. */
const CAMPAIGN_HINT_PLAYOUTS = 200;
const MOST_HINTS = 4;

function forecastText({ content }: Game, { damage, healing, deathChance, statuses }: Forecast, isExact: boolean): string {
  const about = isExact ? "" : "~";
  const spread = (message: "damage" | "healing", { least, most, expected }: Spread) => {
    if (most <= 0) return undefined;
    if (least === most) return say(message, { amount: about + amount(most) });
    const range = say(message, { amount: `${about}${amount(least)}–${amount(most)}` });
    return say("mean", { range, mean: amount(Math.round(expected * 10) / 10) });
  };
  const shown = statuses.filter(({ statusId }) => !content.isHidden("status", statusId));
  const given = shown.map((status) => told(content, "status", status.statusId).name + (status.chance < 1 ? ` ${about}${chance(status.chance)}` : ""));
  const death = deathChance > 0 && say("dies", { chance: about + chance(deathChance) });
  return [spread("damage", damage), spread("healing", healing), death, ...given].filter(Boolean).join(", ");
}

function titleOf(game: Game, move: Move): string {
  const { battle, content } = game;
  if (move.kind === "walk") return say("walkTo", { cell: battle.cellName(move.to) });
  if (move.kind !== "use") return say("endTurn");
  const { actor, target } = orderOf(battle, move);
  const ability = told(content, "ability", move.ability).name;
  if (typeof target === "object") return say("useAt", { ability, cell: battle.cellName(target) });
  return target === actor ? ability : say("useOn", { ability, target: battle.labelOf(target) });
}

export function foresee(game: Game, move: Move): Foresight {
  const { battle, content } = game;
  const plain: Foresight = { title: titleOf(game, move), lines: [], units: [], cells: [], path: [] };
  const labelOf = (name: string) => battle.labelOf(battle.unitNamed(name));
  const numberOf = (name: string) => battle.unit(battle.unitNamed(name)).number;
  const position = ([x, y]: [number, number]) => ({ x, y });
  if (move.kind === "walk") {
    const acting = battle.standing.acting!;
    const { path, cost, hazards, provokes } = battle.route(acting, move.to);
    const hazard = (at: Position) => `${battle.cellName(at)} (${told(content, "status", battle.terrainAt(at)).name})`;
    const lines = [
      say("routeCost", { cost: amount(cost), left: amount(battle.movementLeft(acting)) }),
      ...(hazards.length > 0 ? [say("hazards", { cells: hazards.map(position).map(hazard).join(", ") })] : []),
      ...(provokes.length > 0 ? [say("provokes", { units: provokes.map(labelOf).join(", ") })] : []),
    ];
    return { ...plain, lines, units: provokes.map(numberOf), cells: hazards.map(position), path: path.map(position) };
  }
  if (move.kind !== "use") return plain;
  const order = orderOf(battle, move);
  const whyNot = battle.whyNot(order, language);
  if (whyNot !== null) return { ...plain, whyNot };
  const { exact, units, cells = [] } = battle.preview(order);
  // A unit that the action would summon is not in the battle yet.
  const present = new Set(battle.units().map(({ handle }) => battle.nameOf(handle)));
  const reached = units.map((forecast) => ({ name: forecast.unit, text: forecastText(game, forecast, exact) })).filter(({ name, text }) => text && present.has(name));
  const lines = reached.map(({ name, text }) => `${labelOf(name)}: ${text}`);
  return { ...plain, lines, units: reached.map(({ name }) => numberOf(name)), cells: cells.map(position) };
}

export function targetsOf(game: Game, ability: string): Targets {
  const { battle } = game;
  const actor = battle.standing.acting!;
  const rows = battle.actions(actor).filter((row) => row.ability === ability);
  const ranked = rows.flatMap(({ target, isLegal }) => (target === null ? [] : [{ target, isLegal }])).sort((one, other) => Number(other.isLegal) - Number(one.isLegal));
  const units = ranked.map(({ target, isLegal }, place) => {
    const order = { actor, ability, target };
    const preview = isLegal && place < MOST_TARGETS_FORECAST ? battle.preview(order) : undefined;
    const own = preview?.units.find(({ unit }) => unit === battle.nameOf(target));
    const forecast = preview && own ? forecastText(game, own, preview.exact) : "";
    return { unit: battle.unit(target).number, whyNot: battle.whyNot(order, language) ?? undefined, forecast };
  });
  return { atPoint: battle.hasMap() && rows.some(({ atPoint }) => atPoint), units };
}

function moveOf(battle: Battle, { ability, target, atPoint, point }: SuggestionRow): Move {
  if (!ability) return atPoint ? { kind: "walk", to: point } : { kind: "end" };
  return { kind: "use", ability, aim: atPoint ? { point } : { unit: battle.unit(target ?? battle.standing.acting!).number } };
}

/** What good play would do, and then the runners-up. */
export function hintsFor(game: Game): Hint[] {
  const { battle, campaign, isInCamp } = game;
  const prompt = promptOf(game);
  const answer = (option: number): Hint => ({ title: prompt.kind === "question" ? (prompt.options[option]?.name ?? "") : "", move: { kind: "answer", option } });
  if (campaign && isInCamp) return [answer(campaign.suggest(`search:${CAMPAIGN_HINT_PLAYOUTS}`))];
  const rows = battle.suggest(battle.standing.acting!, HINT_PLAYOUTS).filter(({ playouts }, place) => playouts > 0 || place === 0);
  return rows.slice(0, MOST_HINTS).map((row) => {
    const chance = row.playouts > 0 ? row.winChance : undefined;
    if (prompt.kind === "question") return { ...answer(row.number), chance };
    const move = moveOf(battle, row);
    return { title: titleOf(game, move), chance, move };
  });
}
