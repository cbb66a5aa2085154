// Behind `npm start` and `npm run ink`. The app runs in this process, so it keeps the terminal and its signals.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBuilt, manifest, root } from "./workspace.mjs";

const entry = join(root, manifest.bin[process.argv[2]]);
ensureBuilt();
// npm moves to the repository's root, but a word file is named from where the player stands.
process.chdir(process.env.INIT_CWD ?? process.cwd());
process.argv.splice(1, 2, entry);
await import(pathToFileURL(entry).href);
