/** A battle or a campaign that people play against the engine. It lives in the table's worker. */

import { Battle, Campaign, type Content, type Control, type Language, type Order, type UnitId } from "peleja";
import { contentsFault } from "../serving";
import { sayIn } from "../words";
import type { Line, Move, Players, SavedGame } from "./messages";
import { battleName } from "./naming";

const MOST_UNDOS = 200;
const MOST_LINES = 400;
const SLICE_MILLISECONDS = 100;

/** All that a move can change. */
interface Checkpoint {
  battle: Battle;
  campaign?: string;
  isInCamp: boolean;
  log: Line[];
}

export function orderOf(battle: Battle, { ability, aim, rolls, critical }: Move & { kind: "use" }): Order {
  return { actor: battle.standing.acting!, ability, target: "unit" in aim ? battle.unitNumbered(aim.unit) : aim.point, rolls, critical };
}

export class Game {
  /** Between a campaign's battles, it is the party alone. */
  battle!: Battle;
  campaign?: Campaign;
  isInCamp = false;
  log: Line[] = [];
  /** Why the engine cannot play on, until a move changes something. */
  failure?: string;
  hasMoved = false;
  /** How many lines have come since the last move, and each unit's health before it. */
  fresh = 0;
  healthBefore = new Map<number, number>();
  #checkpoints: Checkpoint[] = [];

  private constructor(
    readonly content: Content,
    readonly seed: bigint,
    public players: Players,
  ) {}

  /** Unless `players` says otherwise, a person plays the party, or else the first team. */
  static start(content: Content, seed = content.seed, players?: Players): Game {
    const battle = content.party === null ? new Battle(content, { seed }) : undefined;
    const first = content.party ?? battle?.teams()[0] ?? "";
    const game = new Game(content, seed, new Map([[first, "host"], ...(players ?? [])]));
    if (battle) {
      game.#enter(battle);
    } else {
      game.campaign = new Campaign(content, { seed });
      game.#travel(game.campaign);
    }
    return game;
  }

  static resume(content: Content, saved: SavedGame): Game {
    const game = new Game(content, saved.seed, saved.players);
    game.#restore({ ...saved, battle: Battle.load(saved.battle) });
    game.hasMoved = true;
    return game;
  }

  save(): SavedGame {
    const { seed, players, isInCamp, log } = this;
    return { seed, players, isInCamp, log, battle: this.battle.save(), campaign: this.campaign?.save() };
  }

  get canUndo(): boolean {
    return this.#checkpoints.length > 0;
  }

  /** Whether it goes on with nobody's help. A turn in which nothing is left to do ends by itself. */
  get isEnginesTurn(): boolean {
    const { isOver, waiting, acting } = this.battle.standing;
    if (isOver || this.isInCamp || this.failure !== undefined) return false;
    return !waiting || !this.#hasChoice(acting!);
  }

  setPlayer(team: string, control: Control): void {
    this.players = new Map(this.players).set(team, control);
    this.#seatPlayers();
    if (this.campaign && this.isInCamp) this.#travel(this.campaign);
  }

  /** Plays the engine's part for a moment. If `isPaced`, it stops after each deed, for people to follow. */
  advance(isPaced: boolean): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    try {
      while (this.isEnginesTurn && performance.now() < deadline) {
        const { waiting, realtime } = this.battle.standing;
        if (waiting) this.battle.endTurn();
        else this.battle.step();
        this.#narrate(this.battle);
        if (isPaced && !realtime && this.battle.events().some(({ kind }) => kind === "used" || kind === "moved")) break;
      }
    } catch (error) {
      this.failure = contentsFault(error).message;
    }
  }

  /** One that throws has changed nothing. */
  make(move: Move): void {
    const { isInCamp, log } = this;
    const before = { battle: this.battle.clone(), campaign: this.campaign?.save(), isInCamp, log };
    this.#markTime();
    try {
      this.#perform(move);
    } catch (error) {
      this.#restore(before);
      throw error;
    }
    this.#checkpoints.push(before);
    if (this.#checkpoints.length > MOST_UNDOS) this.#checkpoints.shift()?.battle.free();
    this.failure = undefined;
    this.hasMoved = true;
  }

  undo(): void {
    const checkpoint = this.#checkpoints.pop();
    if (checkpoint) this.#restore(checkpoint);
  }

  #perform(move: Move): void {
    const { battle, campaign } = this;
    if (campaign && (move.kind === "onward" || this.isInCamp)) {
      if (move.kind === "answer") campaign.decide(move.option);
      else campaign.finishBattle(battle);
      return this.#travel(campaign);
    }
    const acting = battle.standing.acting!;
    if (move.kind === "use") battle.submit(orderOf(battle, move));
    else if (move.kind === "walk") battle.walk(acting, move.to);
    else if (move.kind === "end") battle.endTurn();
    else if (move.kind === "answer") battle.choose(acting, move.option);
    else if (move.kind !== "onward") this.#overrule(battle.unitNumbered(move.unit), move);
    this.#narrate(battle);
  }

  #overrule(unit: UnitId, move: Move & { kind: "health" | "status" }): void {
    const { battle } = this;
    if (move.kind === "status") battle.apply(unit, unit, { type: move.isOn ? "apply_status" : "remove_status", status: move.status });
    else if (!battle.unit(unit).alive && move.change > 0) battle.apply(unit, unit, { type: "revive", health: move.change });
    else battle.apply(unit, unit, { type: "modify_resource", resource: "health", amount: move.change });
  }

  #hasChoice(unit: UnitId): boolean {
    const { battle } = this;
    if (battle.question() || battle.actions(unit).some(({ isLegal }) => isLegal)) return true;
    return battle.hasMap() && battle.destinations(unit).length > 0;
  }

  /** Plays the campaign's rests and rewards, up to a battle, a decision or the end. */
  #travel(campaign: Campaign): void {
    this.#seatParty();
    for (;;) {
      const step = campaign.step();
      if (step.type === "chose") continue;
      const battle = campaign.battle();
      if (step.type === "camped") {
        this.#write("heading", () => [`${step.displayName} (${battle.labelOf(battle.unitNamed(step.member))})`]);
        this.#narrate(battle);
        continue;
      }
      this.isInCamp = step.type !== "battle";
      if (step.type === "battle") {
        const place = { number: campaign.state().battlesWon + 1, count: this.content.battles().length, name: battleName(step) };
        this.#write("title", (language) => [sayIn(language, "battleOf", place)]);
      }
      return this.#enter(battle);
    }
  }

  #enter(battle: Battle): void {
    this.battle = battle;
    this.healthBefore.clear();
    this.#seatPlayers();
  }

  #seatParty(): void {
    const party = this.content.party ?? "";
    this.campaign?.setTeamControl(party, this.players.get(party) ?? "tactics");
  }

  #seatPlayers(): void {
    this.#seatParty();
    const { realtime, isOver } = this.battle.standing;
    if (this.isInCamp || isOver) return;
    // A campaign may have a battle in real time, which nobody plays by hand here.
    for (const team of this.battle.teams()) this.battle.setTeamControl(team, (!realtime && this.players.get(team)) || "tactics");
  }

  #restore({ battle, campaign, isInCamp, log }: Checkpoint): void {
    Object.assign(this, { isInCamp, log, failure: undefined });
    this.campaign = campaign === undefined ? undefined : Campaign.load(this.content, campaign);
    this.battle?.free();
    this.#enter(battle);
    this.#markTime();
    if (this.campaign && isInCamp) this.#travel(this.campaign);
  }

  #markTime(): void {
    this.fresh = 0;
    this.healthBefore = new Map(this.battle.units().map(({ number, health }) => [number, health]));
  }

  #narrate(battle: Battle): void {
    const opening = battle.events()[0]?.kind;
    const kind = opening === "round_started" ? "title" : opening === "turn_started" ? "heading" : "event";
    this.#write(kind, (language) => battle.narrate(language));
  }

  /** In both languages, since the reader may change theirs. `kind` is of the first line. */
  #write(kind: Line["kind"], worded: (language: Language) => string[]): void {
    const [english, portuguese] = [worded("en"), worded("pt-BR")];
    const lines = english.map((en, place): Line => ({ kind: place === 0 ? kind : "event", texts: { en, "pt-BR": portuguese[place] ?? en } }));
    this.log = [...this.log, ...lines].slice(-MOST_LINES);
    this.fresh += lines.length;
  }
}
