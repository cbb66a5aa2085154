export { type PracticeCard, practiceCards } from "./cards.ts";
export { type Practice, type PracticeOptions, practice } from "./practice.ts";
