/** What the table and its worker tell each other. Units go by number, and texts are in the page's language. */

import type { BattleMap, Control, Language, Position } from "peleja";

export type Aim = { unit: number } | { point: Position };

/** What a person does. The last two are a game master's. */
export type Move =
  | { kind: "use"; ability: string; aim: Aim; rolls?: number[]; critical?: boolean }
  | { kind: "walk"; to: Position }
  | { kind: "end" }
  | { kind: "answer"; option: number }
  | { kind: "onward" }
  | { kind: "health"; unit: number; change: number }
  | { kind: "status"; unit: number; status: string; isOn: boolean };

/** By team. One that is not listed follows its tactics. */
export type Players = ReadonlyMap<string, Control>;

export interface Line {
  kind: "title" | "heading" | "event";
  texts: Record<Language, string>;
}

/** Something with a name and a tooltip. */
export interface Told {
  id: string;
  name: string;
  text: string;
  color?: string | null;
}

export interface Figure {
  number: number;
  label: string;
  glyph: string;
  /** Its place among the scene's teams. */
  team: number;
  isAlive: boolean;
  isDowned: boolean;
  health: number;
  maxHealth: number;
  shield: number;
  /** Of its health, since the last move. */
  change: number;
  resources: string[];
  statuses: (Told & { note: string })[];
  /** Its name has its target. */
  intent?: Told;
  position: Position;
  size: number;
}

export interface Option extends Told {
  isCard: boolean;
  cost?: number;
  charges?: number;
  /** Why it can be used on nothing. */
  whyNot?: string;
}

export interface Turn {
  kind: "turn";
  options: Option[];
  notes: string[];
  destinations: Position[];
}

/** What the table waits for. */
export type Prompt =
  | Turn
  | { kind: "engine" }
  | { kind: "question"; text: string; options: { name: string; text: string }[] }
  | { kind: "over"; verdict: string; goesOn: boolean }
  | { kind: "failed"; message: string };

export interface Ground extends BattleMap {
  /** For each terrain. */
  looks: Told[];
  /** The cells that zones cover. */
  zones: Position[];
}

export interface Scene {
  title: string;
  seed: bigint;
  teams: { id: string; name: string; player: Control }[];
  units: Figure[];
  /** This round's turns. */
  order: number[];
  acting?: number;
  ground?: Ground;
  log: Line[];
  /** How many of its last lines have come since the last move. */
  fresh: number;
  canUndo: boolean;
  hasMoved: boolean;
  prompt: Prompt;
}

/** Whom an ability may be used on. */
export interface Targets {
  atPoint: boolean;
  units: { unit: number; whyNot?: string; forecast: string }[];
}

/** What a move would do. */
export interface Foresight {
  title: string;
  whyNot?: string;
  lines: string[];
  units: number[];
  cells: Position[];
  path: Position[];
}

export interface Hint {
  title: string;
  /** Of a win, if the search tells one. */
  chance?: number;
  move: Move;
}

/** All about one unit. */
export interface Sheet {
  description: string;
  stats: [name: string, value: number][];
  items: Told[];
  abilities: Told[];
  piles: [name: string, cards: string[]][];
  /** Every status that a game master could give it. */
  statuses: Told[];
}

/** A game, as the browser keeps it. */
export interface SavedGame {
  seed: bigint;
  players: Players;
  battle: Uint8Array;
  campaign?: string;
  isInCamp: boolean;
  log: Line[];
}
