// A user's game has passed no type checker. Unchecked, a wrong value would fail later and far away, or mislead the player.
import type { AnyBoard, Game, GameDefinition } from "@wordgames/core";
import { GameFault } from "./errors.ts";

const METHODS = ["guess", "giveUp", "view", "getSecret", "toJSON"] as const;
const STATUSES: readonly unknown[] = ["playing", "won", "lost", "quit"];
const MARKS: readonly unknown[] = ["right", "elsewhere", "absent", "miss", "untried"];

const isAllowance = (value: unknown): boolean => value === null || Number.isInteger(value);
const VIEW_FIELDS: Readonly<Record<string, (value: unknown) => boolean>> = {
  status: (value) => STATUSES.includes(value),
  length: Number.isInteger,
  display: (value) => typeof value === "string",
  cells: Array.isArray,
  allowed: isAllowance,
  remaining: isAllowance,
  guesses: Array.isArray,
  clues: Array.isArray,
};

/** The list that each shape of board cannot do without. */
const BOARD_LISTS: Readonly<Record<AnyBoard["shape"], string>> = {
  letters: "tried",
  grid: "rows",
  quiz: "rows",
  rack: "letters",
  several: "boards",
  crossword: "entries",
  search: "entries",
};

function faultOfStarted({ name, rules }: GameDefinition, game: Game<string>): string | undefined {
  const method = METHODS.find((each) => typeof game[each] !== "function");
  if (method) return `start() gives a game that has no method ${method}()`;
  const view = game.view();
  const [field] = Object.entries(VIEW_FIELDS).find(([each, isRight]) => !isRight(Reflect.get(view, each))) ?? [];
  if (field) return `the view's ${field} is missing or wrong`;
  if (!Array.isArray(rules(view))) return "rules() must give an array of lines";
  const { version, game: named, setup, moves } = game.toJSON() ?? {};
  const hasSecret = setup?.secret ?? setup?.secrets ?? setup?.words;
  const isWhole = version === 1 && named === name && hasSecret && Array.isArray(moves);
  return isWhole ? undefined : `toJSON() must give { version: 1, game: "${name}", setup: { secret }, moves }`;
}

/**
 * The same game, which throws a GameFault when it gives a wrong value, and tells `onFault` first. A RangeError is no
 * fault: it refuses a setup.
 */
export function withChecks(definition: GameDefinition, onFault?: (fault: GameFault) => void): GameDefinition {
  const { name, board, marks } = definition;

  function checked<Parts extends unknown[], Value>(
    give: (...parts: Parts) => Value,
    faultOf: (value: Value) => string | false | undefined,
  ): (...parts: Parts) => Value {
    return (...parts) => {
      try {
        const value = give(...parts);
        const fault = faultOf(value);
        if (fault) throw new TypeError(`In the game "${name}", ${fault}.`);
        return value;
      } catch (error) {
        if (error instanceof RangeError || error instanceof GameFault) throw error;
        const fault = new GameFault(name, error);
        onFault?.(fault);
        throw fault;
      }
    };
  }

  const start = checked(definition.start, (game) => faultOfStarted(definition, game));
  return {
    ...definition,
    start(setup) {
      const game = start(setup);
      const guess = checked(
        game.guess.bind(game),
        (result) =>
          !(result?.ok || result?.message) && "guess() must give { ok: true, view } or { ok: false, code, message }",
      );
      // The game's own `hint` may call any of its methods, so it stays the same object.
      Reflect.set(game, "guess", guess);
      return game;
    },
    board:
      board &&
      checked(board, (drawn) => {
        const list = BOARD_LISTS[drawn?.shape];
        if (list === undefined) return `board() must give one of the shapes ${Object.keys(BOARD_LISTS).join(", ")}`;
        return !Array.isArray(Reflect.get(drawn, list)) && `a board of the shape ${drawn.shape} needs its ${list}`;
      }),
    marks:
      marks &&
      checked(
        marks,
        (all) =>
          !(Array.isArray(all) && all.every((each) => MARKS.includes(each))) &&
          `marks() must give an array of ${MARKS.join(", ")}`,
      ),
  };
}
