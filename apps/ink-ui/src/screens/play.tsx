import { givenName, type OpenedSeries } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import { printable } from "@wordgames/core/words";
import { openNext } from "@wordgames/node";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { Board } from "../components/board.tsx";
import { Details } from "../components/details.tsx";
import { type KeyHint, onOneLine } from "../components/key-hints.tsx";
import { PageBody } from "../components/page.tsx";
import { Question } from "../components/question.tsx";
import { ReviewBody } from "../components/review.tsx";
import { Screen } from "../components/screen.tsx";
import { ScrollScreen } from "../components/scroll-screen.tsx";
import { Sides } from "../components/sides.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { usePlay } from "../hooks/use-play.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { isTyping, wordOf } from "../input/entry.ts";
import { useHeldKeys } from "../input/key-queue.tsx";
import { graphemes } from "../letters.ts";
import type { Played } from "../parting.ts";
import { hintsOf } from "../play/bindings.ts";
import { letterWidthOf } from "../play/scene.ts";
import { SIGNS } from "../play/signs.ts";
import { gridHelp, gridHints } from "../play/squares/key-guide.ts";
import { onProgress } from "../progress.ts";
import { pageSentences, reviewSentences, roundSentences, textsOf } from "../speech/sentences.ts";
import { gridSentences } from "../speech/squares.ts";
import { ShareScreen } from "./share.tsx";

interface PlayScreenProps {
  readonly opened: OpenedSeries;
  readonly onPlayed: (played: Played) => void;
}

/** A grid has many keys, which take several lines. */
const ROWS_FOR_GRID_KEYS = 17;

export function PlayScreen({ opened, onPlayed }: PlayScreenProps): ReactElement | null {
  const { series } = opened;
  const theme = useTheme();
  const { text, glyphs, spoken, animated } = theme;
  const { navigate, attempt, options, isFirst, messages: notes } = useNavigation();
  const { isSmall, width, height } = useRoom();
  const { snapshot, state } = usePlay(opened);
  const { title, phase, player, round, page, review, next, sides } = snapshot;
  const { entry, overlay, place, isSolving = false } = state;

  const close = useEffectEvent(() => {
    const after = { ...options, player: opened.player() };
    navigate({ type: "tell", options: after, messages: [] });
    void attempt(async () => {
      const following = await openNext(opened, after, onProgress);
      if (following) return { type: "replace", route: { screen: "play", opened: following } };
      return { type: "back", messages: snapshot.messages };
    }).then((isDone) => isDone || navigate({ type: "back" }));
  });
  useHeldKeys(phase === "over");
  useEffect(() => {
    onPlayed({ series });
    if (phase === "over") close();
  }, [series, phase, onPlayed]);
  // A daily puzzle's streak comes a moment after its result.
  const result = round?.outcome && (round.outcome.daily ? "with streak" : "plain");
  const keepResult = useEffectEvent(() => round && onPlayed({ result: { title, round }, shared: undefined }));
  useEffect(() => {
    if (result) keepResult();
  }, [result]);
  if (phase === "over") return null;

  const grid = squareBoardOf(round);
  const name = givenName(printable(player));
  const gridProgress =
    phase === "playing" && grid ? (isSmall || name ? round?.view.display : grid.progress) : undefined;
  const progress = gridProgress ?? round?.facts.find(({ id }) => id === "progress")?.value;
  const aside = [progress, name].filter((part) => part !== undefined).join(` ${glyphs.dot} `);
  const back: KeyHint = [text.keys.escape, text.does.back];
  if (overlay?.kind === "page" && page?.kind === "share" && round?.outcome) {
    return <ShareScreen page={page} aside={aside} forms={round.outcome.share} onPlayed={onPlayed} />;
  }
  if (overlay?.kind === "page" && page) {
    const body = grid && page.kind === "help" ? gridHelp(grid, snapshot, theme) : page;
    const lines = review ? reviewSentences(review, theme.messages) : pageSentences(body);
    return (
      <ScrollScreen key={page.kind} title={page.title} aside={aside} hints={[back]} speech={{ lines }}>
        {review ? <ReviewBody review={review} lang={round?.view.lang} /> : <PageBody {...body} />}
      </ScrollScreen>
    );
  }

  const exit = isFirst ? text.does.leave : text.does.menu;
  const isAtCursor = grid !== undefined && phase === "playing" && entry.strokes.length === 0;
  const hints = isAtCursor ? gridHints(grid, place, snapshot, theme, exit) : hintsOf(state, snapshot, text, exit);
  const messages = [...notes, ...state.notes, ...snapshot.messages];
  // A grid's own prompt asks for a typed line.
  const asked = grid && phase === "playing" ? "" : snapshot.prompt;
  const question = next ? (next.request ? next.label : "") : asked;
  const prompt = isSolving ? text.play.wholeWord : state.shield?.stopsLetters ? "" : question;
  const value = phase === "secret" ? glyphs.mask.repeat(graphemes(wordOf(entry)).length) : wordOf(entry);
  const verdicts = sides?.map(({ name, verdict }) => `${name}: ${verdict}.`) ?? [];
  const told = round && (grid ? gridSentences(round, grid, place, messages, theme) : roundSentences(round, messages));
  const wholeGrid = grid && round && overlay ? [round.spoken] : [];
  const lines = [...wholeGrid, ...(told ?? textsOf(messages)), ...verdicts, prompt];
  // Tab goes to the next clue while a crossword is played.
  const more: KeyHint = [isAtCursor && grid.shape === "crossword" ? SIGNS.clue : text.keys.tab, text.does.more];
  // The answer to a move is said even when it is the same as the last, and Tab asks for the whole board again.
  const again = overlay ? { occasion: overlay, lines } : { occasion: snapshot, lines: textsOf(snapshot.messages) };
  const speech = { lines, again, typed: isTyping(entry) ? value : "" };
  if (round === undefined) {
    return (
      <Screen title={title} aside={aside} hints={hints} speech={speech}>
        <Question prompt={prompt} value={value} isRefused={entry.isRefused} messages={messages} />
      </Screen>
    );
  }

  const keyboard = series.getKeyboard();
  const letterWidth = letterWidthOf(round, keyboard, entry);
  const isRevealing = animated && state.revealing !== undefined;
  const scene = { round, keyboard, messages, prompt, entry, isSolving, place, isRevealing, letterWidth };
  if (overlay !== undefined && !spoken) {
    return (
      <ScrollScreen title={title} aside={aside} hints={[back]} speech={speech}>
        <Details scene={scene} hints={hints} sides={sides} />
      </ScrollScreen>
    );
  }
  // A small window has one line for the keys during play. The details have the rest.
  const isShort = grid ? height < ROWS_FOR_GRID_KEYS : isSmall;
  const shown =
    isShort && !spoken && phase === "playing"
      ? onOneLine(hints.filter(([key]) => !key.startsWith("/")).slice(0, isTyping(entry) ? 2 : 3), more, width)
      : [...hints, more];
  return (
    <Screen title={title} aside={aside} hints={shown} speech={speech}>
      {sides && !isRevealing ? <Sides scene={scene} sides={sides} /> : <Board scene={scene} />}
    </Screen>
  );
}
