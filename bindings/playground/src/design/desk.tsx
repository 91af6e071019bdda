/** The files' tabs, the editor, and the list of faults. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Menu } from "../parts";
import { pick } from "../project/picking";
import { baseName, folderOf, isJson, isWorkbook } from "../project/files";
import { copiedFrom } from "../project/merging";
import { say } from "../words";
import type { Bench } from "./bench";
import { adviceOf } from "./editor";
import type { Fault } from "./messages";

/** Content can have thousands. */
const MOST_FAULTS_LISTED = 100;

function Tabs({ bench, faults, unused }: { bench: Bench; faults: readonly Fault[]; unused: Set<string> }): VNode {
  const names = [...bench.project.present.files.keys()];
  const namesakes = new Map<string, number>();
  for (const name of names) namesakes.set(baseName(name), (namesakes.get(baseName(name)) ?? 0) + 1);
  const errors = new Map<string, number>();
  for (const { file, isWarning } of faults) if (!isWarning) errors.set(file, (errors.get(file) ?? 0) + 1);
  return (
    <nav class="tabs" aria-label={say("files")}>
      {names.map((name) => (
        <button key={name} class={`tab ${unused.has(name) ? "unused" : ""}`} title={name} aria-current={name === bench.name} onClick={() => bench.open(name)}>
          {namesakes.get(baseName(name)) === 1 ? baseName(name) : name}
          {errors.has(name) && <b>{errors.get(name)}</b>}
        </button>
      ))}
    </nav>
  );
}

function Faults({ bench, faults, unused }: { bench: Bench; faults: readonly Fault[]; unused: Set<string> }): VNode {
  const { entry, files } = bench.project.present;
  const copies = [...files.keys()].filter((name) => copiedFrom(name) !== undefined);
  const left = [...unused].filter((name) => copiedFrom(name) === undefined).sort((one, other) => Number(other === bench.name) - Number(one === bench.name));
  const note = (name: string, text: string) => (
    <button class="fault warning" onClick={() => bench.open(name)}><code>{baseName(name)}</code><span>{text}</span></button>
  );
  return (
    <div class="faults">
      {copies.map((name) => note(name, say("otherTab", { name: copiedFrom(name) ?? "" })))}
      {faults.slice(0, MOST_FAULTS_LISTED).map((fault) => (
        <button class={`fault ${fault.isWarning ? "warning" : ""}`} onClick={() => bench.revealFault(fault)}>
          <code>{[baseName(fault.file), fault.sheet, fault.line, fault.column].filter((part) => part !== null).join(":")}</code>
          <span>{fault.message}<small>{adviceOf(fault)}</small></span>
        </button>
      ))}
      {left.slice(0, MOST_FAULTS_LISTED).map((name) => note(name, say("unusedHelp", { entry })))}
    </div>
  );
}

function Status({ bench, faults, unused }: { bench: Bench; faults: readonly Fault[]; unused: Set<string> }): VNode {
  const { findings, hasErrors } = bench.trial;
  const count = faults.length + unused.size;
  const verdict = (): [kind: string, text: string] => {
    if (!findings?.contents.files.has(bench.name)) return ["", ""];
    if (hasErrors) return ["bad", say(count === 1 ? "oneError" : "errors", { count })];
    if (unused.has(bench.name)) return ["warning", say("unused")];
    return count > 0 ? ["warning", say(count === 1 ? "oneWarning" : "warnings", { count })] : ["good", say("loads")];
  };
  const [kind, text] = verdict();
  return <span class={`status ${kind}`} role="status">{text}</span>;
}

function FileMenu({ bench }: { bench: Bench }): VNode {
  const { name } = bench;
  const isEntry = name === bench.project.present.entry;
  return (
    <Menu label={say("file")}>
      <button onClick={() => bench.createFile()}>{say("newFile")}</button>
      <button onClick={() => pick("files", (files) => bench.addFiles(files))}>{say("addFiles")}</button>
      <button onClick={() => bench.renameFile()}>{say("renameFile")}</button>
      {folderOf(name) && <button onClick={() => bench.renameFolder()}>{say("renameFolder")}</button>}
      {!isEntry && isJson(name) && <button onClick={() => bench.startFromFile()}>{say("startHere")}</button>}
      <button onClick={() => bench.downloadFile()}>{say("downloadFile")}</button>
      {!isEntry && <button onClick={() => bench.removeFile()}>{say("removeFile")}</button>}
    </Menu>
  );
}

export function Desk({ bench }: { bench: Bench }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(bench.editor.root), [bench]);
  useLayoutEffect(() => bench.updateEditor());
  const { project, text, name } = bench;
  const shared = { bench, faults: bench.trial.findings?.faults ?? [], unused: new Set(bench.unused) };
  const isLost = project.isRefused && !project.isKept;
  return (
    <section class="desk panel">
      <Tabs {...shared} />
      <div class="editor" ref={holder} hidden={text === undefined} />
      {text === undefined && <p class="no-text">{say(isWorkbook(name) ? "workbook" : "notText")}</p>}
      <Faults {...shared} />
      <footer>
        <Status {...shared} />
        <span class={`keeping grows ${isLost ? "bad" : ""}`} role="status">{isLost ? say("notKept") : project.isEdited && say("kept")}</span>
        <FileMenu bench={bench} />
      </footer>
    </section>
  );
}
