export type { LanguagePack } from "./language-pack.ts";
export { type BundledLanguage, chooseLanguage, findLanguage, LANGUAGES } from "./languages.ts";
export { loadMessages } from "./load-messages.ts";
export { loadPack } from "./load-pack.ts";
export type { Translation } from "./translation.ts";
