import { type Dailies, formatDay, readDailies } from "@wordgames/application";
import { inArchive, isInArchive, monthOf } from "@wordgames/application/archive";
import { isDay } from "@wordgames/core/daily";
import type { ComponentChildren } from "preact";
import { IconButton } from "../components/icon.tsx";
import { Loading } from "../components/loading.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useKept } from "../hooks/use-kept.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import type { Route } from "../routes.ts";
import { loadPack } from "../words/load-pack.ts";
import { DayPuzzles } from "./day-puzzles.tsx";

interface DateButtonProps {
  readonly day: string;
  readonly dailies: Dailies;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

/** A date over a mark for each of its puzzles. */
function DateButton({ day, dailies, isChosen, onChoose }: DateButtonProps): ComponentChildren {
  const { locale } = useSentences();
  const number = Number(day.slice(-2));
  if (!isInArchive(day, dailies)) return number;
  const { puzzles } = dailies.on(day);
  const results = puzzles.map(({ label, summary }) => `${label}: ${summary}`).join(", ");
  return (
    <button
      type="button"
      aria-label={`${formatDay(day, locale)}. ${results}`}
      aria-pressed={isChosen}
      aria-current={day === dailies.today && "date"}
      onClick={onChoose}
    >
      {number}
      <span className="marks">
        {puzzles.map(({ game, status }) => (
          <i key={game} data-status={status} />
        ))}
      </span>
    </button>
  );
}

/** `#/archive`, or `#/archive/2026-03-01`: a month of daily puzzles, and under it those of the chosen day. */
export default function ArchiveScreen({ subject }: Route): ComponentChildren {
  const { texts, application, locale } = useSentences();
  const dailies = useKept(useApp(loadPack), readDailies);
  const [chosen, choose] = useVisitState("day", () => subject);
  if (dailies === undefined) return <Loading />;
  const day = inArchive(isDay(chosen) ? chosen : dailies.today, dailies);
  const { name, weekdays, weeks, earlier, later } = monthOf(day, dailies, locale);
  const { puzzles, progress } = dailies.on(day);
  return (
    <Screen title={dailies.withLanguage(application.menu.archive.label)}>
      <section className="card archive">
        <div className="month">
          <div>
            {earlier && <IconButton icon="back" label={texts.archive.earlier} onClick={() => choose(earlier)} />}
          </div>
          <h2 id="month" aria-live="polite">
            {name}
          </h2>
          <div>{later && <IconButton icon="forward" label={texts.archive.later} onClick={() => choose(later)} />}</div>
        </div>
        <table className="calendar" aria-labelledby="month">
          <thead>
            <tr>
              {weekdays.map((weekday) => (
                <th key={weekday} scope="col">
                  {weekday}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeks.map((week) => (
              <tr key={week.join()}>
                {week.map((each, at) => (
                  <td key={weekdays[at]}>
                    {each && (
                      <DateButton day={each} dailies={dailies} isChosen={each === day} onChoose={() => choose(each)} />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <section>
        <div className="today">
          <h2>{formatDay(day, locale, "heading")}</h2>
          <p>{progress}</p>
        </div>
        <DayPuzzles puzzles={puzzles} />
      </section>
      <p className="quiet">{application.daily.outsideStreak}</p>
    </Screen>
  );
}
