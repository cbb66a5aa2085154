import { writeFileSync } from "node:fs";
import { makeWordFiles } from "./word-files.ts";
import { DATA_FOLDER, readWordSources } from "./word-sources.ts";

try {
  for (const [path, text] of makeWordFiles(readWordSources())) {
    writeFileSync(new URL(path, DATA_FOLDER), text);
    console.log(`${path}: ${text.match(/^[a-z]/gm)?.length ?? 0} lines`);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
