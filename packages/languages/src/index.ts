export type { LanguagePack } from "./language-pack.ts";
export { type BundledLanguage, chooseLanguage, findLanguage, LANGUAGES } from "./languages.ts";
export { loadMessages, loadPack } from "./load.ts";
export type { Translation } from "./translation.ts";
