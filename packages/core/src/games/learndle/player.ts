import { DEFAULT_PLAYER_NAME, type NameFault, nameMessages } from "../../engine/names.ts";

const LONGEST_NAME = 8;

/** What is wrong with a Learndle name, if anything. */
export function nameFault(name: string): NameFault | undefined {
  if (name === "") return "empty";
  if (/[^a-zA-Z]/.test(name)) return "not-a-to-z";
  if (name.length > LONGEST_NAME) return "too-long";
  return /[A-Z]/.test(name) ? "capital" : undefined;
}

/** A name of any kind, made to fit the rule: `zoe` for `Zoë`. */
export function shortName(name: string): string {
  const plain = name.normalize("NFKD").toLowerCase().replaceAll("ß", "ss");
  return plain.replace(/[^a-z]/g, "").slice(0, LONGEST_NAME) || DEFAULT_PLAYER_NAME;
}

/**
 * A Learndle player: a name and a highest game score. A change that would make either invalid throws instead.
 * @example
 * const player = new Player("ann");
 * new Learndle("number", { player }).guess("number");
 * player.getScore(); // 50
 */
export class Player {
  #name = DEFAULT_PLAYER_NAME;
  #score = 0;

  /** The name is `player` by default, and the score 0. Throws as `setName` and `setScore` do. */
  constructor(name: string = DEFAULT_PLAYER_NAME, score = 0) {
    this.setName(name);
    this.setScore(score);
  }

  /** The player's name. */
  getName(): string {
    return this.#name;
  }

  /** Throws a RangeError unless the name is 1 to 8 letters, a to z, in lower case. */
  setName(name: string): void {
    if (typeof name !== "string") throw new TypeError("A name must be a string.");
    const fault = nameFault(name);
    if (fault !== undefined) throw new RangeError(nameMessages.notAShortName(fault));
    this.#name = name;
  }

  /** The highest game score so far. */
  getScore(): number {
    return this.#score;
  }

  /** Throws a RangeError unless the score is a whole number, 0 or more. */
  setScore(score: number): void {
    if (!Number.isSafeInteger(score) || score < 0) {
      throw new RangeError(`A score must be a whole number, 0 or more, not ${score}.`);
    }
    this.#score = score;
  }

  /** The name and score, as in `ann (highest score 50)`. */
  toString(): string {
    return `${this.#name} (highest score ${this.#score})`;
  }
}
