// What the two runners share: the command line, and the files that the page or the process cannot read itself.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

async function drive(call) {
  const ask = (name, ...values) => call("player.js", name, values);
  for (const line of readFileSync(0, "utf8").split("\n").filter(Boolean)) {
    const [request, ...fields] = line.split("\t");
    const path = fields.at(-1);
    if (request === "file") {
      await ask("file", fields[0], [...readFileSync(path)]);
    } else if (request === "play") {
      const { save, answer } = await ask("play", fields[0], Number(fields[1]));
      writeFileSync(path, Uint8Array.from(save));
      console.log(answer);
    } else if (request === "finish") {
      console.log(await ask("finish", [...readFileSync(path)]));
    } else {
      throw new Error(`unknown request ${request}`);
    }
  }
}

export function textsIn(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

async function test(call, folder) {
  for (const title of await call("suite.js", "runSuite", [textsIn(folder)])) console.log(`ok ${title}`);
}

/** Does `drive` or `test FIXTURES`. `call(file, name, values)` calls a function of a file of this folder, where the engine is. */
export function obey([verb, ...words], call) {
  return { drive, test }[verb](call, ...words);
}
