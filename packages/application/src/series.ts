// The one place where a Series is made.
import { type AnySeriesOptions, gameNamed, NoWordError, type RecordKeeper, Series } from "@wordgames/core";
import { type MessageOverrides, withMessages } from "@wordgames/core/messages";
import { isBegun } from "@wordgames/core/records";
import { languageFor } from "@wordgames/core/words";
import { type App, givenName } from "./app.ts";
import { refusingOptions, UsageError } from "./errors.ts";
import { type Companion, HostedSeries } from "./hosted-series.ts";
import { baseLanguage, otherLanguage } from "./locale.ts";
import { takeName } from "./naming.ts";
import type { Pack } from "./packs.ts";
import type { Speaker } from "./speaker.ts";

export interface OpenedSeries {
  readonly series: HostedSeries;
  /** Sentences to show before play, such as which saved games could not be read. */
  readonly notes: readonly string[];
  /** Who is playing from now on. The series may have asked for a name. */
  player(): string | undefined;
  /** Present in a terminal, if the words are to be said. */
  readonly speaker?: Speaker;
}

export interface SeriesKeeper extends RecordKeeper<string> {
  /** They may add to each record. */
  companions: readonly Companion[];
}

export interface SeriesPlan extends Omit<AnySeriesOptions<string>, "keeper">, Pick<Pack, "loadLater" | "lookUp"> {
  readonly keeper: SeriesKeeper | undefined;
  readonly companions: readonly (Companion | undefined)[];
}

/** Undefined where the language is not known: a person chose the word, or a list of one's own does not say. */
function languageToName(
  { locale }: App,
  { resume, lang, listName, twoPlayers, secret }: Omit<SeriesPlan, "companions">,
) {
  const tag = resume ? resume.game.setup.lang : lang;
  const isChosen = twoPlayers || secret !== undefined || resume?.counted === false;
  const isAssumed = baseLanguage(tag) === "en" && (listName ?? resume?.list) !== undefined;
  return isChosen || isAssumed ? undefined : otherLanguage(tag, locale);
}

const langOf = ({ resume, lang }: Pick<SeriesPlan, "resume" | "lang">): string =>
  resume?.game.setup.lang ?? lang ?? "en";

/** Only a game that can be a dictation has words to say. */
function speakerFor(
  { openSpeaker }: App,
  plan: Omit<SeriesPlan, "companions">,
): Promise<Speaker | undefined> | undefined {
  const { options } = typeof plan.game === "string" ? gameNamed(plan.game) : plan.game;
  const isDictation = (plan.resume?.game.setup ?? plan).dictation === true;
  return options.includes("dictation") ? openSpeaker?.({ lang: langOf(plan), isDictation }) : undefined;
}

function construct(app: App, options: Omit<SeriesPlan, "companions">, speaker: Speaker | undefined): Series<string> {
  const base = withMessages(options.messages, app.messages);
  const language = languageToName(app, options);
  const own: MessageOverrides = {
    series: {
      // The keeper's warnings are whole sentences already.
      notSaved: (warning) => warning,
      title: (parts) =>
        language ? app.texts.inLanguage(base.series.title(parts), language) : base.series.title(parts),
    },
    sharing: { invitation: (parts) => base.sharing.invitation({ ...parts, code: parts.codeWithResult ?? parts.code }) },
  };
  const canSpeak = (): boolean => speaker?.hasVoice ?? app.hasVoice?.(langOf(options)) ?? false;
  const { games, onProgress } = app;
  return refusingOptions(
    () => new Series({ ...options, games, canSpeak, messages: withMessages(own, base), onProgress }),
  );
}

/** Whether a series could not be opened because its list has no word that suits it. */
export function isNoWord(error: unknown): error is UsageError {
  return error instanceof UsageError && error.cause instanceof NoWordError;
}

/** A game that was only opened is neither welcomed back nor said to be waiting. */
function quietUntilBegun({ messages: { series: says } }: App, { resume }: Pick<SeriesPlan, "resume">): Companion {
  let isOnlyOpened = resume !== undefined && !isBegun(resume);
  return {
    record(record) {
      isOnlyOpened = !isBegun(record);
      return undefined;
    },
    describe(snapshot) {
      if (!isOnlyOpened) return snapshot;
      const untrue = [says.resumed, says.gameSaved(givenName(snapshot.player))];
      return { ...snapshot, messages: snapshot.messages.filter(({ text }) => !untrue.includes(text)) };
    },
  };
}

/** Calls `onName` once, when a series that asks for a name has been given one. Play goes on if that fails. */
function awaitingName(onName: (name: string) => Promise<void>): Companion {
  let isAsking = false;
  let failure: string | undefined;
  return {
    follow({ phase, player }) {
      const isAnswered = isAsking && phase !== "name" && phase !== "over";
      isAsking = phase === "name";
      return isAnswered ? onName(player).catch((error: Error) => (failure = error.message)) : undefined;
    },
    describe(snapshot) {
      if (failure === undefined || snapshot.round?.view.guesses.length) return snapshot;
      return { ...snapshot, messages: [...snapshot.messages, { tone: "warning", text: failure }] };
    },
  };
}

/** Whether a guess is a real word may decide what it costs, so the words of its length are fetched first. */
function lookingUp({ lookUp, lang }: Pick<SeriesPlan, "lookUp" | "lang">): Companion {
  const lengthsIn = (guess: string): number[] => [guess, ...guess.split(/\P{L}+/u)].map(languageFor(lang).count);
  return { beforeGuess: lookUp && ((guess) => Promise.all(lengthsIn(guess.trim()).map(lookUp))) };
}

/** Fetches the definitions for each length of word as it is dealt. No move waits for them. */
function loadAsDealt(series: Series<string>, loadLater: Pack["loadLater"]): void {
  const lengthsAskedFor = new Set<number>();
  function loadForWord(): void {
    const length = series.getSnapshot().round?.view.length;
    // A grid of several words has no length, and shows no definitions after it.
    if (!length || lengthsAskedFor.has(length)) return;
    lengthsAskedFor.add(length);
    void loadLater?.(length).then(() => series.refresh());
  }
  series.subscribe(loadForWord);
  loadForWord();
}

/** Deals the first game, and waits until it is saved. Throws a UsageError if the plan cannot be played. */
export async function startSeries(app: App, { companions: given, ...plan }: SeriesPlan): Promise<OpenedSeries> {
  let { player } = app;
  const isDaily = typeof plan.puzzle === "object" && plan.puzzle.daily !== undefined;
  const naming = awaitingName(async (name) => {
    if (await takeName(app, name, isDaily)) player = name;
  });
  const own = [quietUntilBegun(app, plan), naming, lookingUp(plan)];
  const speaker = await speakerFor(app, plan);
  const companions = [...own, ...given, speaker].filter((each) => each !== undefined);
  if (plan.keeper) plan.keeper.companions = companions;
  const played = construct(app, plan, speaker);
  loadAsDealt(played, plan.loadLater);
  const series = new HostedSeries(played, companions, ["y", ...app.messages.series.yes]);
  await series.settled();
  speaker?.start(series);
  return { series, notes: app.store.takeProblems(), player: () => player, speaker };
}
