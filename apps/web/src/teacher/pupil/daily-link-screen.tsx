import { requestOfAssignment } from "@wordgames/application/classroom/pupil/pupil";
import type { ComponentChildren } from "preact";
import { Problem } from "../../components/problem.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useToday } from "../../hooks/use-today.ts";
import { addressOf, HOME, type Route } from "../../routes.ts";
import { DailyPlay } from "../../screens/daily.tsx";
import { unlessShown } from "../../screens/game.tsx";
import { usePupilList } from "./use-pupil-list.ts";

/** `#/daily-list/PACKED`: the day's puzzle from a teacher's list. */
export default function DailyLinkScreen({ subject: packed, query }: Route): ComponentChildren {
  const { texts } = useSentences();
  const today = useToday();
  const list = usePupilList(packed);
  if (typeof list === "string") return <Problem>{list}</Problem>;
  // A streak goes by the list's name, so two lists that have none must still be told apart.
  const { listName = `#${list.id.slice(-4)}` } = list.assignment;
  // A puzzle that is the same for everyone cannot dodge guesses, or be dealt from a bank.
  const request = requestOfAssignment({ ...list.assignment, listName, evil: false, fair: false });
  const addressOn = (day?: string): string => addressOf("daily-list", packed, { day });
  return (
    <DailyPlay
      request={request}
      figure={list.assignment.figure}
      asked={query.get("day")}
      addressOn={addressOn}
      renderNext={({ next }) => (
        <a className="button primary" href={next?.request ? unlessShown(addressOn(), addressOn(today)) : HOME}>
          {next?.request ? next.label : texts.home}
        </a>
      )}
    />
  );
}
