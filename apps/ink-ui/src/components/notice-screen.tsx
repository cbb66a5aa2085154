import type { ReactElement } from "react";
import { useBack } from "../hooks/use-back.ts";
import { warnings } from "../hooks/use-navigation.ts";
import { Clipped } from "./clipped.tsx";
import { Messages } from "./messages.tsx";
import { Screen } from "./screen.tsx";

interface NoticeScreenProps {
  readonly title: string;
  readonly notice: string;
  readonly notes: readonly string[];
}

/** What stands in for a screen that has nothing to show. */
export function NoticeScreen({ title, notice, notes }: NoticeScreenProps): ReactElement {
  return (
    <Screen title={title} hints={[useBack()]} speech={{ lines: [notice, ...notes] }}>
      <Clipped alignItems="center">
        <Messages messages={[{ tone: "info", text: notice }, ...warnings(notes)]} />
      </Clipped>
    </Screen>
  );
}
