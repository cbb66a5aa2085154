import { requestOfAssignment } from "@wordgames/application/classroom/pupil/pupil";
import type { ComponentChildren } from "preact";
import { Problem } from "../../components/problem.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { addressOf, HOME, type Route } from "../../routes.ts";
import { DailyPlay } from "../../screens/daily.tsx";
import { usePupilList } from "./use-pupil-list.ts";

/** `#/daily-list/PACKED`: the day's puzzle from a teacher's list. */
export default function DailyLinkScreen({ subject: packed, query }: Route): ComponentChildren {
  const { texts } = useSentences();
  const list = usePupilList(packed);
  if (typeof list === "string") return <Problem>{list}</Problem>;
  // A puzzle that is the same for everyone cannot dodge guesses, or be dealt from a bank.
  const request = { ...requestOfAssignment(list.assignment), evil: false, fair: false };
  return (
    <DailyPlay
      request={request}
      figure={list.assignment.figure}
      asked={query.get("day")}
      addressOn={(day) => addressOf("daily-list", packed, { day })}
      renderNext={() => (
        <a className="button primary" href={HOME}>
          {texts.home}
        </a>
      )}
    />
  );
}
