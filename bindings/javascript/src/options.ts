/** What calls take. */

import type { Bytes, Position, Seed, UnitId } from "./values.js";

/** Rounds with a turn for each unit, or ticks with positions and projectiles. */
export type Mode = "turns" | "realtime";

/** How much a battle tells: nothing, which is the fastest; events; or also an explanation of each hit and heal. */
export type Detail = "off" | "events" | "explanations";

/** Who decides what a unit does. With `host` only the game does, and in turns the battle waits for it. `search:500` searches with that many playouts. */
export type Control = "tactics" | "host" | "random" | "search" | `search:${number}`;

/** A section of content. */
export type Section = "unit" | "ability" | "status" | "item" | "damage_type";

export type Language = "en" | "pt-BR";

/** The files to load, and the values to change in them. */
export interface Sources {
  /** The file to start from. It can include only what is in `files`. */
  entry: string;
  /** By name, such as `content/units.json`. A workbook must be bytes. */
  files: Readonly<Record<string, string | Bytes>>;
  /** By path, as in `{ "units.ogre.stats.agility": 14 }`. A text is read as JSON, or else as itself. */
  overrides?: Readonly<Record<string, string | number | boolean>>;
}

/** A battle with no units yet. */
export interface Setup {
  mode: Mode;
  teams: readonly string[];
  seed: Seed;
  /** The time limit in turns. */
  maxRounds?: number;
  /** The time limit in real time. */
  maxSeconds?: number;
  /** Whether units stay where the game places them, and never walk. */
  hostMoves?: boolean;
  /** Whether nobody wins and there is no time limit. */
  endless?: boolean;
}

/** How a unit differs from a fresh one of its definition. It is plain JSON, to store between battles. */
export interface Loadout {
  /** In place of its definition's. */
  items?: string[];
  /** Abilities that it has been granted. */
  granted?: string[];
  /** Abilities that it lacks although its definition, an item or a status lists them. */
  revoked?: string[];
  /** The uses left, by ability. */
  charges?: Record<string, number>;
  /** The seconds until each ability is ready. */
  cooldowns?: Record<string, number>;
  /** Its cards, in place of those of its definition's deck, each with any lasting change to its cost. */
  deck?: { id: string; set_cost?: number; add_cost?: number }[];
  /** Base stats of its own. */
  stats?: Record<string, number>;
  /** What it has of each resource, up to the maximum. */
  resources?: Record<string, number>;
  /** Statuses besides its starting ones. A duration of -1 is permanent. */
  statuses?: { id: string; stacks?: number; duration?: number; params?: Record<string, number>; shield?: number }[];
  /** The definition that it is transformed into. */
  form?: string;
}

/** Where and how a unit enters a battle. */
export interface SpawnOptions {
  team: string;
  /** What it brings with it, such as the `loadout` of a unit of an earlier battle. */
  loadout?: Loadout;
  at?: Position;
  /** A name that no other unit has; by default one like `wolf#3`. */
  name?: string;
  /** Base stats of its own. `max_health` gives it that much health. */
  stats?: Readonly<Record<string, number>>;
}

/** An ability for a unit to use. The optional fields are a game master's rulings, for turns. */
export interface Order {
  actor: UnitId;
  /** The ability's id. */
  ability: string;
  target: UnitId | Position;
  /** The totals of real dice, for the action's first rolls. */
  rolls?: readonly number[];
  /** Calls the action's hits critical or not. */
  critical?: boolean;
  /** The units that the action's areas reach, in place of everyone that they affect. */
  reaching?: readonly UnitId[];
}

/** How a scenario is set up. */
export interface BattleOptions {
  /** By default, the scenario's own. */
  seed?: Seed;
}

/** How far other content reaches into a battle. */
export interface ReloadOptions {
  /** Whether the statuses that were applied in play take their new definitions too. By default they keep their old ones. */
  upgradeStatuses?: boolean;
}

/** How the viewer's page is worded. */
export interface RecorderOptions {
  title: string;
  language?: Language;
}
