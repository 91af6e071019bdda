import { toBytes } from "./arguments.js";
import { decode } from "./decode.js";
import type { CampaignBattle, Definition, Expectation, RestText } from "./documents.js";
import { requireEngine } from "./engine.js";
import type { Warning } from "./error.js";
import * as keys from "./keys.js";
import type { Language, Section, Sources } from "./options.js";
import { Owned } from "./owned.js";
import * as wasm from "./peleja.js";

function gather(given: Sources): wasm.Sources {
  requireEngine();
  const { entry, files, overrides = {} } = keys.sources(given);
  const sources = new wasm.Sources(entry);
  for (const [name, file] of Object.entries(keys.asRecord(files, "files"))) {
    sources.file(name, typeof file === "string" ? new TextEncoder().encode(file) : toBytes(file, `${name}, if not a string,`));
  }
  for (const [path, value] of Object.entries(keys.asRecord(overrides, "overrides"))) sources.set(path, String(value));
  return sources;
}

/** A game's definitions, and perhaps a scenario. It never changes, and battles outlive it. */
export class Content extends Owned {
  /** @internal */
  override get raw(): wasm.Content {
    return super.raw as wasm.Content;
  }

  /** Checks and compiles content. The error's `diagnostics` have every fault. */
  constructor(sources: Sources);
  /** @internal */
  constructor(raw: wasm.Content);
  constructor(given: Sources | wasm.Content) {
    super(given instanceof wasm.Content ? given : wasm.Content.load(gather(given)));
  }

  /** Loads one file's text. */
  static fromJson(text: string): Content {
    return new Content({ entry: "content.json", files: { "content.json": text } });
  }

  /** Whether it has `mode` and `teams`. */
  get isScenario(): boolean {
    return this.raw.is_scenario();
  }

  /** Whether its scenario has `"ends": "never"`. */
  get isEndless(): boolean {
    return this.raw.is_endless();
  }

  /** The scenario's `seed`. */
  get seed(): bigint {
    return this.raw.seed();
  }

  /** How many times a second to step a real-time battle. */
  get tickRate(): number {
    return this.raw.tick_rate();
  }

  /** The game time in one round. */
  get roundSeconds(): number {
    return this.raw.round_seconds();
  }

  /** The names of the files that it was read from: the entry, all that it includes, and its maps. */
  get files(): string[] {
    return this.raw.files();
  }

  /** The team that goes through its campaign, or null if it has no `battles`. */
  get party(): string | null {
    return this.raw.party() ?? null;
  }

  /** A campaign's battles, in order. */
  battles(): CampaignBattle[] {
    return decode(this.raw.battles_json());
  }

  /** Plays it as `peleja test` does, and tells how each `expect` entry turned out. */
  checkExpectations(): Expectation[] {
    return decode(this.raw.check_expectations_json());
  }

  /** Loads complete sources as the next revision, for `Battle.reload`. */
  revise(sources: Sources): Content {
    return new Content(this.raw.revise(gather(sources)));
  }

  /** What loads but probably does not do what its author meant, as `peleja check` finds it. */
  warnings(): Warning[] {
    return decode(this.raw.warnings_json());
  }

  /** A tooltip: what a definition does, in words made from its rules. */
  describe(section: Section, id: string, language: Language = "en"): string {
    return this.raw.describe(section, id, language);
  }

  /** What to call a definition: its `display_name`, the translation of a built-in id, or its id as a title. */
  nameOf(section: Section, id: string, language: Language = "en"): string {
    return this.raw.name_of(section, id, language);
  }

  /** Whether a status or an item is bookkeeping, which players are not shown. */
  isHidden(section: Section, id: string): boolean {
    return this.raw.is_hidden(section, id);
  }

  /** What to call a stat or a resource. */
  statName(stat: string, language: Language = "en"): string {
    return this.raw.stat_name(stat, language);
  }

  /** The tooltips of a campaign's rests and rewards. */
  describeRests(language: Language = "en"): RestText[] {
    return decode(this.raw.describe_rests_json(language));
  }

  definitions(section: Section): Definition[] {
    return decode(this.raw.definitions_json(section));
  }

  definition(section: Section, id: string): Definition {
    return decode(this.raw.definition_json(section, id));
  }
}
