import { formatDay } from "@wordgames/application";
import { addDays, weekday } from "@wordgames/core/daily";
import type { DayPlayed } from "@wordgames/core/statistics";
import type { ComponentChildren } from "preact";
import { useSentences } from "../hooks/use-sentences.ts";

const WEEKS = 5;

/** The last few weeks, Monday first, with the days on which games were played. */
export function Calendar({
  days,
  today,
}: {
  readonly days: readonly DayPlayed[];
  readonly today: string;
}): ComponentChildren {
  const { locale, texts, messages } = useSentences();
  const played = new Map(days.map((each) => [each.day, each]));
  const first = addDays(today, -weekday(today) - 7 * (WEEKS - 1));
  const weekFrom = (monday: string): string[] => Array.from({ length: 7 }, (_, at) => addDays(monday, at));
  return (
    <table className="calendar">
      <caption>{texts.statistics.daysPlayed}</caption>
      <thead>
        <tr>
          {weekFrom(first).map((day) => (
            <th key={day} scope="col">
              {formatDay(day, locale, "weekday")}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: WEEKS }, (_, week) => addDays(first, 7 * week)).map((monday) => (
          <tr key={monday}>
            {weekFrom(monday).map((day) => {
              const games = played.get(day);
              const tally = games && messages.statistics.wonOfPlayed(games.won, games.played);
              return (
                <td key={day} className={games && "played"} title={tally} aria-current={day === today && "date"}>
                  {day <= today && Number(day.slice(-2))}
                  {tally && <span className="unseen">: {tally}</span>}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
