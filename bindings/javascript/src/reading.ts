import { decode } from "./decode.js";
import type { Definition, ExplanationLine, FullEvent, QuestionText, State } from "./documents.js";
import { Memory, teamName, unitId } from "./memory.js";
import type { Language, Loadout } from "./options.js";
import { Owned } from "./owned.js";
import type * as wasm from "./peleja.js";
import * as rows from "./rows.g.js";
import type { UnitId } from "./values.js";

/** What can be read from a battle. Every answer is a copy, which later steps leave as it is. */
export abstract class Reading extends Owned {
  /** @internal */
  override get raw(): wasm.Battle {
    return super.raw as wasm.Battle;
  }

  /** @internal */
  protected readonly memory = new Memory((name) => this.raw.name(name));

  /** Where the battle stands. */
  get standing(): rows.Standing {
    return this.memory.one(rows.standing, this.raw.standing());
  }

  /** The teams' names, as written. */
  teams(): string[] {
    return this.memory.list(teamName, this.raw.teams());
  }

  /** In turns: the living units in this round's order. */
  initiative(): UnitId[] {
    return this.memory.list(unitId, this.raw.initiative());
  }

  /** One unit as it is now. */
  unit(unit: UnitId): rows.UnitRow {
    return this.memory.one(rows.unitRow, this.raw.unit(unit));
  }

  /** In real time, for a game that moves units itself: where a unit's tactics would take it. */
  approach(unit: UnitId): rows.ApproachRow {
    return this.memory.one(rows.approachRow, this.raw.approach(unit));
  }

  unitNamed(name: string): UnitId {
    return this.raw.unit_named(name) as UnitId;
  }

  /** The unit whose row has this `number`. */
  unitNumbered(number: number): UnitId {
    return this.raw.unit_numbered(number) as UnitId;
  }

  /** A unit's id in the scenario, the name that the game gave it, or one like `wolf#3`. */
  nameOf(unit: UnitId): string {
    return this.raw.unit_name(unit);
  }

  /** What to call a unit in front of people, such as `Knight` or `Imp 2`. */
  labelOf(unit: UnitId): string {
    return this.raw.unit_label(unit);
  }

  /** How a unit is shown. Unlike `Content.definition`, it also has one that is written in its team. */
  definitionOf(unit: UnitId): Definition {
    return decode(this.raw.definition_json(unit));
  }

  /** The current value of a unit's stat. */
  stat(unit: UnitId, stat: string): number {
    return this.raw.stat(unit, stat);
  }

  /** Whether the tag is on a unit or on one of its active statuses. */
  hasTag(unit: UnitId, tag: string): boolean {
    return this.raw.has_tag(unit, tag);
  }

  /** The last call's events as lines for a combat log. */
  narrate(language: Language = "en"): string[] {
    return this.raw.narrate(language).split("\n").slice(0, -1);
  }

  /** The abilities that a unit can use on nothing now, each with why, as a short phrase for a player. */
  unusable(unit: UnitId, language: Language = "en"): Map<string, string> {
    return new Map(JSON.parse(this.raw.unusable_json(unit, language)) as [string, string][]);
  }

  /** The question that the battle is waiting on, in words, or null. It is for the `acting` unit to `choose`. */
  question(language: Language = "en"): QuestionText | null {
    return decode(this.raw.question_json(language));
  }

  /** What a unit would take to another battle, for `spawn`. */
  loadout(unit: UnitId): Loadout {
    return JSON.parse(this.raw.loadout_json(unit)) as Loadout;
  }

  /** The steps by which a stat's current value comes about. */
  explain(unit: UnitId, stat: string): ExplanationLine[] {
    return decode(this.raw.explain_json(unit, stat));
  }

  /** The last call's events in full, with explanations if the detail asks for them. Slower than `events`. */
  eventsInFull(): FullEvent[] {
    return decode(this.raw.events_json());
  }

  /** The whole state, for tools and tests. */
  state(): State {
    return { ...decode<State>(this.raw.state_json()), seed: String(this.standing.seed) };
  }
}
