/** Describes a game as it stands, for the page to draw. */

import type { Battle, CampaignState, Content, Decision, UnitId, UnitRow } from "peleja";
import { contentsFault } from "../serving";
import { language, say } from "../words";
import { amount } from "../words/figures";
import type { Game } from "./game";
import type { Figure, Ground, Option, Prompt, Scene, Sheet, Turn } from "./messages";
import { battleName, glyphOf, titleOf, told } from "./naming";

const PILES = { draw: "drawPile", hand: "handPile", discard: "discardPile", exhaust: "exhaustPile" } as const;
const TOPICS = { create: "gainsCard", modify: "changesCard", exhaust: "removesCard", copy: "copiesCard", react: "reacts" } as const;

const pileName = (pile: string) => (Object.hasOwn(PILES, pile) ? say(PILES[pile as keyof typeof PILES]) : titleOf(pile));

function resourcesOf({ battle, content }: Game, unit: UnitId): string[] {
  const shown = battle.resources(unit).filter(({ name, hidden }) => !hidden && name !== "health");
  return shown.map(({ name, value, maximum }) => `${content.statName(name, language)} ${amount(value)}/${amount(maximum)}`);
}

function figureOf(game: Game, row: UnitRow, teams: string[]): Figure {
  const { battle, content } = game;
  const { handle, number, health, maxHealth, shield, position, size, intentTarget } = row;
  const label = battle.labelOf(handle);
  const statuses = battle.statuses(handle).filter(({ hidden, active }) => active && !hidden).map(({ definition, stacks, duration, countsRounds }) => {
    const left = duration >= 0 && say(countsRounds ? "roundsLeft" : "secondsLeft", { count: amount(duration) });
    return { ...told(content, "status", definition), note: [stacks > 1 && `×${stacks}`, left].filter(Boolean).join(" ") };
  });
  const intent = row.intent ? told(content, "ability", row.intent) : undefined;
  const target = intentTarget !== null && intentTarget !== handle && battle.labelOf(intentTarget);
  return {
    ...{ number, label, health, maxHealth, shield, position, size, statuses },
    glyph: glyphOf(label, battle.definitionOf(handle).icon),
    team: teams.indexOf(row.team),
    isAlive: row.alive,
    isDowned: row.downed,
    change: health - (game.healthBefore.get(number) ?? health),
    resources: resourcesOf(game, handle),
    intent: intent && target ? { ...intent, name: say("useOn", { ability: intent.name, target }) } : intent,
  };
}

function groundOf(battle: Battle, content: Content): Ground {
  const map = battle.map();
  const looks = map.terrains.map(({ id }) => (id === "floor" || id === "wall" ? { id, name: say(id), text: "" } : told(content, "status", id)));
  const zones = battle.zones().flatMap((zone) => battle.cellsCovered(zone.position, zone.radius, zone.shape, zone.toward, zone.breadth));
  return { ...map, looks, zones: zones.map(({ position }) => position) };
}

function turnOf(game: Game, unit: UnitId): Turn {
  const { battle, content } = game;
  const [cards, unusable] = [battle.cards(unit), battle.unusable(unit, language)];
  const charges = new Map(battle.abilities(unit).filter((row) => row.charges >= 0).map((row) => [row.definition, row.charges]));
  const option = (id: string, isCard: boolean): Option => ({ ...told(content, "ability", id), isCard, whyNot: unusable.get(id), charges: charges.get(id) });
  const hand = cards.filter(({ pile }) => pile === "hand");
  // One that is refused as out of turn is used only by effects.
  const own = battle.actions(unit).filter(({ target, ability, reason }) => {
    const isInHand = hand.some(({ definition }) => definition === ability);
    return target === null && !isInHand && reason !== "not_in_hand" && reason !== "not_your_turn";
  });
  const { mainActions: main, utilityActions: utility } = battle.standing;
  const piles = [...new Set(cards.map(({ pile }) => pile))].filter((pile) => pile !== "hand");
  return {
    kind: "turn",
    options: [...hand.map(({ definition, cost }) => ({ ...option(definition, true), cost })), ...own.map(({ ability }) => option(ability, false))],
    notes: [
      ...resourcesOf(game, unit),
      ...(own.length > 0 ? [say("actionsLeft", { main, utility })] : []),
      ...(battle.hasMap() ? [say("movementLeft", { left: amount(battle.movementLeft(unit)) })] : []),
      ...piles.map((pile) => `${pileName(pile)} ${cards.filter((card) => card.pile === pile).length}`),
    ],
    destinations: battle.hasMap() ? battle.destinations(unit).map(({ position }) => position) : [],
  };
}

function decisionOf({ battle, content }: Game, { topic, options }: Decision): Prompt {
  const labelOf = (member: string | null | undefined) => (member ? battle.labelOf(battle.unitNamed(member)) : "");
  const rests = content.describeRests(language);
  const worded = options.map(({ id, displayName, member }) => {
    if (id === null) return { name: say("nothing"), text: "" };
    if (topic === "react") return { name: displayName ?? id, text: "" };
    if (topic !== null) return told(content, "ability", id);
    const rest = rests.find((other) => other.id === id);
    const forWhom = member && battle.units().length > 1 ? ` (${labelOf(member)})` : "";
    return { name: (displayName ?? id) + forWhom, text: [rest?.description, rest?.text].filter(Boolean).join(" ") };
  });
  const asked = topic === null ? "partyChooses" : topic === "discard" || topic === "move" ? "choosesCard" : TOPICS[topic];
  return { kind: "question", text: say(asked, { member: labelOf(options[0]?.member) }), options: worded };
}

function campOf(game: Game, { decision, won }: CampaignState): Prompt {
  return decision ? decisionOf(game, decision) : { kind: "over", verdict: say(won ? "campaignWon" : "campaignLost"), goesOn: false };
}

function endingOf({ battle, content, players }: Game): Prompt {
  const { outcome } = battle.standing;
  const sides = battle.sides();
  const winners = sides.filter(({ won }) => won).map(({ team }) => team);
  const own = sides.filter(({ team }) => players.get(team) === "host");
  const isOneSide = new Set(own.map(({ side }) => side)).size === 1;
  const win = say(!isOneSide ? "winners" : own[0]?.won ? "victory" : "defeat", { teams: winners.map(titleOf).join(", ") });
  const verdict = outcome === "win" ? win : say(outcome === "draw" ? "draw" : "timeout");
  return { kind: "over", verdict, goesOn: winners.some((team) => team === content.party) };
}

function waitedFor(game: Game): Prompt {
  const { battle, campaign, failure } = game;
  if (failure !== undefined) return { kind: "failed", message: failure };
  if (campaign && game.isInCamp) return campOf(game, campaign.state());
  const { isOver, acting } = battle.standing;
  if (isOver) return endingOf(game);
  if (game.isEnginesTurn) return { kind: "engine" };
  const question = battle.question(language);
  if (!question) return turnOf(game, acting!);
  return { kind: "question", text: question.text, options: question.options.map(({ text, tooltip }) => ({ name: text, text: tooltip ?? "" })) };
}

/** Even asking what is legal runs the content's formulas, which can fail. */
export function promptOf(game: Game): Prompt {
  try {
    return waitedFor(game);
  } catch (error) {
    return { kind: "failed", message: contentsFault(error).message };
  }
}

function headingOf({ battle, campaign, content, isInCamp }: Game): string {
  if (isInCamp) return say("betweenBattles");
  const round = say("round", { round: Math.max(1, battle.standing.round) });
  const battles = content.battles();
  const place = campaign?.state().battlesWon ?? 0;
  const due = battles[place];
  return due ? `${round} · ${place + 1}/${battles.length} ${battleName(due)}` : round;
}

export function sceneOf(game: Game): Scene {
  const { battle, content, seed, log, canUndo, hasMoved, isInCamp } = game;
  const { acting, isOver, realtime } = battle.standing;
  const teams = battle.teams();
  const numberOf = (unit: UnitId) => battle.unit(unit).number;
  return {
    ...{ seed, log, canUndo, hasMoved },
    title: headingOf(game),
    teams: teams.map((id) => ({ id, name: titleOf(id), player: game.players.get(id) ?? "tactics" })),
    units: battle.units().filter(({ arrived }) => arrived).map((row) => figureOf(game, row, teams)),
    order: isInCamp || isOver || realtime ? [] : battle.initiative().map(numberOf),
    acting: acting === null ? undefined : numberOf(acting),
    ground: battle.hasMap() && !isInCamp ? groundOf(battle, content) : undefined,
    fresh: Math.min(game.fresh, log.length),
    prompt: promptOf(game),
  };
}

export function sheetOf({ battle, content }: Game, number: number): Sheet {
  const unit = battle.unitNumbered(number);
  const { hostControlled } = battle.unit(unit);
  const stats = Object.entries(battle.state().units[battle.nameOf(unit)]?.stats ?? {}).filter(([, value]) => value !== 0);
  const cards = battle.cards(unit);
  const nameOf = (card: string) => told(content, "ability", card).name;
  // What the engine's units hold and will draw is theirs to know.
  const pileOf = (pile: string) => (hostControlled || (pile !== "hand" && pile !== "draw") ? pileName(pile) : say("unseenCards"));
  const piles = new Map<string, string[]>();
  for (const { pile, definition } of cards) piles.set(pileOf(pile), [...(piles.get(pileOf(pile)) ?? []), nameOf(definition)].sort());
  const statuses = content.definitions("status").map(({ id }) => ({ id, name: content.nameOf("status", id, language), text: "" }));
  return {
    description: battle.definitionOf(unit).description ?? "",
    stats: stats.map(([stat, value]) => [content.statName(stat, language), value]),
    items: battle.items(unit).filter(({ hidden }) => !hidden).map(({ definition }) => told(content, "item", definition)),
    abilities: battle.abilities(unit).map(({ definition }) => told(content, "ability", definition)),
    piles: [...piles],
    statuses: statuses.sort((one, other) => one.name.localeCompare(other.name, language)),
  };
}
