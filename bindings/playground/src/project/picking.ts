/** The browser's dialog for choosing files or a folder. */

import { read, Unopened } from "./disk";
import type { Bytes } from "./files";

/** It stays in the page, since Safari forgets one that is not there while its dialog is open. */
const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });

/** `take` gets the files, and the name of the folder or of the first file. What cannot be opened is told to the user. */
export function pick(what: "files" | "folder", take: (files: Map<string, Bytes>, name: string) => void): void {
  Object.assign(input, { value: "", webkitdirectory: what === "folder" });
  input.onchange = async () => {
    const picked = [...(input.files ?? [])];
    const [first] = picked;
    try {
      if (first) take(await read(picked), first.webkitRelativePath.split("/")[0] || first.name.replace(/\.\w+$/, ""));
    } catch (error) {
      if (!(error instanceof Unopened)) throw error;
      alert(error.message);
    }
  };
  document.documentElement.append(input);
  input.click();
}
