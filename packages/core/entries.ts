const FOLDERS = [
  "words",
  "board",
  "classroom",
  "coach",
  "daily",
  "menu",
  "messages",
  "practice",
  "puzzles",
  "records",
  "report",
  "sharing",
  "statistics",
  "en",
];

/**
 * Every public subpath, with its source. Each is built as dist/SUBPATH/index.js, and no other file has that name, so the
 * `exports` of this package and of the repository need only one pattern.
 */
export const ENTRIES: Readonly<Record<string, string>> = {
  ".": "src/index.ts",
  ...Object.fromEntries(FOLDERS.map((folder) => [folder, `src/${folder}/index.ts`])),
  ...Object.fromEntries([4, 5, 6, 7, 8].map((length) => [`en/${length}`, `src/en/lengths/${length}.ts`])),
  "words/lists": "src/lists/index.ts",
  "en/commonness": "src/en/commonness.ts",
};
