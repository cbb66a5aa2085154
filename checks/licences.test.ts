import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { fromRoot } from "./support/wordgames.ts";

const read = (path: string) => readFileSync(fromRoot(path), "utf8");
const manifestOf = (folder: string) => JSON.parse(read(`${folder}/package.json`));

/** Each licence of the word data, and words by which its notice is known. */
const DATA_LICENCES = {
  "LicenseRef-SCOWL": "Copyright 2000-2016 by Kevin Atkinson",
  "ODC-By-1.0": "License: ODC-BY",
  "MPL-2.0": "These lists are under the Mozilla Public License",
  "CC0-1.0": "From german-wordlist",
};

test.each([".", "packages/core", "packages/languages", "packages/word-files", "apps/text-ui", "apps/ink-ui"])(
  "the license field of %s names the licences whose notices it packs",
  (folder) => {
    const { files, license } = manifestOf(folder);
    const notices = files
      .filter((packed) => statSync(fromRoot(`${folder}/${packed}`)).isDirectory())
      .flatMap((packed) => readdirSync(fromRoot(`${folder}/${packed}`)).map((name) => `${folder}/${packed}/${name}`))
      .filter((path) => /\/NOTICES?\.md$/.test(path))
      .map(read)
      .join("\n");
    const named = Object.keys(DATA_LICENCES).filter((id) => notices.includes(DATA_LICENCES[id]));
    expect(license).toBe(["MIT", ...named].join(" AND "));
  },
);

test.each([".", "packages/core", "packages/languages", "packages/word-files"])(
  "the README of %s gives its license field",
  (folder) => {
    expect(read(`${folder}/README.md`)).toContain(`\`${manifestOf(folder).license}\``);
  },
);
