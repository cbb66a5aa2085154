import { type Due, PlayerError } from "@wordgames/application";
import { practiceOf } from "@wordgames/application/practice";
import { appFor } from "../app.ts";
import { readList } from "../word-files/read-list.ts";
import type { MenuOptions } from "./request.ts";

/** For the menu: how many words are due, or when the next will be. It reads all of the player's games. */
export async function countDue(options: MenuOptions): Promise<Due | undefined> {
  const app = appFor(options);
  try {
    const { list } = await readList(options);
    return await practiceOf(app, { list, lang: options.lang });
  } catch (error) {
    // A word file that cannot be read is reported when it is played.
    if (error instanceof PlayerError) return undefined;
    throw error;
  } finally {
    // So are damaged games, by the screens that are about them.
    app.store.takeProblems();
  }
}
