import { readFileSync } from "node:fs";
import { fromRoot } from "../support/wordgames.ts";

/** Each subpath of the second release, with its names. The first release had none that the second lacked. */
const NAMES: Record<string, { values: string; types: string }> = JSON.parse(
  readFileSync(fromRoot("checks/compatibility/fixtures/second/names.json"), "utf8"),
);

/**
 * A TypeScript program that imports every released name, and prints each value that is undefined. The packed packages
 * are `@wordgames/...`. The repository, installed from git, has them as `wordgames/...`, without the apps' own texts.
 */
export function importEveryName(prefix: "@wordgames" | "wordgames") {
  return Object.entries(NAMES)
    .filter(([subpath]) => prefix === "@wordgames" || !subpath.includes("/texts/"))
    .flatMap(([subpath, { values, types }]) => {
      const from = subpath.replace("@wordgames", prefix);
      const alias = from.replace(/\W/g, "_");
      return [
        `import * as ${alias} from "${from}";\n`,
        ...(types.match(/\w+/g) ?? []).map((name) => `import type { ${name} as ${name}_${alias} } from "${from}";\n`),
        ...values.split(" ").map((name) => `if (${alias}.${name} === undefined) console.log("${from} ${name}");\n`),
      ];
    })
    .join("");
}
