/** Lays the page out, and goes from one project and one view to another. */

import { render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { icon } from "../../../crates/peleja-viewer/web/src/dom";
import { Bench } from "./design/bench";
import { Design, FIRST_EXAMPLE } from "./design/view";
import { Menu } from "./parts";
import { archiveOf, download, entryAmong } from "./project/disk";
import { baseName, type Bytes } from "./project/files";
import * as library from "./project/library";
import { pick } from "./project/picking";
import type { Project } from "./project/project";
import { drawWith, redraw } from "./redraw";
import { recall, remember } from "./storage";
import { Room } from "./table/room";
import { Table } from "./table/table";
import { language, LANGUAGES, say, speak } from "./words";

const VIEWS = ["design", "play"] as const;
type View = (typeof VIEWS)[number];

/** All that the page knows of a project. It lasts through visits to others, and through a change of language. */
interface Session {
  project: Project;
  bench: Bench;
  table: Table;
}

const sessions = new Map<Project, Session>();
let shown: Session | undefined;
let view: View = "design";
/** The id of the project last asked for, which may be still on its way from the database. */
let wanted = "";

function show(project: Project, next = view): void {
  const session = sessions.get(project) ?? { project, bench: new Bench(project), table: new Table(project) };
  sessions.set(project, session);
  // Only what is in view may use the processor.
  shown?.bench.trial.stop();
  shown?.table.pause();
  [shown, view, wanted] = [session, next, project.id];
  remember("example", project.id);
  history.replaceState(null, "", `#${view}/${encodeURI(project.id)}`);
  redraw();
}

async function open(id: string, next = view): Promise<void> {
  wanted = id;
  const project = (await library.find(id)) ?? (await library.find(FIRST_EXAMPLE));
  if (project && wanted === id) show(project, next);
}

/** An address ends as in `#play/raid.json`. */
function followAddress(): void {
  const [, named, id = ""] = /^#(\w+)\/(.*)/.exec(location.hash) ?? [];
  const known = [...library.examples, ...library.ownIds()].find((other) => encodeURI(other) === id);
  void open(known ?? String(recall("example")), VIEWS.find((other) => other === named) ?? "design");
}

function openFiles(files: Map<string, Bytes>, name: string): void {
  show(library.create(name, { entry: entryAmong(files), files }), "design");
}

function ProjectChoice(): VNode {
  const isRecipe = (id: string) => id.startsWith("cookbook/");
  const groups = [
    ["ownProjects", library.ownIds()],
    ["examples", library.examples.filter((id) => !isRecipe(id))],
    ["cookbook", library.examples.filter(isRecipe)],
  ] as const;
  return (
    <select id="example" aria-label={say("example")} value={wanted} onChange={(event) => void open(event.currentTarget.value)}>
      {groups.map(([label, ids]) => ids.length > 0 && (
        <optgroup key={label} label={say(label)}>{ids.map((id) => <option key={id} value={id}>{library.titleOf(id)}</option>)}</optgroup>
      ))}
    </select>
  );
}

function ProjectMenu({ session: { project, table, bench } }: { session: Session }): VNode {
  const name = library.titleOf(project.id);
  const restore = () => confirm(say("confirmRestore", { name })) && project.replace(project.original);
  const discard = async () => {
    if (!confirm(say("confirmDiscard", { name }))) return;
    bench.trial.pin(undefined);
    await open(FIRST_EXAMPLE);
    await library.discard(project, [table.key]);
  };
  return (
    <Menu label={say("project")}>
      <button onClick={() => pick("folder", openFiles)}>{say("openFolder")}</button>
      <button onClick={() => pick("files", openFiles)}>{say("openFiles")}</button>
      <button onClick={() => download(`${baseName(name)}.zip`, archiveOf(project.present))}>{say("downloadProject")}</button>
      {project.isEdited && <button onClick={restore}>{say(project.isExample ? "restoreExample" : "restoreOpened")}</button>}
      {!project.isExample && <button onClick={() => void discard()}>{say("discard")}</button>}
    </Menu>
  );
}

function Header({ session }: { session: Session }): VNode {
  const mark = useRef<HTMLElement>(null);
  useLayoutEffect(() => mark.current?.replaceChildren(icon("brand")), []);
  const chooseLanguage = (tag: string) => {
    remember("language", tag);
    speak(tag);
    redraw();
  };
  return (
    <header>
      <h1><i ref={mark} />Peleja<span>playground</span></h1>
      <nav class="views">
        {VIEWS.map((other) => <button aria-current={other === view} onClick={() => show(session.project, other)}>{say(other)}</button>)}
      </nav>
      <ProjectChoice />
      <ProjectMenu session={session} />
      <select id="language" aria-label={say("language")} value={language} onChange={(event) => chooseLanguage(event.currentTarget.value)}>
        {Object.entries(LANGUAGES).map(([tag, name]) => <option value={tag} lang={tag}>{name}</option>)}
      </select>
    </header>
  );
}

function draw(): void {
  if (!shown) return;
  const { project, bench, table } = shown;
  document.documentElement.lang = language;
  if (view === "design") bench.trial.run();
  else table.run();
  const page = (
    <>
      <Header session={shown} />
      <Design key={project.id} bench={bench} isShown={view === "design"} play={() => show(project, "play")} />
      {view === "play" && <Room key={`play ${project.id}`} table={table} open={(id) => void open(id)} design={() => show(project, "design")} />}
    </>
  );
  render(page, document.getElementById("page")!);
}

speak(recall("language") ?? navigator.language);
library.followOtherTabs();
drawWith(draw);
addEventListener("hashchange", followAddress);
void library.listOwn().then(followAddress);
