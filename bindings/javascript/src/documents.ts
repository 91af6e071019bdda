/** The rich and rare answers. They are the JSON of the `peleja` command in camelCase, and name units by name. */

import type { Outcome, Reason } from "./keywords.g.js";
import type { Mode, Section } from "./options.js";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

type Point = [x: number, y: number];
type Motion = "homing" | "linear" | "first" | "pierce";
type Topic = "discard" | "exhaust" | "move" | "copy" | "modify" | "create" | "react";
type Strip = { toward: Point; width: number };
/** A circle has no `shape`. */
type Shaped = { radius: number; shape?: { cone: { toward: Point; angle: number } } | { line: Strip } | { rectangle: Strip } };

/** How a unit, ability, status, item or damage type is shown. */
export interface Definition {
  id: string;
  displayName: string;
  description: string | null;
  color: string | null;
  icon: string | null;
  tags: string[];
  metadata: Json;
}

/** One `expect` entry, and how it turned out. */
export interface Expectation {
  /** Where it is written, as `file:line`. */
  place: string;
  description: string | null;
  /** What is measured, and when. */
  subject: string;
  expected: string;
  actual: string;
  passed: boolean;
}

/** A choice that a step is waiting for. The place of an option is its number for `choose`. */
export interface QuestionText {
  text: string;
  /** The option to decline has no tooltip. */
  options: { text: string; tooltip: string | null }[];
}

/** One of a campaign's battles. */
export interface CampaignBattle {
  id: string;
  displayName: string;
}

/** The tooltip of a rest or a reward. */
export interface RestText {
  id: string;
  name: string;
  /** Whether it goes to one member. */
  isReward: boolean;
  /** What it does to a member, written from its effects. */
  text: string;
  description: string | null;
}

/** An amount that depends on chance. */
export interface Spread {
  least: number;
  most: number;
  expected: number;
}

/** What an order would do to one unit. */
export interface Forecast {
  unit: string;
  damage: Spread;
  healing: Spread;
  deathChance: number;
  statuses: { statusId: string; chance: number }[];
}

/** What an order would do. */
export interface Preview {
  /** False if there were too many possibilities, and the figures come from samples. */
  exact: boolean;
  units: Forecast[];
  /** On a map: the cells that it might cover or change, if any. */
  cells?: Point[];
}

/** A kind of cell. */
export interface Terrain {
  id: string;
  /** Its character in the map's legend. */
  symbol: string | null;
  cost: number;
  blocksWalking: boolean;
  blocksFlying: boolean;
  blocksSight: boolean;
  cover: number;
  avoid: boolean;
}

/** A spot, or one rectangle of a region. */
export interface NamedPlace {
  name: string;
  team: string | null;
  from: Point;
  to: Point;
}

/** A battle's map, as it is now. */
export interface BattleMap {
  width: number;
  height: number;
  grid: "square" | "hex" | "hex_even_rows" | "hex_odd_columns" | "hex_even_columns";
  scale: number;
  terrains: Terrain[];
  regions: NamedPlace[];
  spots: NamedPlace[];
  /** For each row, the places of its cells among the terrains. */
  cells: number[][];
}

/** The way that a unit would walk to a cell. */
export interface BattleRoute {
  path: Point[];
  cost: number;
  /** The steps that are into terrain to avoid. */
  hazards: Point[];
  /** The enemies whose reach it would leave, and who answer that. */
  provokes: string[];
}

/** A choice that a campaign's party has to make between battles. */
export interface Decision {
  /** What an effect asks. Null is which rest or reward to take. */
  topic: Topic | null;
  /** One with no id declines. */
  options: { id: string | null; displayName: string | null; member: string | null }[];
  byTactics: number;
}

/** What came of a step of a campaign. */
export type CampaignStep =
  | { type: "battle"; id: string; displayName: string }
  | { type: "camped"; id: string; displayName: string; member: string }
  | { type: "chose"; decision: Decision; option: number }
  | { type: "waiting"; decision: Decision }
  | { type: "ended"; won: boolean };

/** Where a campaign stands. */
export interface CampaignState {
  battlesWon: number;
  won: boolean;
  lost: boolean;
  decision: Decision | null;
  party: { name: string; alive: boolean }[];
}

/** One step in working out a stat, a hit or a heal. */
export interface ExplanationLine {
  stage:
    | "base" | "add" | "add_percent" | "multiply" | "override" | "bonus" | "multiplier" | "critical" | "clamped" | "penetration"
    | "reduction" | "intercepted" | "rounding" | "shield" | "excess";
  /** What the step works with. */
  value: number;
  /** The number after it. */
  result: number;
  /** The stat that it derives, and whose that is. */
  stat?: string;
  unit?: string;
  /** The status or item behind it, and who gave that. */
  status?: string;
  source?: string;
  influenceId?: string;
  bucket?: string;
}

/** Where an effect is written; null for the script or the game. */
interface Caused {
  cause: string | null;
  causeKind: Section | null;
  effectId: string | null;
}

type Deed<Target = string> = Caused & { actor: string; target: Target };
type Instance = { instanceId: number; statusId: string };
type Held = Instance & { stacks: number; duration: number; shield?: number };
/** How many of a shield's points were just given. The rest were there before. */
type Given = { shieldGiven?: number };
/** What each shield took of a hit, and who gave it. */
type Shielded = { shields?: (Instance & { source: string; amount: number })[] };
type Change = Deed & { amount: number; resource: string };
type Explained = { explanation?: ExplanationLine[] };
type Flight = Deed<string | null> & { projectile: number };
type Action = { actor: string; ability: string };

/** An event with all that the engine knows of it. Later releases may add types and fields. */
export type FullEvent = { round: number; time: number } & (
  | { type: "round_started" }
  | { type: "turn_started" | "turn_ended"; actor: string }
  | (Action & { type: "windup_started"; target: string | Point; ends: number | null })
  | (Action & { type: "used"; target: string | Point; extraAttack?: true })
  | (Action & { type: "refused"; target: string | Point | null; reason: Reason; statusId: string | null; text: string | null })
  | (Action & { type: "interrupted"; reason: Reason; statusId: string | null; text: string | null })
  | { type: "rolled"; actor: string; target: string | null; count: number; sides: number; dice?: string; total: number }
  | (Change & Explained & Shielded & { type: "damage"; absorbed: number; lost: number; crit: boolean; canCrit: boolean; direct: boolean; damageType: string })
  | (Change & Explained & { type: "heal"; gained: number })
  | (Change & { type: "resource_changed" })
  | (Deed & Held & Given & { type: "status_applied"; merged: boolean })
  | (Deed & Held & Given & { type: "status_changed" })
  | (Instance & { type: "status_expired"; target: string })
  | (Deed & { type: "status_removed"; how: "removed" | "dispelled" | "shield_broken" | "displaced"; removed: Instance[] })
  | (Deed & { type: "immune" | "dodged" })
  | (Deed & { type: "cancelled"; by: string | null })
  | (Deed & { type: "redirected"; by: string | null; to: string })
  | (Flight & { type: "launched"; motion: Motion; from: Point; to: Point; speed: number; radius: number })
  | (Flight & { type: "impact"; at: Point; last: boolean })
  | (Flight & { type: "fizzled"; at: Point })
  | (Deed<string | null> & Shaped & { type: "area"; at: Point })
  | (Deed & { type: "jumped"; from: Point })
  | (Caused & Shaped & { type: "zone_started"; actor: string; zone: number; at: Point; duration: number })
  | { type: "zone_ended"; zone: number }
  | (Deed & { type: "pushed"; from: Point; to: Point })
  | (Deed & { type: "moved"; how: "walked" | "dashed" | "teleported"; from: Point; to: Point; path: Point[] })
  | (Caused & { type: "terrain_changed"; actor: string; cells: Point[]; terrain: Terrain | null })
  | { type: "spawned"; actor: string | null; target: string; unit: string; team: string }
  | { type: "despawned"; target: string }
  | { type: "team_changed"; target: string; team: string }
  | (Deed & { type: "turn_changed"; how: "delay" | "hasten" | "skip" | "grant" })
  | { type: "died"; actor: string | null; target: string }
  | (Deed & { type: "revived"; health: number })
  | (Deed & { type: "cards_moved"; cards: { number: number; ability: string }[]; from: string | null; to: string })
  | (Deed & { type: "card_changed"; number: number; ability: string; was: string; cost: number | null })
  | (Action & { type: "intended"; target: string })
  | (Deed & { type: "equipped" | "unequipped"; item: string })
  | (Deed & { type: "ability_granted" | "ability_revoked"; ability: string })
  | (Deed & { type: "transformed"; unit: string; reverted: boolean; health: number })
  | { type: "ended"; outcome: Outcome; winner: string | null }
);

/** A unit in a {@link State}. */
export interface UnitState {
  alive: boolean;
  arrived: boolean;
  number: number;
  team: string;
  /** The id of its definition. */
  unit: string;
  resources: Record<string, number>;
  stats: Record<string, number>;
  position: Point;
  statuses: (Held & { active: boolean; source: string; customData?: Json; params?: Record<string, number> })[];
  items?: { instanceId: number; item: string; slot?: string; shield?: number; params?: Record<string, number> }[];
  downed?: true;
  /** Whoever summoned it. */
  owner?: string;
  abilities: Record<string, { cooldown: number; charges: number | null }>;
  cards?: { number: number; ability: string; pile: string; cost: number | null }[];
  intent?: { ability: string; target: string | null };
}

/** The whole of a battle. */
export interface State {
  /** The choice that the next step is waiting for. Its options are the choices of the unit with that number. */
  question?: {
    unit: number;
    topic: Topic;
    cause: string | null;
    other: number | null;
    amount: number;
    options: { id: string | null; cost: number | null }[];
    byTactics: number;
  };
  outcome: Outcome | null;
  winner: string | null;
  round: number;
  time: number;
  /** The checksum. */
  hash: string;
  mode: Mode;
  /** In decimal digits, because a number cannot hold every seed and `JSON.stringify` takes no bigint. */
  seed: string;
  steps: number;
  /** By name. */
  units: Record<string, UnitState>;
  projectiles: (Deed<string | null> & { id: number; motion: Motion; position: Point; to: Point; radius: number })[];
  zones: (Caused & Shaped & { id: number; actor: string; position: Point; ends: number | null })[];
}

// Keeps the types above that are not marked `export` out of the declarations' public names.
export {};
