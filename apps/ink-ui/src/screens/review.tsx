import { Box } from "ink";
import type { ReactElement } from "react";
import { ListScreen } from "../components/list-screen.tsx";
import { Messages } from "../components/messages.tsx";
import { NoticeScreen } from "../components/notice-screen.tsx";
import { ReviewBody } from "../components/review.tsx";
import { ScrollScreen } from "../components/scroll-screen.tsx";
import { useBack } from "../hooks/use-back.ts";
import { useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { useKeys } from "../input/key-queue.tsx";
import { type RouteTo, toReview } from "../routes.ts";
import { reviewSentences } from "../speech/sentences.ts";

/** The review of a saved game, outside any series. */
export function ReviewScreen({ view, review, notes }: RouteTo<"review">): ReactElement {
  const { messages } = useTheme();
  const { navigate } = useNavigation();
  const back = useBack();
  useKeys(({ name }) => {
    if (name === "enter") navigate({ type: "back" });
  });
  const lines = [...reviewSentences(review, messages), ...notes];
  return (
    <ScrollScreen title={messages.review.title} hints={[back]} speech={{ lines }}>
      <Box flexDirection="column">
        <ReviewBody review={review} lang={view.lang} />
        <Messages messages={warnings(notes)} />
      </Box>
    </ScrollScreen>
  );
}

/** The player's finished games, of which any can be reviewed. */
export function HistoryScreen({ games, none, notes }: RouteTo<"history">): ReactElement {
  const { messages } = useTheme();
  const { options, go } = useNavigation();
  const { label: title } = messages.menu.history;
  if (games.length === 0) return <NoticeScreen title={title} notice={none} notes={notes} />;
  return (
    <ListScreen title={title} items={games} notes={notes} onChoose={({ id }) => go(() => toReview(options, id))} />
  );
}
