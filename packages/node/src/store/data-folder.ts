import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where games are saved: WORDGAMES_HOME, or else the platform's usual place for a program's data. */
export function dataFolder(): string {
  return resolve(process.env.WORDGAMES_HOME || envPaths("wordgames", { suffix: "" }).data);
}
