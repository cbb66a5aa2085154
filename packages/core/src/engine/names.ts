/** How a name breaks Learndle's rule. */
export type NameFault = "empty" | "not-a-to-z" | "too-long" | "capital";

/** The rules for players' names. */
export interface NameMessages {
  readonly askShortName: string;
  notAShortName(fault: NameFault): string;
  notAName(mostCharacters: number): string;
}

const RULE = "1 to 8 letters, a to z, in lower case";
const FAULTS: Readonly<Record<NameFault, string>> = {
  empty: "Nothing was typed",
  "not-a-to-z": "That has something other than a to z",
  "too-long": "That is too long",
  capital: "That has a capital",
};

export const nameMessages: NameMessages = {
  askShortName: `Your name (${RULE})`,
  notAShortName: (fault) => `${FAULTS[fault]}: a name is ${RULE}.`,
  notAName: (most) => `A name is 1 to ${most} characters, with no control characters.`,
};

/** The name of a player who has given none. */
export const DEFAULT_PLAYER_NAME = "player";
