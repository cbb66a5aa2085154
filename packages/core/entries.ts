const FOLDERS = [
  "words",
  "board",
  "classroom",
  "coach",
  "daily",
  "menu",
  "messages",
  "practice",
  "records",
  "report",
  "sharing",
  "statistics",
  "en",
];

/** The source of each public subpath, by the name of its file in dist. package.json's `exports` lists the same. */
export const ENTRIES: Readonly<Record<string, string>> = {
  index: "src/index.ts",
  ...Object.fromEntries(FOLDERS.map((folder) => [folder, `src/${folder}/index.ts`])),
  ...Object.fromEntries([4, 5, 6, 7, 8].map((length) => [`en-${length}`, `src/en/lengths/${length}.ts`])),
  "words-lists": "src/lists/index.ts",
  "en-commonness": "src/en/commonness.ts",
};
