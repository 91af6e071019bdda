/** The card that opens beside whatever was clicked: a breakdown, a reason, a decision, a status or a definition. */

import { clamp, element, icon, onClick, type Child } from "../dom";
import { amountText, remaining, sentence, type Scene } from "../parts";
import { About, Kind } from "../recording/format";
import { MILLION, NONE } from "../recording/packing";
import { moment, number, say, type Message } from "../words";
import { ofAmount, ofStat } from "./breakdown";
import { considered } from "./considered";

const GAP = 10;

export class Details {
  readonly root = element("div", { class: "details", popover: "auto", role: "dialog" });

  constructor(
    private readonly scene: Scene,
    page: HTMLElement,
  ) {
    const { battle, player } = scene;
    onClick(page, "entry", (index, anchor) => this.entry(anchor, index));
    onClick(page, "health", (unit, anchor) => {
      const index = battle.lastAmountOn(unit, player.frame);
      const maximum = battle.units[unit]?.stats(player.frame).find(({ name }) => name === battle.header.max_health);
      if (index !== NONE) this.entry(anchor, index);
      else if (maximum) this.stat(anchor, maximum.name, maximum.explanation);
    });
    onClick(page, "stat", (name, anchor) => {
      const stat = player.selected?.stats(player.frame).find((each) => each.name === name);
      if (stat) this.stat(anchor, name, stat.explanation);
    });
    onClick(page, "instance", (id, anchor) => this.instance(anchor, id));
    onClick(page, "term", (term, anchor) => this.open(anchor, battle.term(term).name, ...this.definition(term)));
    player.watch(() => player.playing && this.root.togglePopover(false));
    // Closing it gives the focus back to what opened it, so Tab goes on from there.
    this.root.addEventListener("keydown", ({ key }) => key === "Tab" && this.root.hidePopover());
  }

  open(anchor: Element, title: string, ...body: Child[]): void {
    const beside = anchor.getBoundingClientRect();
    this.scene.player.pause();
    const close = element("button", { class: "control", "aria-label": say("close") }, icon("close"));
    close.addEventListener("click", () => this.root.hidePopover());
    this.root.ariaLabel = title;
    this.root.replaceChildren(element("div", { class: "heading" }, element("h2", {}, title), close), element("div", { class: "body" }, ...body));
    this.root.togglePopover(true);
    const { offsetWidth: width, offsetHeight: height } = this.root;
    if (anchor.matches(":focus-visible")) close.focus({ preventScroll: true });
    const { clientWidth: room } = document.documentElement;
    const left = beside.right + GAP + width < room ? beside.right + GAP : beside.left - GAP - width;
    this.root.style.left = `${clamp(left, GAP, room - width - GAP)}px`;
    this.root.style.top = `${clamp(beside.top - GAP, GAP, innerHeight - height - GAP)}px`;
  }

  private entry(anchor: Element, index: number): void {
    const { battle, looks } = this.scene;
    const entry = battle.entry(index);
    const title = [moment(battle, entry.frame), battle.term(entry.cause).name].filter(Boolean).join(" · ");
    const told = element("p", {}, ...sentence(this.scene, entry));
    if (entry.kind === Kind.Decision) return this.open(anchor, title, told, ...considered(battle.options(index)));
    if (entry.kind === Kind.Refusal) {
      const reason = element("p", { class: "reason" }, entry.pieces.find(({ about }) => about === About.Reason)?.words);
      const status = entry.subject !== NONE && element("h3", {}, battle.term(entry.subject).name);
      return this.open(anchor, title, told, element("h3", {}, say("reason")), reason, status, ...this.definition(entry.subject));
    }
    const what = [entry.kind === Kind.Heal ? say("healing") : battle.term(entry.subject).name, entry.kind === Kind.Critical && say("critical")];
    const total = element("p", { class: "total", style: `--tint:${looks.amount(entry)}` }, element("b", {}, amountText(entry)), what.filter(Boolean).join(" · "));
    const steps = entry.explanation === NONE ? [element("p", {}, say("unexplained"))] : ofAmount(entry, battle.explanation(entry.explanation));
    this.open(anchor, title, total, told, ...steps);
  }

  private stat(anchor: Element, name: number, explanation: number): void {
    const { battle } = this.scene;
    this.open(anchor, battle.recording.texts.text(name), ofStat(battle.explanation(explanation)));
  }

  private instance(anchor: Element, id: number): void {
    const { battle, player } = this.scene;
    const holder = battle.units[Number(anchor.getAttribute("data-holder"))];
    const instance = holder?.statuses(player.frame).find((each) => each.id === id);
    if (!instance) return;
    const facts: [Message, string | false | undefined][] = [
      ["state", say(instance.active ? "active" : "suppressed")],
      ["remaining", remaining(this.scene, instance)],
      ["stacks", number(instance.stacks)],
      ["shield", instance.shield !== NONE && number(instance.shield / MILLION)],
      ["source", battle.units[instance.source]?.label],
      ["instance", `#${instance.id}`],
    ];
    const rows = facts.map(([name, value]) => value && element("tr", {}, element("td", {}, say(name)), element("td", {}, value)));
    this.open(anchor, battle.term(instance.term).name, ...this.definition(instance.term), element("table", {}, ...rows));
  }

  private definition(term: number): Child[] {
    const { description, rules } = this.scene.battle.term(term);
    return [description, rules].map((text) => text && element("p", {}, text));
  }
}
