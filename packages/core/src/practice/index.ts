export { type Practice, type PracticeOptions, practice } from "./practice.ts";
