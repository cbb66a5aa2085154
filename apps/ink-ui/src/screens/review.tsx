import type { Page } from "@wordgames/core";
import type { ReactElement } from "react";
import { PageBody } from "../components/page.tsx";
import { ScrollScreen } from "../components/scroll-screen.tsx";
import { useBack } from "../hooks/use-back.ts";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useKeys } from "../input/key-queue.tsx";
import { pageSentences } from "../speech/sentences.ts";

/** The review of a saved game, outside any series. */
export function ReviewScreen({ page }: { readonly page: Page }): ReactElement {
  const { navigate } = useNavigation();
  const back = useBack();
  useKeys(({ name }) => {
    if (name === "enter") navigate({ type: "back" });
  });
  return (
    <ScrollScreen title={page.title} hints={[back]} speech={{ lines: pageSentences(page) }}>
      <PageBody {...page} />
    </ScrollScreen>
  );
}
