/** A recording, with the questions that the views ask of it. */

import { Paper } from "../map/paper";
import { Kind, Role, type About, type Header, type Recording, type Term } from "./format";
import { along, journeysIn, secondsFor, type Journey } from "./journeys";
import { lastAtMost, MILLION, NONE } from "./packing";
import { Unit, type Point } from "./unit";

export interface Piece {
  words: string;
  about: About;
  /** The unit or the term. */
  named: number;
}

export interface Entry {
  index: number;
  frame: number;
  words: string;
  pieces: Piece[];
  kind: Kind;
  actor: number;
  target: number;
  subject: number;
  cause: number;
  amount: number;
  explanation: number;
}

export interface Line {
  words: string;
  /** As the engine wrote it; or an amount, for the lines that share out a total. */
  result: string | number;
  role: Role;
}

/** One thing that the searching player considered. */
export interface Option {
  words: string;
  /** Empty if no playout tried it. */
  chanceWords: string;
  chance: number;
  playouts: number;
}

const NO_TERM: Term = { name: "", description: null, rules: "", color: null, icon: null };

/** How long a step in turns stays on screen, in seconds. */
const PACE = { silent: 0.12, routine: 0.35, eventful: 1.1 };

export class Battle {
  readonly header: Header;
  readonly units: Unit[];
  /** Only with a map. */
  readonly paper: Paper | undefined;
  readonly lastFrame: number;
  /** The length of the playback, in seconds. */
  readonly length: number;
  private readonly clocks: Float64Array;

  constructor(readonly recording: Recording) {
    this.header = recording.header;
    const { map } = this.header;
    this.paper = map ? new Paper(map.grid, map.width, map.height) : undefined;
    this.units = recording.tracks.flatMap((tracks, number) => {
      const member = this.header.members[number];
      return member ? [new Unit(number, member, tracks, recording)] : [];
    });
    this.lastFrame = recording.frames.rows - 1;
    this.clocks = new Float64Array(recording.frames.rows);
    for (let frame = 0; frame <= this.lastFrame; frame++) {
      this.clocks[frame] = this.header.realtime ? this.time(frame) - this.time(0) : this.pacedClock(frame);
    }
    this.length = this.clock(this.lastFrame);
  }

  private pacedClock(frame: number): number {
    if (frame === 0) return 0;
    const kinds = this.entriesBetween(frame - 1, frame - 1).map((index) => this.kind(index));
    const isRoutine = kinds.every((kind) => kind === Kind.Turn || kind === Kind.Round);
    const onlyMoves = kinds.length === this.journeys(frame - 1).length;
    const pause = kinds.length === 0 ? PACE.silent : isRoutine || onlyMoves ? PACE.routine : PACE.eventful;
    return this.clock(frame - 1) + pause + secondsFor(this.journeys(frame));
  }

  private journeys(frame: number): Journey[] {
    return this.paper ? journeysIn(this.recording, frame, this.paper) : [];
  }

  /** Where each unit is drawn at a moment of a frame. `ahead` is the share of the way to the next. */
  places(frame: number, ahead = 0): (unit: Unit) => Point {
    const { paper } = this;
    if (!paper || this.header.realtime) return (unit) => unit.place(frame, ahead);
    const journeys = this.journeys(frame + 1);
    const left = (1 - ahead) * (this.clock(frame + 1) - this.clock(frame));
    const share = 1 - left / secondsFor(journeys);
    return (unit) => (share > 0 ? along(journeys, unit.number, share) : undefined) ?? paper.place(unit.place(frame));
  }

  /** In turns a commander takes no cell. */
  isOnTheField(unit: Unit): boolean {
    return this.header.realtime || !unit.commands;
  }

  /** When a frame comes in the playback. */
  clock(frame: number): number {
    return this.clocks[frame] ?? this.length;
  }

  frameAt(clock: number): number {
    return Math.max(0, lastAtMost(this.clocks.length, (frame) => this.clock(frame), clock));
  }

  /** The battle's own time, in seconds. */
  time(frame: number): number {
    return this.recording.frames.get("time", frame) / MILLION;
  }

  round(frame: number): number {
    return this.recording.frames.get("round", frame);
  }

  step(frame: number): number {
    return this.recording.frames.get("step", frame);
  }

  term(number: number): Term {
    return this.header.terms[number] ?? NO_TERM;
  }

  kind(index: number): Kind {
    return this.recording.log.get("kind", index);
  }

  entry(index: number): Entry {
    const { log, lists, texts } = this.recording;
    const row = log.row(index);
    const pieces = lists
      .list(row.sentence)
      .flatMap((piece) => lists.records(piece, "words", "about", "named"))
      .map((piece) => ({ ...piece, words: texts.text(piece.words) }));
    return { ...row, index, pieces, words: pieces.map(({ words }) => words).join(""), amount: row.amount / MILLION };
  }

  /** The indices of the log's entries in these frames, both included. */
  entriesBetween(first: number, last: number): number[] {
    const start = this.recording.log.find("frame", first - 1) + 1;
    return Array.from({ length: this.recording.log.find("frame", last) + 1 - start }, (_, place) => start + place);
  }

  entriesIn(frame: number): Entry[] {
    return this.entriesBetween(frame, frame).map((index) => this.entry(index));
  }

  turn(frame: number): ReturnType<Recording["turns"]["row"]> {
    const { turns } = this.recording;
    return turns.row(turns.find("frame", frame));
  }

  /** The latest hit or heal on a unit, or -1. */
  lastAmountOn(unit: number, frame: number): number {
    const { log } = this.recording;
    let index = log.find("frame", frame);
    while (index !== NONE && !(log.get("target", index) === unit && hasAmount(this.kind(index)))) index--;
    return index;
  }

  /** Whether an entry of the log is about a unit. A decision may be for a whole group. */
  concerns(index: number, unit: number): boolean {
    const { log, lists } = this.recording;
    if (this.kind(index) === Kind.Decision) return lists.list(this.decision(index).units).includes(unit);
    return log.get("actor", index) === unit || log.get("target", index) === unit;
  }

  /** What was considered at a decision. The first is what was chosen. */
  options(index: number): Option[] {
    const { lists, texts } = this.recording;
    return lists
      .list(this.decision(index).options)
      .flatMap((option) => lists.records(option, "words", "chanceWords", "chance", "playouts"))
      .map(({ words, chanceWords, chance, playouts }) => ({
        words: texts.text(words),
        chanceWords: texts.text(chanceWords),
        chance: chance / MILLION,
        playouts,
      }));
  }

  private decision(index: number): { units: number; options: number } {
    const [units = NONE, options = NONE] = this.recording.lists.list(this.recording.log.get("explanation", index));
    return { units, options };
  }

  explanation(list: number): Line[] {
    const { lists, texts } = this.recording;
    return lists
      .list(list)
      .flatMap((line) => lists.records(line, "words", "result", "role"))
      .map(({ words, result, role }) => ({ words: texts.text(words), result: isShare(role) ? result / MILLION : texts.text(result), role }));
  }
}

export function hasAmount(kind: Kind): boolean {
  return kind === Kind.Damage || kind === Kind.Critical || kind === Kind.Heal;
}

/** Whether a line tells where a part of the total went. */
export function isShare(role: Role): boolean {
  return role >= Role.Absorbed;
}
