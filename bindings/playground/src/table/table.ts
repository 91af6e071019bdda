/** The play view's state: the scene that the worker last described, and the move that is being put together. */

import { del, get, set } from "idb-keyval";
import type { Control, Position } from "peleja";
import { asNoEngine, type NoEngine } from "../engine";
import { areSame, sourcesOf, type Contents } from "../project/files";
import type { Project } from "../project/project";
import { redraw } from "../redraw";
import { database, recall, remember } from "../storage";
import { language } from "../words";
import { Link, Refusal } from "./link";
import type { Aim, Foresight, Hint, Move, Players, SavedGame, Scene, Sheet, Targets } from "./messages";

/** After each of the engine's deeds, for people to follow it. */
const PACE_MILLISECONDS = 650;

/** A move that is being put together. Each scene starts with an empty one. */
interface Draft {
  ability?: string;
  targets?: Targets;
  /** It waits to be confirmed. */
  move?: Move;
  foresight?: Foresight;
  /** A cell that was picked with nothing to do there. */
  cell?: Position;
  /** Why the engine would not do the last thing that was asked. */
  refusal?: string;
}

/** What a game master may say of the next ability. */
export interface Rulings {
  rolls?: number[];
  critical?: boolean;
}

export class Table {
  scene?: Scene;
  draft: Draft = {};
  rulings: Rulings = {};
  hints?: Hint[] | "thinking";
  sheet?: Sheet & { unit: number };
  /** Why there is no scene: the battle is in real time, or this is the report on its files. */
  obstacle?: { kind: "realtime" } | { kind: "errors"; report: string };
  crash?: NoEngine;
  isPaced = recall("instant") !== true;
  #link?: Link;
  /** What the game began with. */
  #contents?: Contents;
  #players?: Players;
  #language = language;
  /** How many calls that change the scene are under way. */
  #pending = 0;
  #timer?: number;

  constructor(private readonly project: Project) {}

  /** Under which the browser keeps the game. */
  get key(): string {
    return `table:${this.project.id}`;
  }

  get isOutdated(): boolean {
    return this.#contents !== undefined && !areSame(this.#contents, this.project.present);
  }

  /** Starts whatever is due. It is called each time that the view is drawn. */
  run(): void {
    if (this.crash || this.#pending > 0) return;
    if (!this.#contents) this.#resumeOrStart();
    else if (this.isOutdated && !this.scene?.hasMoved) this.start();
    else if (this.scene && language !== this.#language) this.#change((link) => link.call("scene"));
    else if (this.scene?.prompt.kind === "engine") {
      const hasNews = this.scene.fresh > 0;
      const advance = () => this.#change((link) => link.call("advance", this.isPaced));
      this.#timer ??= setTimeout(advance, this.isPaced && hasNews ? PACE_MILLISECONDS : 0);
    }
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** With the present files, and with the scenario's own seed unless one is given. */
  start(seed?: bigint): void {
    const contents = this.#begin();
    void del(this.key, database).catch(() => {});
    this.#change((link) => link.call("start", sourcesOf(contents), seed, this.#players));
  }

  startAfresh(): void {
    this.start(BigInt(Math.floor(Math.random() * 1e6)));
  }

  retry(): void {
    this.crash = this.#contents = undefined;
    redraw();
  }

  setPaced(isPaced: boolean): void {
    this.isPaced = isPaced;
    remember("instant", !isPaced);
    redraw();
  }

  setPlayer(team: string, control: Control): void {
    const teams = this.scene?.teams.map(({ id, player }) => [id, player] as const);
    this.#players = new Map([...(this.#players ?? []), ...(teams ?? []), [team, control]]);
    this.#change((link) => link.call("setPlayer", team, control));
  }

  /** A second press, before the first has been answered, must not play for whoever is next. A game master's names its unit. */
  make(move: Move): void {
    if (this.#pending === 0 || "unit" in move) this.#change((link) => link.call("make", move));
  }

  undo(): void {
    this.#change((link) => link.call("undo"));
  }

  cancel(): void {
    this.draft = {};
    redraw();
  }

  /** With one legal target and no place to pick, only the confirming is left. */
  choose(ability: string, aim?: Aim): void {
    this.#fill({ ability }, async (link, draft) => {
      const targets = (draft.targets = await link.call("targets", ability));
      const legal = targets.units.filter(({ whyNot }) => whyNot === undefined);
      const only = legal.length === 1 && !targets.atPoint ? legal[0] : undefined;
      const chosen = aim ?? (only && { unit: only.unit });
      if (chosen && draft === this.draft) this.#aim(chosen);
    });
  }

  /** Picking the same again confirms it. */
  pick(aim: Aim): void {
    const { move, foresight, ability } = this.draft;
    const picked = move?.kind === "use" ? move.aim : move?.kind === "walk" ? { point: move.to } : undefined;
    if (move && JSON.stringify(picked) === JSON.stringify(aim)) {
      if (foresight && foresight.whyNot === undefined) this.make(move);
    } else if (ability !== undefined) this.#aim(aim);
    else if ("point" in aim) this.#stage({ kind: "walk", to: aim.point });
  }

  inspect(cell: Position): void {
    this.draft = { cell };
    redraw();
  }

  rule(rulings: Rulings): void {
    this.rulings = { ...this.rulings, ...rulings };
    if (this.draft.move?.kind === "use") this.#aim(this.draft.move.aim);
  }

  follow({ move }: Hint): void {
    if (move.kind === "use") this.choose(move.ability, move.aim);
    else if (move.kind === "walk") this.#stage(move, {});
    else this.make(move);
  }

  askForHints(): void {
    const { scene } = this;
    this.hints = "thinking";
    this.#fill({}, async (link) => {
      const hints = await link.call("hints").finally(() => (this.hints = undefined));
      if (scene === this.scene) this.hints = hints;
    });
  }

  openSheet(unit: number): void {
    this.#fill(this.draft, async (link) => void (this.sheet = { ...(await link.call("sheet", unit)), unit }));
  }

  closeSheet(): void {
    this.sheet = undefined;
    redraw();
  }

  #aim(aim: Aim): void {
    this.#stage({ kind: "use", ability: this.draft.ability ?? "", aim, ...this.rulings });
  }

  #stage(move: Move, { ability, targets }: Draft = this.draft): void {
    this.#fill({ ability, targets, move }, async (link, draft) => void (draft.foresight = await link.call("foresee", move)));
  }

  /** Makes this the draft, and fills it in. If it has been replaced by then, the answer goes unseen. */
  #fill(draft: Draft, ask: (link: Link, draft: Draft) => Promise<void>): void {
    if (!this.#link || this.#pending > 0) return;
    this.draft = draft;
    void ask(this.#link, draft).catch((cause: unknown) => this.#fail(cause, draft)).then(redraw);
    redraw();
  }

  #begin(): Contents {
    this.#link?.close();
    this.#link = new Link();
    this.#pending = 0;
    this.scene = this.obstacle = this.sheet = undefined;
    return (this.#contents = this.project.present);
  }

  #resumeOrStart(): void {
    const present = this.#begin();
    this.#change(async (link) => {
      const kept = await get<{ contents: Contents; game: SavedGame }>(this.key, database).catch(() => undefined);
      // A game that can no longer be read gives way to a new one.
      const resumed = kept && (await link.call("resume", sourcesOf(kept.contents), kept.game).catch(() => undefined));
      if (!kept || !resumed) return link.call("start", sourcesOf(present));
      [this.#contents, this.#players] = [kept.contents, kept.game.players];
      return resumed;
    });
  }

  #change(ask: (link: Link) => Promise<Scene | undefined>): void {
    const link = this.#link;
    if (!link) return;
    this.pause();
    this.#pending++;
    this.#language = language;
    const settle = (act: () => void) => {
      if (link !== this.#link) return;
      this.#pending--;
      act();
      redraw();
    };
    ask(link).then((scene) => settle(() => this.#show(scene, link)), (cause: unknown) => settle(() => this.#fail(cause, this.draft)));
    redraw();
  }

  #show(scene: Scene | undefined, link: Link): void {
    this.scene = scene;
    this.draft = {};
    this.rulings = {};
    this.hints = undefined;
    if (!scene) this.obstacle = { kind: "realtime" };
    if (this.sheet && !scene?.units.some(({ number }) => number === this.sheet?.unit)) this.sheet = undefined;
    if (scene?.hasMoved && scene.prompt.kind !== "engine") {
      const contents = this.#contents;
      link.call("save").then((game) => set(this.key, { contents, game }, database)).catch(() => {});
    }
  }

  #fail(cause: unknown, draft: Draft): void {
    if (!(cause instanceof Refusal)) this.crash = asNoEngine(cause);
    else if (this.scene) draft.refusal = cause.message;
    else this.obstacle = { kind: "errors", report: cause.message };
  }
}
