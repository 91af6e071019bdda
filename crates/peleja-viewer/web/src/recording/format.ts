/** The layout of a recording. The crate's modules of the same names write it, in this order. */

import type { Grid } from "../map/paper";
import type { Terrain } from "../map/terrain";
import { Pool, type Reader, type Table } from "./packing";

export enum Kind {
  Other,
  Damage,
  Critical,
  Heal,
  Resource,
  Status,
  Action,
  Refusal,
  Avoided,
  Death,
  Presence,
  Round,
  Turn,
  Decision,
}

export enum About { Nothing, Unit, Term, Damage, Healing, Reason }
export enum Role { Step, Stat, Roll, Absorbed, Excess, Changed }
export enum Life { Absent, Alive, Dead }
export enum Span { Permanent, Until, Seconds, Rounds }
export enum Shape { Area, Jump, Push, Impact, Fizzle, Walk, Dash, Teleport }
export enum Form { Cone, Line, Rectangle }

/** A unit, ability, status, item or damage type, in its author's words. */
export interface Term {
  name: string;
  description: string | null;
  rules: string;
  color: string | null;
  icon: string | null;
}

export interface Member {
  label: string;
  team: number;
  commands: boolean;
  term: number;
}

/** A spot, or one rectangle of a region. */
export interface NamedPlace {
  name: string;
  team: number | null;
  from: [number, number];
  to: [number, number];
}

export interface MapOutline {
  width: number;
  height: number;
  grid: Grid;
  scale: number;
  /** All that the battle ever has. */
  terrains: (Terrain & { term: number })[];
  regions: NamedPlace[];
  spots: NamedPlace[];
}

export interface Header {
  title: string;
  max_health: number;
  realtime: boolean;
  seed: string;
  teams: string[];
  /** For each team. */
  allies: number[][];
  steps: number;
  time: number;
  round: number;
  outcome: "win" | "draw" | "timeout" | null;
  winner: number | null;
  failures: { frame: number; message: string }[];
  stopped: boolean;
  omits_units: boolean;
  terms: Term[];
  members: Member[];
  map: MapOutline | null;
}

export interface Tracks {
  place: Table<"frame" | "x" | "y">;
  presence: Table<"frame" | "life" | "radius">;
  standing: Table<"frame" | "team" | "downed">;
  health: Table<"frame" | "health" | "maximum" | "shield">;
  activity: Table<"frame" | "ability" | "channelling" | "left" | "target">;
  statuses: Table<"frame" | "list">;
  resources: Table<"frame" | "list">;
  abilities: Table<"frame" | "list">;
  cards: Table<"frame" | "list">;
  intent: Table<"frame" | "list">;
  gear: Table<"frame" | "list">;
  stats: Table<"frame" | "list">;
}

export interface Recording {
  header: Header;
  texts: Pool;
  lists: Pool;
  frames: Table<"time" | "step" | "round">;
  turns: Table<"frame" | "acting" | "main" | "utility" | "order" | "upcoming">;
  log: Table<"frame" | "sentence" | "kind" | "actor" | "target" | "subject" | "cause" | "amount" | "explanation">;
  marks: Table<"frame" | "shape" | "actor" | "cause" | "radius" | "fromX" | "fromY" | "toX" | "toY" | "moved" | "path" | "form" | "cells">;
  zones: Table<"frame" | "list">;
  flights: Table<"last" | "length" | "actor" | "cause" | "radius">;
  paths: Table<"x" | "y">;
  start: Table<"terrain" | "length">;
  changes: Table<"frame" | "cell" | "before" | "after">;
  tracks: Tracks[];
}

export function readRecording(reader: Reader): Recording {
  const header = JSON.parse(new TextDecoder().decode(reader.bytes())) as Header;
  return {
    header,
    texts: new Pool(reader),
    lists: new Pool(reader),
    frames: reader.table("time", "step", "round"),
    turns: reader.table("frame", "acting", "main", "utility", "order", "upcoming"),
    log: reader.table("frame", "sentence", "kind", "actor", "target", "subject", "cause", "amount", "explanation"),
    marks: reader.table("frame", "shape", "actor", "cause", "radius", "fromX", "fromY", "toX", "toY", "moved", "path", "form", "cells"),
    zones: reader.table("frame", "list"),
    flights: reader.table("last", "length", "actor", "cause", "radius"),
    paths: reader.table("x", "y"),
    start: reader.table("terrain", "length"),
    changes: reader.table("frame", "cell", "before", "after"),
    tracks: header.members.map(() => ({
      place: reader.table("frame", "x", "y"),
      presence: reader.table("frame", "life", "radius"),
      standing: reader.table("frame", "team", "downed"),
      health: reader.table("frame", "health", "maximum", "shield"),
      activity: reader.table("frame", "ability", "channelling", "left", "target"),
      statuses: reader.table("frame", "list"),
      resources: reader.table("frame", "list"),
      abilities: reader.table("frame", "list"),
      cards: reader.table("frame", "list"),
      intent: reader.table("frame", "list"),
      gear: reader.table("frame", "list"),
      stats: reader.table("frame", "list"),
    })),
  };
}
