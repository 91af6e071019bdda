/** One unit, as it was in any frame. */

import { Life, type Member, type Recording, type Span, type Tracks } from "./format";
import { MILLION, NONE, THOUSAND, type Table } from "./packing";

export interface Point { x: number; y: number }
export interface Health { health: number; maximum: number; shield: number }

export interface Instance {
  id: number;
  term: number;
  source: number;
  stacks: number;
  active: number;
  shield: number;
  span: Span;
  duration: number;
}

export interface Activity {
  ability: number;
  channelling: boolean;
  target: number;
  /** From 0 to 1. */
  progress: number;
}

export class Unit {
  readonly label: string;
  /** The team that it came with. */
  readonly firstTeam: number;
  readonly term: number;
  /** A commander is no target, so its health means nothing. */
  readonly commands: boolean;

  constructor(
    readonly number: number,
    member: Member,
    readonly tracks: Tracks,
    private readonly recording: Recording,
  ) {
    ({ label: this.label, team: this.firstTeam, term: this.term, commands: this.commands } = member);
  }

  life(frame: number): Life {
    const { presence } = this.tracks;
    const row = presence.find("frame", frame);
    return row === NONE ? Life.Absent : presence.get("life", row);
  }

  team(frame: number): number {
    const { standing } = this.tracks;
    const row = standing.find("frame", frame);
    return row === NONE ? this.firstTeam : standing.get("team", row);
  }

  isDowned(frame: number): boolean {
    const { standing } = this.tracks;
    return standing.get("downed", standing.find("frame", frame)) === 1;
  }

  radius(frame: number): number {
    const { presence } = this.tracks;
    return presence.get("radius", presence.find("frame", frame)) / THOUSAND;
  }

  /** `ahead` is the share of the way to the next frame. */
  place(frame: number, ahead = 0): Point {
    const { place } = this.tracks;
    const [row, next] = [Math.max(0, place.find("frame", frame)), Math.max(0, place.find("frame", frame + 1))];
    const along = (axis: "x" | "y") => (place.get(axis, row) * (1 - ahead) + place.get(axis, next) * ahead) / THOUSAND;
    return { x: along("x"), y: along("y") };
  }

  health(frame: number): Health {
    const row = this.tracks.health.find("frame", frame);
    const read = (column: keyof Health) => Math.max(0, this.tracks.health.get(column, row)) / MILLION;
    return { health: read("health"), maximum: read("maximum"), shield: read("shield") };
  }

  activity(frame: number, time: number): Activity | undefined {
    const row = this.tracks.activity.row(this.tracks.activity.find("frame", frame));
    if (row.ability === NONE) return undefined;
    const passed = time * MILLION - this.recording.frames.get("time", row.frame);
    const progress = row.left === NONE ? 0 : Math.min(1, passed / Math.max(1, row.left));
    return { ability: row.ability, channelling: row.channelling === 1, target: row.target, progress };
  }

  statuses(frame: number): Instance[] {
    return this.instances(listAt(this.tracks.statuses, frame));
  }

  instances(list: number): Instance[] {
    if (list === NONE) return [];
    return this.recording.lists.records(list, "id", "term", "source", "stacks", "active", "shield", "span", "duration");
  }

  resources(frame: number): { name: string; value: number; maximum: number }[] {
    const { lists, texts } = this.recording;
    return lists
      .records(listAt(this.tracks.resources, frame), "name", "value", "maximum")
      .map(({ name, value, maximum }) => ({ name: texts.text(name), value: value / MILLION, maximum: maximum / MILLION }));
  }

  abilities(frame: number): { term: number; cooling: number; charges: number }[] {
    return this.recording.lists.records(listAt(this.tracks.abilities, frame), "term", "cooling", "charges");
  }

  /** Each pile that has cards, by its name, with equal cards together. */
  piles(frame: number): Map<string, { term: number; cost: number | undefined; copies: number }[]> {
    const { lists, texts } = this.recording;
    const piles: ReturnType<Unit["piles"]> = new Map();
    for (const { pile, term, cost, copies } of lists.records(listAt(this.tracks.cards, frame), "pile", "term", "cost", "copies")) {
      const name = texts.text(pile);
      piles.set(name, [...(piles.get(name) ?? []), { term, cost: cost === NONE ? undefined : cost / MILLION, copies }]);
    }
    return piles;
  }

  intent(frame: number): { term: number; target: number } | undefined {
    return this.recording.lists.records(listAt(this.tracks.intent, frame), "term", "target")[0];
  }

  /** `form` is what it is transformed into, or `NONE`. */
  gear(frame: number): { form: number; items: number[] } {
    const [form = NONE, ...items] = this.recording.lists.records(listAt(this.tracks.gear, frame), "term").map(({ term }) => term);
    return { form, items };
  }

  stats(frame: number): { name: number; explanation: number }[] {
    return this.recording.lists.records(listAt(this.tracks.stats, frame), "name", "explanation");
  }
}

export function listAt(table: Table<"frame" | "list">, frame: number): number {
  return table.get("list", table.find("frame", frame));
}
