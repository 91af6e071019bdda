/** The log, with its filters. */

import { classes, element, onClick } from "../dom";
import { entryButton, sentence, unitOptions, type Scene } from "../parts";
import { Kind } from "../recording/format";
import { lastAtMost, NONE } from "../recording/packing";
import { say, stopwatch, type Message } from "../words";
import { LongList } from "./long-list";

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
  private readonly empty = element("p", { class: "empty" }, say("noEntries"));
  private readonly list = new LongList(
    (place) => this.row(this.shown[place] ?? 0),
    (row) => this.date(row),
    () => this.follow(),
  );
  /** The indices of the entries that pass the filters. */
  private shown: number[] = [];
  private followed = NONE;

  constructor(private readonly scene: Scene) {
    this.unit = element("select", { "aria-label": say("filterByUnit") }, element("option", { value: NONE }, say("allUnits")), ...unitOptions(scene));
    const hasDecisions = scene.battle.entriesBetween(0, scene.battle.lastFrame).some((index) => scene.battle.kind(index) === Kind.Decision);
    const filters = this.toggles.filter((_, place) => hasDecisions || GROUPS[place]?.[0] !== "decisions");
    const heading = element("div", { class: "heading" }, element("h2", {}, say("log")), this.count, this.unit);
    this.root = element("section", { class: "log panel" }, heading, element("div", { class: "chips filters" }, ...filters), this.empty, this.list.root);

    this.unit.addEventListener("change", () => this.filter());
    for (const toggle of this.toggles) {
      toggle.addEventListener("click", () => {
        toggle.ariaPressed = String(toggle.ariaPressed !== "true");
        this.filter();
      });
    }
    onClick(this.list.root, "frame", (frame) => {
      // The row must stay under the pointer.
      scene.player.seek((this.followed = frame));
      this.list.draw();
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
    this.empty.hidden = this.shown.length > 0;
    this.list.reset(this.shown.length);
    this.follow();
  }

  private lastBy(frame: number): number {
    const { log } = this.scene.battle.recording;
    return lastAtMost(this.shown.length, (place) => log.get("frame", this.shown[place] ?? 0), frame);
  }

  private follow(): void {
    this.followed = this.scene.player.frame;
    this.list.show(Math.max(0, this.lastBy(this.followed)));
  }

  private date(row: HTMLElement): void {
    const ahead = Number(row.dataset.frame) - this.scene.player.frame;
    row.classList.toggle("future", ahead > 0);
    row.classList.toggle("present", ahead === 0);
  }

  private row(index: number): HTMLElement {
    const { battle, looks } = this.scene;
    const entry = battle.entry(index);
    const unit = battle.units[entry.actor] ?? battle.units[entry.target];
    const when = battle.header.realtime ? stopwatch(battle.time(entry.frame)) : say("roundShort", { round: battle.round(entry.frame) });
    const name = classes("row", `kind-${Kind[entry.kind].toLowerCase()}`);
    return element(
      "div",
      { class: name, style: unit && `--team:${looks.team(unit.team(entry.frame))}`, "data-frame": entry.frame },
      element("button", { class: "entry" }, element("time", {}, when), element("span", { class: "words" }, ...sentence(this.scene, entry))),
      entryButton(this.scene, entry),
    );
  }
}
