import { toBytes, toSeed } from "./arguments.js";
import { Content } from "./content.js";
import { decode } from "./decode.js";
import type { Preview } from "./documents.js";
import { partsOf, type Effect } from "./effect.js";
import { requireEngine } from "./engine.js";
import * as keys from "./keys.js";
import type { BattleOptions, Control, Detail, Order, ReloadOptions, Setup, SpawnOptions } from "./options.js";
import { Owned } from "./owned.js";
import * as wasm from "./peleja.js";
import { Reading } from "./reading.js";
import { actionRow, standing, type ActionRow, type Standing } from "./rows.g.js";
import type { Bytes, Position, Seed, UnitId } from "./values.js";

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
export class Battle extends Reading {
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

  /** Sets how much the battle tells of what happens, which is `events` at first. It never changes a result. */
  setDetail(detail: Detail): void {
    this.raw.set_detail(detail);
  }

  /** Plays one tick in real time, and one boundary or action in turns. */
  step(): Standing {
    return this.memory.one(standing, this.raw.step());
  }

  /** Plays to the end, with no events. */
  run(): Standing {
    return this.memory.one(standing, this.raw.run());
  }

  /** Whether an order is legal now. A refusal is in the answer's `reason`, `status` and `text`. */
  check(order: Order): ActionRow {
    return this.memory.one(actionRow, this.#drafted(order).check());
  }

  /** Has a unit use an ability: now in turns, and in the next tick in real time. A refusal throws. */
  submit(order: Order): void {
    this.#drafted(order).submit();
  }

  /** In real time: gives an order that only the next tick judges, which suits a button that is held down. */
  queue(order: Order): void {
    this.#drafted(order).queue();
  }

  /** What an order would do. */
  preview(order: Order): Preview {
    return decode(this.#drafted(order).preview_json());
  }

  /** Ends the turn under way. */
  endTurn(): void {
    this.raw.end_turn();
  }

  /** Runs an effect now, as a direct action of `actor`. Only an `ability` can be aimed at a place. */
  apply(actor: UnitId, target: UnitId | Position, effect: Effect): void {
    this.#aim(target);
    this.raw.apply(actor, effect.type, ...partsOf(effect));
  }

  /** Adds a unit of a definition, with its items and starting statuses. */
  spawn(definition: string, options: SpawnOptions): UnitId {
    const { team, at = { x: 0, y: 0 }, name, stats = {} } = keys.spawnOptions(options);
    const { x, y } = keys.position(at);
    const values = Float64Array.from(Object.values(keys.asRecord(stats, "stats")));
    return this.raw.spawn(wasm.Newcomer.of(definition, team, name, x, y, Object.keys(stats), values)) as UnitId;
  }

  /** Takes a unit out of the battle, with no reactions. Its id goes stale. */
  despawn(unit: UnitId): void {
    this.raw.despawn(unit);
  }

  /** Puts a unit somewhere. */
  place(unit: UnitId, at: Position): void {
    const { x, y } = keys.position(at);
    this.raw.place(unit, x, y);
  }

  /** Says that a projectile has hit a unit, by the game's own collisions. Its effects run now. */
  reportHit(projectile: number, unit: UnitId): void {
    this.raw.report_hit(projectile, unit);
  }

  /** Sets who decides what a unit does. */
  setControl(unit: UnitId, control: Control): void {
    this.raw.set_control(unit, control);
  }

  /** Gives a unit its own base value of a stat. */
  setBaseStat(unit: UnitId, stat: string, value: number): void {
    this.raw.set_base_stat(unit, stat, value);
  }

  /** Stops everything that a unit has set going, which is the way past a step that it makes fail. */
  halt(unit: UnitId): void {
    this.raw.halt(unit);
  }

  /** In turns: sets who is still to act in this round, and in what order. */
  setInitiative(order: readonly UnitId[]): void {
    this.raw.set_initiative(BigUint64Array.from(order));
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

  /** Records every call that changes the battle from now on, in place of any earlier recording. */
  startRecording(): void {
    this.raw.start_recording();
  }

  /** What has been recorded so far, as a file for `peleja replay` or {@link fromReplay}. */
  replay(): Uint8Array {
    return this.raw.replay();
  }

  #aim(target: UnitId | Position): void {
    if (typeof target !== "object") return this.raw.aim_at_unit(target);
    const { x, y } = keys.position(target);
    this.raw.aim_at_point(x, y);
  }

  #drafted(order: Order): wasm.Battle {
    const { actor, ability, target, rolls, critical, reaching } = keys.order(order);
    this.raw.draft(actor, ability);
    this.#aim(target);
    if (rolls || reaching || critical !== undefined) {
      this.raw.rule(Float64Array.from(rolls ?? []), critical, reaching && BigUint64Array.from(reaching));
    }
    return this.raw;
  }
}
