// What both menus offer. A front end lays these out, and opens the request that they come to.
import { type GameName, restoreGame, type Series } from "@wordgames/core";
import { englishThemes } from "@wordgames/core/en";
import { DEFAULT_PLAYER_NAME, GAMES, localDay } from "@wordgames/core/internal";
import { openStore } from "../store/store.ts";
import type { MenuOptions, PlayRequest } from "./request.ts";

interface Labelled {
  readonly label: string;
  /** One line about it. */
  readonly summary: string;
}

export interface GameEntry extends Labelled {
  readonly kind: "game";
  /** The game with nothing more chosen. */
  readonly request: PlayRequest;
}

export type MenuEntry = GameEntry | (Labelled & { readonly kind: "resume" | "daily" | "stats" | "player" });

export interface MenuChoice extends Labelled {
  /** What to spread over the request. The first choice of a question changes nothing. */
  readonly change: Partial<PlayRequest>;
}

export interface MenuQuestion {
  readonly id: "mode" | "theme" | "level";
  readonly label: string;
  readonly choices: readonly MenuChoice[];
}

const MODES: readonly (MenuChoice & { readonly needs?: "fair" | "hard" | "evil" })[] = [
  { label: "Classic", summary: "The standard rules", change: {} },
  {
    label: "Fair",
    summary: "A bank of words holds the secret, and can always be solved",
    change: { fair: true },
    needs: "fair",
  },
  { label: "Hard", summary: "Every clue must be used in later guesses", change: { hard: true }, needs: "hard" },
  { label: "Evil", summary: "No word is chosen: the game dodges your guesses", change: { evil: true }, needs: "evil" },
  { label: "Two players", summary: "One types a hidden secret, the other guesses", change: { twoPlayers: true } },
];

const LEVEL_CHOICES: readonly MenuChoice[] = [
  { label: "Normal", summary: "Everyday words", change: {} },
  { label: "Easy", summary: "Only the most common words", change: { level: "easy" } },
  { label: "Hard", summary: "Less common words", change: { level: "hard" } },
];

const DAILY_STANDINGS = { playing: "Begun: go on with it", won: "Won", lost: "Lost", quit: "Given up" } as const;

/** A name that Learndle's rule refuses is left out, so that Learndle asks for one. */
function requestFor(game: GameName, options: MenuOptions): PlayRequest {
  const isRefused = options.player !== undefined && GAMES[game].names?.problem(options.player) !== undefined;
  return { ...options, game, player: isRefused ? undefined : options.player };
}

export function menuEntries(options: MenuOptions): MenuEntry[] {
  const { player = DEFAULT_PLAYER_NAME, save } = options;
  const unfinished = save === false ? undefined : openStore().latestUnfinished(player);
  const title = unfinished && GAMES[unfinished.game.game].title;
  return [
    ...Object.values(GAMES).map(
      ({ name, title, summary }): GameEntry => ({
        kind: "game",
        label: title,
        summary,
        request: requestFor(name, options),
      }),
    ),
    ...(title ? [{ kind: "resume", label: "Continue", summary: `Go on with your game of ${title}` } as const] : []),
    { kind: "daily", label: "Today's puzzles", summary: "The same for everyone, once a day" },
    { kind: "stats", label: "Statistics", summary: "Your wins, streaks and most missed words" },
    { kind: "player", label: "Player", summary: `Playing as "${player}": change who is playing` },
  ];
}

/** Today's puzzle for each game, with how the player stands in it. */
export function dailyEntries({ player, save }: MenuOptions): GameEntry[] {
  const [store, today] = [openStore(), localDay(new Date())];
  return Object.values(GAMES).map(({ name, title }) => {
    const record = save === false ? undefined : store.findDaily(player ?? DEFAULT_PLAYER_NAME, name, today);
    const summary = record ? DAILY_STANDINGS[restoreGame(record.game).view().status] : "Not played yet";
    return { kind: "game", label: title, summary, request: { ...requestFor(name, { player, save }), daily: true } };
  });
}

/** What can be chosen for a game, in order. A choice may settle a later question, which is then left out. */
export function menuQuestions({ game, words, theme, twoPlayers }: PlayRequest): MenuQuestion[] {
  const modes = MODES.filter(({ needs, change }) =>
    needs ? GAMES[game].variations.includes(needs) : !(words && change.twoPlayers),
  );
  const questions: MenuQuestion[] = [{ id: "mode", label: "Mode", choices: modes }];
  if (twoPlayers || words !== undefined) return questions;
  const themes = englishThemes().map(
    ({ name, title, words }): MenuChoice => ({
      label: title,
      summary: `${words.length} words with clues`,
      change: { theme: name },
    }),
  );
  const anyTheme = { label: "Any", summary: "Words of every kind", change: {} };
  questions.push({ id: "theme", label: "Theme", choices: [anyTheme, ...themes] });
  return theme === undefined ? [...questions, { id: "level", label: "Level", choices: LEVEL_CHOICES }] : questions;
}

/** A name given to Learndle becomes the menu's player, so that Continue and Statistics find that player's games. */
export function afterSeries<Options extends MenuOptions>(options: Options, series: Series): Options {
  const { player } = series.getSnapshot();
  return options.player === undefined && player !== DEFAULT_PLAYER_NAME ? { ...options, player } : options;
}
