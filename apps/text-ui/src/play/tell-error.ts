import { NothingDue, PlayerError } from "@wordgames/application";
import { print, wrap } from "../screen/output.ts";
import { type Dialogue, waitForEnter } from "./choose.ts";

/** Shows why a menu's entry could not be done, so that the menu can go on. Throws again any error that is a bug. */
export async function tellError(error: unknown, dialogue: Dialogue): Promise<undefined> {
  if (!(error instanceof PlayerError)) throw error;
  if (error instanceof NothingDue) print(["", ...wrap(error.message)]);
  else process.stderr.write(`error: ${error.message}\n`);
  await waitForEnter(dialogue);
}
