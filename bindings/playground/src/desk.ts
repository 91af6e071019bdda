/** The left half: the files' tabs, the editor, and the list of faults. */

import { baseName, button, download, element, update } from "./dom";
import { adviceOf, Editor } from "./editor";
import type { Fault } from "./messages";
import type { Project } from "./project";
import { say } from "./words";

export class Desk {
  readonly root: HTMLElement;
  readonly #tabs = element("nav", { class: "tabs", "aria-label": say("files") });
  readonly #list = element("div", { class: "faults" });
  readonly #status = element("span", { class: "status", role: "status" });
  readonly #remove = button(say("remove"), () => this.#removeFile(), "quiet");
  readonly #editor = new Editor((name, text) => {
    this.project.write(name, text);
    this.onEdit();
  });
  #name = "";
  #faults: readonly Fault[] = [];

  constructor(
    private readonly project: Project,
    private readonly onEdit: () => void,
  ) {
    const save = button(say("download"), () => download(baseName(this.#name), project.files.get(this.#name) ?? ""), "quiet");
    const footer = element("footer", {}, this.#status, button(say("add"), () => this.#addFile(), "quiet"), this.#remove, save);
    this.root = element("section", { class: "desk panel" }, this.#tabs, this.#editor.root, this.#list, footer);
    this.#open(project.entry);
  }

  show(faults: readonly Fault[]): void {
    this.#faults = faults;
    this.#editor.mark(faults);
    this.#drawTabs();
    this.#list.replaceChildren(...faults.map((fault) => this.#row(fault)));
    this.#status.classList.toggle("bad", faults.length > 0);
    update(this.#status, say(faults.length === 0 ? "loads" : faults.length === 1 ? "oneFault" : "faults", { count: faults.length }));
  }

  destroy(): void {
    this.#editor.destroy();
  }

  #row(fault: Fault): HTMLElement {
    const row = button("", () => this.#reveal(fault), "fault");
    const place = element("code", {}, `${baseName(fault.file)}:${fault.line}:${fault.column}`);
    row.append(place, element("span", {}, fault.message, element("small", {}, adviceOf(fault))));
    return row;
  }

  #reveal(fault: Fault): void {
    if (!this.project.files.has(fault.file)) return;
    if (fault.file !== this.#name) this.#open(fault.file);
    this.#editor.reveal(fault);
  }

  #open(name: string): void {
    this.#name = name;
    this.#editor.open(name, this.project.files.get(name) ?? "");
    this.#editor.mark(this.#faults);
    this.#remove.disabled = name === this.project.entry;
    this.#drawTabs();
  }

  #drawTabs(): void {
    const names = [...this.project.files.keys()];
    const tabs = names.map((name) => {
      const count = this.#faults.filter((fault) => fault.file === name).length;
      const attributes = { class: "tab", title: name, "aria-current": name === this.#name && "true" };
      return element("button", attributes, baseName(name), count > 0 && element("b", {}, String(count)));
    });
    update(this.#tabs, ...tabs);
    names.forEach((name, place) => ((this.#tabs.children[place] as HTMLElement).onclick = () => this.#open(name)));
  }

  #addFile(): void {
    const name = prompt(say("askName"), this.#name.slice(0, this.#name.lastIndexOf("/") + 1))?.trim();
    if (name === undefined) return;
    if (!/[^/]\.(json|csv)$/i.test(name) || this.project.files.has(name)) return alert(say("badName"));
    this.project.write(name, /\.json$/i.test(name) ? "{\n}\n" : "");
    this.#open(name);
    this.onEdit();
  }

  #removeFile(): void {
    if (!confirm(say("confirmRemove", { name: this.#name }))) return;
    this.project.remove(this.#name);
    this.#open(this.project.entry);
    this.onEdit();
  }
}
