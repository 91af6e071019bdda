import { toBytes, toSeed } from "./arguments.js";
import { Calls } from "./calls.g.js";
import { Content } from "./content.js";
import { decode } from "./decode.js";
import type { Preview } from "./documents.js";
import { requireEngine } from "./engine.js";
import * as keys from "./keys.js";
import type { BattleOptions, Language, Order, ReloadOptions, Setup, SpawnOptions } from "./options.js";
import { draft } from "./orders.js";
import { Owned } from "./owned.js";
import * as wasm from "./peleja.js";
import { actionRow, standing, suggestionRow, type ActionRow, type Standing, type SuggestionRow } from "./rows.g.js";
import type { Bytes, Seed, UnitId } from "./values.js";

/** A copy of a battle's state, to go back to. */
export class Snapshot extends Owned {
  /** @internal */
  override get raw(): wasm.Snapshot {
    return super.raw as wasm.Snapshot;
  }

  /** Keeps other owned things from passing for a snapshot in TypeScript. */
  declare private readonly isSnapshot: never;

  /** An empty one, for `Battle.snapshot` to fill. */
  constructor() {
    requireEngine();
    super(wasm.Snapshot.blank());
  }
}

/** One battle, in turns or in real time. A call that throws has changed nothing. */
export class Battle extends Calls {
  /** Sets up the content's scenario, with its own seed unless one is given. */
  constructor(content: Content, options?: BattleOptions);
  /** @internal */
  constructor(raw: wasm.Battle);
  constructor(given: Content | wasm.Battle, options: BattleOptions = {}) {
    const { seed } = keys.battleOptions(options);
    super(given instanceof wasm.Battle ? given : wasm.Battle.start(given.raw, toSeed(seed ?? given.seed)));
  }

  /** A battle with no units yet, for the game to fill with {@link spawn}. */
  static empty(content: Content, options: Setup): Battle {
    const { mode, teams, seed, maxRounds, maxSeconds, hostMoves = false, endless = false } = keys.setup(options);
    const setup = wasm.Setup.of(mode, teams.map(String), maxRounds, maxSeconds, hostMoves, endless);
    return new Battle(wasm.Battle.empty(content.raw, setup, toSeed(seed)));
  }

  /** A saved battle. It has unit ids of its own: find its units by name or by number. */
  static load(save: Bytes): Battle {
    requireEngine();
    return new Battle(wasm.Battle.load(toBytes(save, "a save")));
  }

  /** Loads a save under the game's present content, so that a patch reaches it. It is {@link load}, and then {@link reload}. */
  static loadWith(save: Bytes, content: Content, options: ReloadOptions = {}): Battle {
    const { upgradeStatuses = false } = keys.reloadOptions(options);
    return new Battle(wasm.Battle.load_with(toBytes(save, "a save"), content.raw, upgradeStatuses));
  }

  /** The battle as a recording left it, still recording. */
  static fromReplay(replay: Bytes): Battle {
    requireEngine();
    return new Battle(wasm.Battle.from_replay(toBytes(replay, "a replay")));
  }

  /** Starts over with another seed. Old unit ids are then foreign to it. */
  reset(seed: Seed): void {
    this.raw.reset(toSeed(seed));
  }

  /** Plays one tick in real time, and one boundary or action in turns. */
  step(): Standing {
    return this.memory.one(standing, this.raw.step());
  }

  /** Plays to the end, with no events. */
  run(): Standing {
    return this.memory.one(standing, this.raw.run());
  }

  /**
   * Plays, with no events, until a unit of the game's has a decision to make or the battle ends. In either mode, the
   * answer is then `waiting`, with that unit as `acting`.
   */
  runToDecision(): Standing {
    return this.memory.one(standing, this.raw.run_to_decision());
  }

  /**
   * What the searching player would have a unit do now, and then its other choices from better to worse. It plays out
   * at most `playouts` forks, 2,000 by default, and changes nothing.
   */
  suggest(unit: UnitId, playouts?: number): [SuggestionRow, ...SuggestionRow[]] {
    return this.memory.list(suggestionRow, this.raw.suggest(unit, playouts)) as [SuggestionRow, ...SuggestionRow[]];
  }

  /** Whether an order is legal now. A refusal is in the answer's `reason`, `status` and `text`. */
  check(order: Order): ActionRow {
    return this.memory.one(actionRow, draft(this.raw, order).check());
  }

  /** Why an order is not legal, as a short phrase for a player, or null if it is. */
  whyNot(order: Order, language: Language = "en"): string | null {
    return draft(this.raw, order).why_not(language) ?? null;
  }

  /** What an order would do. */
  preview(order: Order): Preview {
    return decode(draft(this.raw, order).preview_json());
  }

  /** Adds a unit of a definition, with its items and starting statuses. */
  spawn(definition: string, options: SpawnOptions): UnitId {
    const { team, at = { x: 0, y: 0 }, name, stats = {}, loadout } = keys.spawnOptions(options);
    const { x, y } = keys.position(at);
    const values = Float64Array.from(Object.values(keys.asRecord(stats, "stats")));
    const loadoutJson = JSON.stringify(loadout);
    const newcomer = wasm.Newcomer.of(definition, team, name, x, y, Object.keys(stats), values);
    return this.raw.spawn(loadout ? newcomer.with_loadout(loadoutJson) : newcomer) as UnitId;
  }

  /** The content that the battle is playing by. */
  content(): Content {
    return new Content(this.raw.content());
  }

  /** Goes on under other content. Statuses applied in play keep their old definitions, unless they are upgraded. */
  reload(content: Content, options: ReloadOptions = {}): void {
    const { upgradeStatuses = false } = keys.reloadOptions(options);
    this.raw.reload(content.raw, upgradeStatuses);
  }

  /** A hash of the whole state in 16 hexadecimal digits, the same on every platform. */
  checksum(): string {
    return this.raw.checksum();
  }

  /** A copy that goes on independently. The unit ids given until now work in both. */
  clone(): Battle {
    return new Battle(this.raw.copy());
  }

  /** A copy with fresh luck, whose dice follow from `salt`. The unit ids given until now work in both. */
  fork(salt: Seed): Battle {
    return new Battle(this.raw.fork(toSeed(salt)));
  }

  /** Takes a snapshot, reusing the memory of an old one if it is given one. */
  snapshot(into: Snapshot = new Snapshot()): Snapshot {
    this.raw.snapshot_into(into.raw);
    return into;
  }

  /** Goes back to a snapshot of this battle. */
  restore(snapshot: Snapshot): void {
    this.raw.restore(snapshot.raw);
  }

  /** The battle and its content, as bytes that load on every platform. */
  save(): Uint8Array {
    return this.raw.save();
  }

  /** What has been recorded so far, as a file for `peleja replay` or {@link fromReplay}. */
  replay(): Uint8Array {
    return this.raw.replay();
  }
}
