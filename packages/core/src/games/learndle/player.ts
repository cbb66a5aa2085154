export const DEFAULT_PLAYER_NAME = "player";
export const NAME_RULE = "1 to 8 letters, a to z, in lower case";

/** What is wrong with a Learndle name, if anything. */
export function nameProblem(name: string): string | undefined {
  if (/^[a-z]{1,8}$/.test(name)) return undefined;
  const rule = `a name is ${NAME_RULE}.`;
  if (name === "") return `Nothing was typed: ${rule}`;
  if (/[^a-zA-Z]/.test(name)) return `That has something other than a to z: ${rule}`;
  return name.length > 8 ? `That is too long: ${rule}` : `That has a capital: ${rule}`;
}

/** A Learndle player: a name and a highest game score. A change that would make either invalid throws instead. */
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
    const problem = nameProblem(name);
    if (problem !== undefined) throw new RangeError(problem);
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
