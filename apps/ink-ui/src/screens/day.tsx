import { type Dailies, firstLeft, formatDay, type PuzzleChoice, readDailies } from "@wordgames/application";
import type { Labelled } from "@wordgames/core/messages";
import { appFor, type MenuOptions, STATUS_SIGNS, withoutWordFile } from "@wordgames/node";
import type { ReactElement } from "react";
import { ListScreen } from "../components/list-screen.tsx";
import { useNeeded } from "../hooks/use-loaded.ts";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { type RouteTo, toGame } from "../routes.ts";

export const findDailies = (options: MenuOptions): Promise<Dailies> => readDailies(appFor(options), options.lang);

/** The puzzles of today, or of a day in the archive. A puzzle's other mode comes and goes, so it is listed last. */
export function DayScreen({ day }: RouteTo<"day">): ReactElement | undefined {
  const { shared } = useTheme();
  const { options, go } = useNavigation();
  const { isSmall } = useRoom();
  const dailies = useNeeded(findDailies);
  if (dailies === undefined) return undefined;
  const shown = dailies.on(day ?? dailies.today);
  const isToday = shown.day === dailies.today;
  const others = [...(day ? [] : [shared.menu.archive]), ...shown.puzzles.flatMap(({ otherMode }) => otherMode ?? [])];
  // A small window has room for the status of the chosen puzzle only.
  const puzzles = shown.puzzles.map((each) =>
    isSmall && each.status !== "new" ? { ...each, label: `${each.label} ${STATUS_SIGNS[each.status]}` } : each,
  );
  const items = [...puzzles, ...others.map((item, at) => ({ ...item, startsGroup: at === 0 }))];
  const open = (item: PuzzleChoice | Labelled) =>
    go(() => ("request" in item ? toGame({ ...withoutWordFile(options), ...item.request }) : { screen: "archive" }));
  return (
    <ListScreen
      title={isToday ? shared.menu.today : shared.menu.archive.label}
      aside={formatDay(shown.day, shared.locale, isSmall ? "short" : "long")}
      lead={isToday ? [dailies.summary, ...dailies.leftOver] : [shown.progress, shared.daily.outsideStreak]}
      items={items}
      usual={firstLeft({ ...shown, puzzles })}
      onChoose={open}
    />
  );
}
