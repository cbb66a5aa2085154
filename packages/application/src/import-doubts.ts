// Whether games from elsewhere are those of a player here, where only the user can tell.
import { DEFAULT_PLAYER_NAME, isBegun, type PlayerImport, playerKey, type StoredRecord } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { type App, givenName, isSameName, playerOf } from "./app.ts";
import type { Question } from "./questions.ts";
import type { NamedSource } from "./transfer.ts";

export type Part = PlayerImport<NamedSource>;

export interface Doubt extends Question {
  readonly part: Part;
  /** The player here whose games they may be. */
  readonly player: string;
}

const formerNames = (records: readonly StoredRecord[]): string[] =>
  records.flatMap(({ original }) => givenName(original?.player) ?? []);

/** A player here who once had the part's name, or whose name its games once had. */
function renamed({ name, added }: Part, kept: readonly StoredRecord[]): string | undefined {
  const theirs = new Set(formerNames(added).map(playerKey));
  const hadName = ({ original }: StoredRecord): boolean => original !== undefined && isSameName(original.player, name);
  return kept.find((record) => isBegun(record) && (hadName(record) || theirs.has(playerKey(record.player))))?.player;
}

/** The doubts in a plan that was made with none settled. `kept` has the games that are here. */
export function doubtsOf(app: App, plan: readonly Part[], kept: readonly StoredRecord[]): Doubt[] {
  const says = app.texts.importing;
  const isNameless = ({ name }: Part): boolean => givenName(name) === undefined;
  const owner = playerOf(app);

  function namelessDoubt(part: Part): Doubt[] {
    const isUnclear = part.reason === "nameless" || (plan.length === 1 && owner !== DEFAULT_PLAYER_NAME);
    // Several sets with no name are a class's, whose teacher cannot be all of them.
    if (!isUnclear || plan.filter(isNameless).length > 1) return [];
    const usual = kept.every(({ player }) => isSameName(player, owner) || givenName(player) === undefined);
    return [{ part, player: owner, usual, text: says.askNameless(part.added.length, printable(part.source.path)) }];
  }

  return plan.flatMap((part): Doubt[] => {
    const { name, reason, source, alreadyThere } = part;
    const ask = (player: string, usual: boolean, detail: string): Doubt[] => {
      const text = says.askSame(printable(name), printable(source.path), printable(player));
      return [{ part, player, usual, text, detail }];
    };
    if (reason === "asked" || reason === "known") return [];
    // Games that both have are a sign of one person, though copies of one folder have them too.
    if (reason === "namesake")
      return ask(alreadyThere.at(-1)?.player ?? name, alreadyThere.length > 0, says.bothPlayed);
    if (isNameless(part)) return namelessDoubt(part);
    if (reason === "same-name") return source.isHandedIn ? [] : ask(name, true, says.onlyTheName);
    const player = renamed(part, kept);
    return player === undefined ? [] : ask(player, true, says.wasRenamed);
  });
}
