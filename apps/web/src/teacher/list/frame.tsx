// What the shelf and the steps have around them.
import type { ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import { unreadNotes } from "@wordgames/application/classroom/shelf/source";
import type { ComponentChildren } from "preact";
import { SafariNote } from "../../components/safari-note.tsx";
import { Screen } from "../../components/screen.tsx";
import { useBinder } from "../binder.tsx";
import { NEW_LIST, SHELF } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";
import { useTitles } from "./use-list.ts";

interface TeacherPageProps {
  readonly back?: string;
  readonly children: ComponentChildren;
}

export function TeacherPage({ back, children }: TeacherPageProps): ComponentChildren {
  return (
    <Screen title={useTexts().title} back={back} layout="page wide teacher">
      {children}
      <SafariNote />
    </Screen>
  );
}

interface WhichListProps {
  readonly list: ShelfList;
  /** What else can be done with it. */
  readonly children?: ComponentChildren;
}

export function WhichList({ list, children }: WhichListProps): ComponentChildren {
  const [{ shelf }, titleOf] = [useTexts(), useTitles()];
  return (
    <div className="onward">
      <p className="which-list">
        <a href={SHELF}>{shelf.heading}</a>
        <span aria-hidden="true"> › </span>
        <b dir="auto" translate={false}>
          {titleOf(list)}
        </b>
      </p>
      {children}
    </div>
  );
}

interface NotYetProps {
  readonly why: string;
  /** Where to go first, and its address. */
  readonly next: string;
  readonly href: string;
}

export function NotYet({ why, next, href }: NotYetProps): ComponentChildren {
  return (
    <p className="card onward narrow">
      {why}
      <a className="button primary" href={href}>
        {next}
      </a>
    </p>
  );
}

/** She may think that the notes which she pasted are the list that she is looking at. */
export function UnreadNotes(): ComponentChildren {
  const { notes: says } = useTexts();
  return (
    unreadNotes(useBinder()) !== "" && (
      <p className="notice">
        {says.unread} <a href={NEW_LIST}>{says.goToUnread}</a>
      </p>
    )
  );
}
