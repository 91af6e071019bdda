// node deep.js FOLDER: plays each scenario there, which must end or stop at a limit, and never overflow a stack.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Battle, Content, init, PelejaError } from "peleja";

function play(text) {
  const battle = new Battle(Content.fromJson(text));
  battle.setDetail("explanations");
  try {
    while (!battle.step().isOver) battle.eventsInFull();
    return "ended";
  } catch (error) {
    if (error instanceof PelejaError && error.code === "failed" && /depth|reactions/.test(error.message)) return "stopped";
    throw error;
  }
}

await init();
const folder = process.argv[2];
for (const name of readdirSync(folder)) console.log(play(readFileSync(join(folder, name), "utf8")), name);
