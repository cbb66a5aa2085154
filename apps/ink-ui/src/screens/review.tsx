import type { LatestReview } from "@wordgames/node";
import { Box } from "ink";
import type { ReactElement } from "react";
import { Messages } from "../components/messages.tsx";
import { ReviewBody } from "../components/review.tsx";
import { ScrollScreen } from "../components/scroll-screen.tsx";
import { useBack } from "../hooks/use-back.ts";
import { useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { useKeys } from "../input/key-queue.tsx";
import { reviewSentences } from "../speech/sentences.ts";

/** The review of a saved game, outside any series. */
export function ReviewScreen({ view, review, notes }: LatestReview): ReactElement {
  const { messages } = useTheme();
  const { navigate } = useNavigation();
  const back = useBack();
  useKeys(({ name }) => {
    if (name === "enter") navigate({ type: "back" });
  });
  return (
    <ScrollScreen
      title={messages.review.title}
      hints={[back]}
      speech={{ lines: [...reviewSentences(review, messages), ...notes] }}
    >
      <Box flexDirection="column">
        <ReviewBody review={review} lang={view.lang} />
        <Messages messages={warnings(notes)} />
      </Box>
    </ScrollScreen>
  );
}
