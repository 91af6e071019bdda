import { Content, init } from "peleja";
import "./capabilities.js";
import { fails, tests, texts } from "./fixtures.js";
import "./mistakes.js";

/** Returns the titles of the tests, or throws with the failures of all that failed. */
export async function runSuite(fixtures) {
  Object.assign(texts, fixtures);
  fails("not_now", () => Content.fromJson("{}"));
  if (await init(new Uint8Array(8)).then(() => true, () => false)) throw new Error("a damaged module started");
  await Promise.all([init(), init()]);

  const failures = [];
  for (const { title, body } of tests) {
    try {
      body();
    } catch (error) {
      failures.push(`${title}: ${error.stack}`);
    }
  }
  if (failures.length > 0) throw new Error(failures.join("\n"));
  return ["nothing works until the engine has started, which can be tried again", ...tests.map(({ title }) => title)];
}
