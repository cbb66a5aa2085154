import { displayWidth } from "@wordgames/node";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useBack } from "../hooks/use-back.ts";
import { useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useSelect } from "../hooks/use-select.ts";
import { useTheme } from "../hooks/use-theme.ts";
import type { Reply } from "../input/key-queue.tsx";
import { textsOf } from "../speech/sentences.ts";
import { Clipped } from "./clipped.tsx";
import { Logo } from "./logo.tsx";
import { Messages } from "./messages.tsx";
import { Prose } from "./prose.tsx";
import { Screen } from "./screen.tsx";
import { type Item, idOf, Select, summaryWidthOf } from "./select.tsx";

interface Props<Each extends Item> {
  readonly title: string;
  /** Across from the title. */
  readonly aside?: string;
  readonly items: readonly Each[];
  readonly onChoose: (item: Each) => Reply;
  /** What leaving does, if it does not close the screen. */
  readonly onBack?: () => void;
  /** Warnings that stay for as long as the list does. */
  readonly notes?: readonly string[];
  /** Sentences to show above the list. A small window has room only for the first. */
  readonly lead?: readonly string[];
  /** Where the cursor begins, in place of the item that was chosen last. */
  readonly usual?: Each;
  /** Whether the summaries may change while it is in view. */
  readonly isSteady?: boolean;
  readonly withLogo?: boolean;
}

const LOGO_ROWS = 4;
const GROUP_GAPS = 2;
/** A history may have thousands of rows, which are all much alike. */
const MOST_MEASURED = 50;
const MENU_WIDTH = 84;
/** A warning names its cure last, so it comes before the list in its claim to room. */
const WARNING_ROWS = 6;

/** A screen that is a list to choose from. */
export function ListScreen<Each extends Item>(props: Props<Each>): ReactElement {
  const { title, aside, items, onChoose, notes, lead = [], usual, withLogo, isSteady = withLogo } = props;
  const { palette, text } = useTheme();
  const { size, isSmall, width, height } = useRoom();
  const { navigate, chosen, ...navigation } = useNavigation();
  const back = useBack(props.onBack);
  const lastChosen = items.findIndex((item) => (usual ? item === usual : idOf(item) === chosen));
  const selected = useSelect(items, Math.max(0, lastChosen), (item) => {
    navigate({ type: "choose", id: idOf(item) });
    return onChoose(item);
  });
  const { label, summary } = items[selected] ?? {};
  const messages = [...navigation.messages, ...warnings(notes ?? [])];
  const isWarning = messages.some(({ tone }) => tone === "warning");
  const steadyWidth = isSteady && !isSmall ? Math.min(width, MENU_WIDTH) : undefined;
  const summaryWidth = summaryWidthOf(items, steadyWidth ?? width);
  // A summary that does not fit beside its label is shown whole, under the list, while the cursor is on it.
  const isAnyCut = items.slice(0, MOST_MEASURED).some((item) => displayWidth(item.summary) > summaryWidth);
  const withSummaries = !isSmall || (!isAnyCut && !isSteady);
  const isCut = !withSummaries || displayWidth(summary ?? "") > summaryWidth;
  const shownLead = isSmall ? lead.slice(0, 1) : lead;
  const textRows = isWarning ? WARNING_ROWS : Math.max(isAnyCut || !withSummaries ? 2 : 0, 2 * messages.length);
  const mostRows = height - textRows - shownLead.length - (isSmall ? 0 : 1 + Math.sign(lead.length));
  const place = `${label}, ${text.place(selected + 1, items.length)}. ${summary}`;
  return (
    <Screen
      title={title}
      aside={aside}
      hints={[[text.keys.upDown, text.does.move], [text.keys.enter, text.does.choose], back]}
      speech={{ lines: [...lead, ...textsOf(messages), place] }}
    >
      {withLogo && !isSmall && items.length + GROUP_GAPS + LOGO_ROWS <= mostRows && <Logo isLarge={size === "large"} />}
      {shownLead.length > 0 && (
        <Box flexDirection="column" alignItems="center" flexShrink={0} marginBottom={isSmall ? 0 : 1}>
          {shownLead.map((line, at) => (
            <Prose key={line} {...(at === 0 ? { bold: true } : palette.muted)}>
              {line}
            </Prose>
          ))}
        </Box>
      )}
      <Select
        items={items}
        selected={selected}
        mostRows={mostRows}
        steadyWidth={steadyWidth}
        withSummaries={withSummaries}
      />
      {textRows === 0 && <Box height={1} />}
      {textRows > 0 && (
        <Clipped minHeight={2} alignItems="center">
          {!isSmall && <Box height={1} />}
          {messages.length > 0 ? (
            <Messages messages={messages} />
          ) : (
            <Prose {...palette.muted}>{isCut ? summary : " "}</Prose>
          )}
        </Clipped>
      )}
    </Screen>
  );
}
