// Today's puzzles, and the archive of earlier ones.
import { type Dailies, firstLeft, formatDay, type PuzzleChoice, readDailies } from "@wordgames/application";
import type { Labelled } from "@wordgames/core/messages";
import { appFor, type DailyOptions, type MenuOptions, withoutWordFile } from "@wordgames/node";
import type { Input } from "../input.ts";
import { columns, paint, print, printNotes } from "../screen/output.ts";
import { uiFor } from "../ui.ts";
import { choose, type Dialogue } from "./choose.ts";
import { playRequest } from "./open.ts";

const playPuzzle = ({ request }: PuzzleChoice, options: MenuOptions, input: Input): Promise<MenuOptions> =>
  playRequest({ ...withoutWordFile(options), ...request }, options, input);

function headingOf(day: string, dailies: Dailies, options: MenuOptions): string {
  const standing = day === dailies.today ? dailies.summary : dailies.on(day).progress;
  return `${formatDay(day, appFor(options).locale)} - ${standing}`;
}

/** Enter takes the first puzzle that is left. A puzzle's other mode comes and goes, so it is listed last. */
function chooseOfDay<Other extends Labelled>(
  day: string,
  dailies: Dailies,
  others: readonly Other[],
  options: MenuOptions,
  dialogue: Dialogue,
): Promise<PuzzleChoice | Other | undefined> {
  const shown = dailies.on(day);
  const items = [...shown.puzzles, ...others, ...shown.puzzles.flatMap(({ otherMode }) => otherMode ?? [])];
  if (day === dailies.today && dailies.leftOver.length > 0) print(["", ...dailies.leftOver]);
  return choose(headingOf(day, dailies, options), items, dialogue, { usual: firstLeft(shown) });
}

/** These give the options that hold afterwards: a game may have asked for a name. */
export async function askArchive(given: MenuOptions, dialogue: Dialogue): Promise<MenuOptions> {
  const { askDate } = await import("./calendar.ts");
  let [options, day]: [MenuOptions, string | undefined] = [given, undefined];
  for (;;) {
    const dailies = await readDailies(appFor(options), options.lang);
    day = await askDate(day ?? dailies.today, dailies, options, dialogue);
    if (day === undefined) return options;
    const chosen = await chooseOfDay<never>(day, dailies, [], options, dialogue);
    if (chosen) options = await playPuzzle(chosen, options, dialogue.input);
  }
}

export async function askToday(options: MenuOptions, dialogue: Dialogue): Promise<MenuOptions> {
  const app = appFor(options);
  // The menu that led here may have been on the screen since yesterday.
  const dailies = await readDailies(app, options.lang);
  const chosen = await chooseOfDay(dailies.today, dailies, [app.texts.menu.archive], options, dialogue);
  if (chosen === undefined) return options;
  return "request" in chosen ? playPuzzle(chosen, options, dialogue.input) : askArchive(options, dialogue);
}

/** The command `daily`. */
export async function runDaily(options: DailyOptions, input: Input): Promise<void> {
  const [app, ui] = [appFor(options), uiFor(options)];
  if (options.archive) return void (await askArchive(options, { input, ui }));
  const dailies = await readDailies(app, options.lang);
  const day = dailies.on(dailies.today);
  const left = firstLeft(day);
  printNotes(app.store.takeProblems());
  print([
    paint("bold", headingOf(day.day, dailies, options)),
    ...columns(day.puzzles.map((each) => [each.label, each.summary])),
    ...dailies.leftOver,
  ]);
  if (left) await playPuzzle(left, options, input);
  else print(["", ui.messages.statistics.allPlayed]);
}
