/** The log. Only the rows in view exist, so its length costs nothing. */

import { clamp, classes, element, onClick, update } from "../dom";
import { entryButton, sentence, unitOptions, type Scene } from "../parts";
import { Kind } from "../recording/format";
import { lastAtMost, NONE } from "../recording/packing";
import { say, stopwatch, type Message } from "../words";

const ROW_PIXELS = 40;
/** Browsers cap an element's height, so a longer log scrolls by more than a pixel for each pixel. */
const MOST_PIXELS = 8_000_000;

const GROUPS: [Message, Kind[]][] = [
  ["damage", [Kind.Damage, Kind.Critical, Kind.Avoided]],
  ["healing", [Kind.Heal]],
  ["statuses", [Kind.Status]],
  ["actions", [Kind.Action]],
  ["decisions", [Kind.Decision]],
  ["refusals", [Kind.Refusal]],
  ["lives", [Kind.Death]],
  ["other", [Kind.Other, Kind.Resource, Kind.Presence, Kind.Round, Kind.Turn]],
];

export class Log {
  readonly root: HTMLElement;
  private readonly unit: HTMLSelectElement;
  private readonly toggles = GROUPS.map(([name]) => element("button", { class: "chip", "aria-pressed": "false" }, say(name)));
  private readonly count = element("span", { class: "count" });
  private readonly rows = element("div", { class: "rows" });
  private readonly spacer = element("div", { class: "spacer" }, this.rows);
  private readonly scroller = element("div", { class: "scroller" }, this.spacer);
  /** The indices of the entries that pass the filters. */
  private shown: number[] = [];
  private followed = NONE;
  private height = 0;

  constructor(private readonly scene: Scene) {
    this.unit = element("select", { "aria-label": say("filterByUnit") }, element("option", { value: NONE }, say("allUnits")), ...unitOptions(scene));
    const hasDecisions = scene.battle.entriesBetween(0, scene.battle.lastFrame).some((index) => scene.battle.kind(index) === Kind.Decision);
    const filters = this.toggles.filter((_, place) => hasDecisions || GROUPS[place]?.[0] !== "decisions");
    const heading = element("div", { class: "heading" }, element("h2", {}, say("log")), this.count, this.unit);
    this.root = element("section", { class: "log panel" }, heading, element("div", { class: "chips filters" }, ...filters), this.scroller);

    this.unit.addEventListener("change", () => this.filter());
    for (const toggle of this.toggles) {
      toggle.addEventListener("click", () => {
        toggle.ariaPressed = String(toggle.ariaPressed !== "true");
        this.filter();
      });
    }
    this.scroller.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => {
      this.height = this.scroller.clientHeight;
      this.follow();
    }).observe(this.scroller);
    onClick(this.rows, "frame", (frame) => {
      // The row must stay under the pointer.
      scene.player.seek((this.followed = frame));
      this.draw();
    });
    scene.player.watch(() => scene.player.frame !== this.followed && this.follow());
    this.filter();
  }

  /** The frame of the nearest shown entry before or after the present frame. */
  neighbour(direction: number): number {
    const { frame } = this.scene.player;
    const index = this.shown[direction > 0 ? this.lastBy(frame) + 1 : this.lastBy(frame - 1)];
    return index === undefined ? frame : this.scene.battle.recording.log.get("frame", index);
  }

  private filter(): void {
    const { battle } = this.scene;
    const { log } = battle.recording;
    const kinds = new Set(GROUPS.flatMap(([, group], place) => (this.toggles[place]?.ariaPressed === "true" ? group : [])));
    const unit = Number(this.unit.value);
    this.shown = [];
    for (let index = 0; index < log.rows; index++) {
      const isOfUnit = unit === NONE || battle.concerns(index, unit);
      if (isOfUnit && (kinds.size === 0 || kinds.has(battle.kind(index)))) this.shown.push(index);
    }
    this.count.textContent = say("entries", { shown: this.shown.length, total: log.rows });
    this.spacer.style.height = `${clamp(this.shown.length * ROW_PIXELS, ROW_PIXELS, MOST_PIXELS)}px`;
    this.follow();
  }

  private lastBy(frame: number): number {
    const { log } = this.scene.battle.recording;
    return lastAtMost(this.shown.length, (place) => log.get("frame", this.shown[place] ?? 0), frame);
  }

  /** How many pixels of rows one pixel of scrolling passes. */
  private get gearing(): number {
    return Math.max(1, (this.shown.length * ROW_PIXELS - this.height) / (MOST_PIXELS - this.height));
  }

  private follow(): void {
    this.followed = this.scene.player.frame;
    const rowsAbove = Math.floor((this.height * 0.7) / ROW_PIXELS);
    this.scroller.scrollTop = ((this.lastBy(this.followed) - rowsAbove) * ROW_PIXELS) / this.gearing;
    this.draw();
  }

  private draw(): void {
    const { scrollTop } = this.scroller;
    const first = Math.max(0, Math.floor((scrollTop * this.gearing) / ROW_PIXELS) - 2);
    const visible = this.shown.slice(first, first + Math.ceil(this.height / ROW_PIXELS) + 5);
    this.rows.style.top = `${first * ROW_PIXELS - scrollTop * (this.gearing - 1)}px`;
    update(this.rows, ...visible.map((index) => this.row(index)), visible.length === 0 && element("p", { class: "empty" }, say("noEntries")));
  }

  private row(index: number): HTMLElement {
    const { battle, looks, player } = this.scene;
    const entry = battle.entry(index);
    const unit = battle.units[entry.actor] ?? battle.units[entry.target];
    const when = battle.header.realtime ? stopwatch(battle.time(entry.frame)) : say("roundShort", { round: battle.round(entry.frame) });
    const name = classes("row", entry.frame > player.frame && "future", entry.frame === player.frame && "present", `kind-${Kind[entry.kind].toLowerCase()}`);
    return element(
      "div",
      { class: name, style: unit && `--team:${looks.team(unit.team(entry.frame))}`, "data-frame": entry.frame },
      element("time", {}, when),
      element("span", { class: "words", title: entry.words }, ...sentence(this.scene, entry)),
      entryButton(this.scene, entry),
    );
  }
}
