// The archive's calendar: each week is a line of dates over a line of results.
import type { Dailies } from "@wordgames/application";
import { isInArchive, type Month, monthOf } from "@wordgames/application/archive";
import { isDay } from "@wordgames/core/daily";
import { appFor, type MenuOptions, pad, signsOf, textsFor } from "@wordgames/node";
import { ask, paint, print } from "../screen/output.ts";
import { type Dialogue, isLeaving, warn } from "./choose.ts";

function drawMonth({ name, weekdays, weeks }: Month, dailies: Dailies, options: MenuOptions): string[] {
  const { archive, daily } = textsFor(options);
  const games = dailies.on(dailies.today).puzzles.map(({ label }) => label);
  const row = (cells: readonly string[]): string =>
    `  ${cells.map((cell) => pad(cell, games.length)).join(" ")}`.trimEnd();
  const signs = (day?: string): string => (day && isInArchive(day, dailies) ? signsOf(dailies.on(day)) : "");
  return [
    "",
    paint("bold", dailies.withLanguage(name)),
    paint("dim", row(weekdays.map((weekday) => weekday.slice(0, 3)))),
    ...weeks
      .filter((week) => week.some(signs))
      .flatMap((week) => [
        paint("bold", row(week.map((day) => (signs(day) ? String(Number(day?.slice(8))) : "")))),
        row(week.map(signs)),
      ]),
    "",
    paint("dim", `${games.join(", ")}: ${archive.legend}`),
    paint("dim", daily.outsideStreak),
    "",
  ];
}

/** Shows the month of `from`, and any other that is asked for. Gives the date that is chosen, or undefined for none. */
export async function askDate(
  from: string,
  dailies: Dailies,
  options: MenuOptions,
  dialogue: Dialogue,
): Promise<string | undefined> {
  const { input, ui } = dialogue;
  const month = monthOf(from, dailies, appFor(options).locale);
  print(drawMonth(month, dailies, options));
  for (;;) {
    const answer = (await ask(ui.texts.menu.askDay, input))?.trim();
    if (answer === undefined || isLeaving(answer)) return undefined;
    const other = { "<": month.earlier, ">": month.later }[answer];
    if (typeof other === "string") return askDate(other, dailies, options, dialogue);
    const day = isDay(answer) ? answer : `${from.slice(0, 8)}${answer.padStart(2, "0")}`;
    if (isDay(day) && isInArchive(day, dailies)) return day;
    warn(ui.texts.menu.notOffered, ui);
  }
}
