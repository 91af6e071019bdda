// One browser serves every file of rules.
import { after, describe } from "node:test";
import { launch } from "./browser.js";

const browser = await launch();
after(() => browser.close());

for (const name of ["examples", "controls", "details", "decisions", "state", "maps", "text", "limits", "lab"]) {
  const { default: rules } = await import(`./rules/${name}.js`);
  describe(name, () => rules(browser));
}
