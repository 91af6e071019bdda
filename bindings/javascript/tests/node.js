// node node.js drive | test FIXTURES, from a copy of this folder in a project that has the package installed.
import { obey } from "./host.js";

await obey(process.argv.slice(2), async (file, name, values) => (await import(`./${file}`))[name](...values));
