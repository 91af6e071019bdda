/** All the projects: the repository's examples, and those that the user has opened from disk. */

import { delMany, get, keys } from "idb-keyval";
import { redraw } from "../redraw";
import { database, recall, remember } from "../storage";
import { bytesOf, type Contents } from "./files";
import { merge } from "./merging";
import { keyOf, otherTabs, Project, type Kept } from "./project";

/** Written by the build. */
declare const EXAMPLES: { texts: Record<string, string>; fileNames: Record<string, string[]> };

/** The id of a user's project is this, a random part, a colon and its name. That of an example is its entry. */
const OWN = "own:";

export const examples = Object.keys(EXAMPLES.fileNames);

/** Those that this page has shown. It holds on to them, since the browser may have refused to keep their edits. */
const opened = new Map<string, Project>();
let keptIds: string[] = [];

export const ownIds = (): string[] => [...new Set([...keptIds, ...opened.keys()])].filter((id) => id.startsWith(OWN));

export function titleOf(id: string): string {
  if (id.startsWith(OWN)) return id.split(":").slice(2).join(":");
  return id.replace(/^cookbook\/|\.json$/g, "").replaceAll("_", " ");
}

export async function listOwn(): Promise<void> {
  const prefix = keyOf("");
  const all = await keys<string>(database).catch(() => []);
  keptIds = all.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  redraw();
}

function example(entry: string): Project {
  const files = (EXAMPLES.fileNames[entry] ?? []).map((name) => [name, bytesOf(EXAMPLES.texts[name] ?? "")] as const);
  return new Project(entry, { entry, files: new Map(files) }, true);
}

async function own(id: string): Promise<Project | undefined> {
  const kept = await get<Kept>(keyOf(id), database).catch(() => undefined);
  return kept?.original && new Project(id, kept.original, false);
}

/** The first release kept an example's edits as texts in local storage. */
async function takeOverTexts(project: Project): Promise<void> {
  const { id, original } = project;
  const texts = recall(`files:${id}`);
  if (!Array.isArray(texts)) return;
  const files = (texts as [string, string][]).map(([name, text]) => [name, bytesOf(text, original.files.get(name))] as const);
  project.replace(merge(original, project.present, { entry: id, files: new Map(files) }));
  await project.sync();
  if (project.isKept) remember(`files:${id}`, null);
}

/** Undefined if there is none with that id. */
export async function find(id: string): Promise<Project | undefined> {
  const made = opened.get(id) ?? (examples.includes(id) ? example(id) : await own(id));
  if (!made) return undefined;
  const project = opened.get(id) ?? made;
  opened.set(id, project);
  await project.sync();
  await takeOverTexts(project);
  return project;
}

export function create(name: string, contents: Contents): Project {
  const titles = new Set(ownIds().map(titleOf));
  let title = name;
  for (let number = 2; titles.has(title); number++) title = `${name} (${number})`;
  const id = `${OWN}${crypto.getRandomValues(new Uint32Array(2)).join("-")}:${title}`;
  const project = new Project(id, contents, false, { entry: contents.entry, files: new Map() });
  opened.set(id, project);
  void project.sync();
  return project;
}

/** `others` are the keys of whatever else is kept for it. */
export async function discard(project: Project, others: string[]): Promise<void> {
  await project.sync();
  opened.delete(project.id);
  await delMany([keyOf(project.id), ...others], database).catch(() => {});
  otherTabs.postMessage(project.id);
  await listOwn();
}

export function followOtherTabs(): void {
  otherTabs.onmessage = ({ data: id }: MessageEvent<string>) => {
    void opened.get(id)?.sync();
    void listOwn();
  };
  // A tab that was frozen in the background has heard nothing.
  document.addEventListener("visibilitychange", () => opened.forEach((project) => void project.sync()));
  addEventListener("beforeunload", (event) => {
    if ([...opened.values()].some((project) => !project.isKept)) event.preventDefault();
  });
}
