import { Content, init } from "peleja";
import "./capabilities.js";
import { fails, tests, texts } from "./fixtures.js";
import "./mistakes.js";

/** Returns the titles of the tests that passed, or throws with the failures of all that failed and are not excused. */
export async function runSuite(fixtures, isExcused = () => false) {
  Object.assign(texts, fixtures);
  fails("not_now", () => Content.fromJson("{}"));
  if (await init(new Uint8Array(8)).then(() => true, () => false)) throw new Error("a damaged module started");
  await Promise.all([init(), init()]);

  const failures = [];
  const passed = ["nothing works until the engine has started, which can be tried again"];
  for (const { title, body } of tests) {
    try {
      body();
      passed.push(title);
    } catch (error) {
      if (!isExcused(error)) failures.push(`${title}: ${error.stack}`);
    }
  }
  if (failures.length > 0) throw new Error(failures.join("\n"));
  return passed;
}
