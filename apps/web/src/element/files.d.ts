// The modules that build/element.ts makes.

/** One language's part of the element. English is inside word-game.js. */
declare module "#element/english" {
  const language: import("./sentences.ts").LanguageFile;
  export default language;
}

/** Imports of the files beside word-game.js. An import is relative to its script, even in one that is not a module. */
declare module "#element/beside" {
  export const LANGUAGE_FILES: Readonly<
    Record<string, () => Promise<{ default: import("./sentences.ts").LanguageFile }>>
  >;
  export function importWords(): Promise<typeof import("./bundled-words.ts")>;
}
