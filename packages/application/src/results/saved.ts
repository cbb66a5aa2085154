// The year as a store of games has it, which is where a terminal keeps a class's results.
import type { HandedIn } from "@wordgames/core/classroom";
import { playerKey, type StoredRecord } from "@wordgames/core/records";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { isSameName } from "../app.ts";
import { wordsPlayed } from "../game-words.ts";
import { groupBy } from "../group-by.ts";
import { toStored } from "../saved-games.ts";
import type { NamedSource } from "../transfer.ts";
import type { PapersOfList } from "./lists.ts";
import { isNumbered } from "./names.ts";
import { coverOf, type Paper, summariesOf } from "./paper.ts";
import { type Known, PupilFinder, type Run } from "./pupils.ts";
import { type Year, type YearList, yearOf } from "./year.ts";

/** A game from a result code has no seed, and its id is that of the code's run with its own number after it. */
const runInId = ({ id, original, dealing }: StoredRecord): string | undefined =>
  dealing ? undefined : /^([a-z0-9]+-[a-z0-9]+)-\d+$/.exec(original?.id ?? id)?.[1];

/** A list that was played from a file is known by the file's name and words. */
function fileOf(record: StoredRecord): string | undefined {
  const { handOut, list, lists, practice } = record;
  return list === undefined || handOut || practice || runInId(record) ? undefined : `${list} ${lists.words}`;
}

const paperOf = (games: readonly GameSummary[]): Paper => ({ ...coverOf(games), games: () => games });

/** One player's papers. Practice that was dealt from all her words goes with the latest list that had the word. */
function papersOfPlayer(records: readonly StoredRecord[]): Paper[] {
  const papers = new Map<string, { first: StoredRecord; games: GameSummary[] }>();
  const latestWith = new Map<string, GameSummary[]>();
  for (const record of records.toSorted((a, b) => a.startedAt - b.startedAt)) {
    const key = record.handOut ?? runInId(record) ?? fileOf(record);
    if (key === undefined && !record.practice) continue;
    const game = summarize(record) as GameSummary;
    if (key === undefined) {
      // A grid of practice may have the words of several lists, and each list gets only its own.
      for (const [games, own] of groupBy(wordsPlayed(game), (word) => latestWith.get(word)))
        games?.push({ ...game, words: game.words?.filter(({ word }) => own.includes(word)) });
      continue;
    }
    const paper = papers.get(key) ?? { first: record, games: [] };
    papers.set(key, paper);
    paper.games.push(game);
    for (const word of wordsPlayed(game)) latestWith.set(word, paper.games);
  }
  return Array.from(papers.values(), ({ first, games }) => ({
    ...paperOf(games),
    file: fileOf(first),
    size: first.handOutSize ?? first.spelling?.size,
  }));
}

/** A game here is its player's. Who that is was settled when it was imported. */
export function savedYear(finished: Iterable<StoredRecord>, locale: string): Year {
  const counted = [...finished].filter((record) => record.counted);
  const papers = [...groupBy(counted, ({ player }) => playerKey(player)).values()].flatMap((records) =>
    papersOfPlayer(records).map((paper) => ({ ...paper, name: (records[0] as StoredRecord).player })),
  );
  const runsOf = (list: PapersOfList): Run[] => list.papers.map((paper) => ({ papers: [paper], pupil: paper.name }));
  return yearOf(papers, { locale, runsOf });
}

interface HeldPaper extends Paper {
  /** The player who has it here. */
  readonly holder: string;
}

/** The codes that were imported before, with the names and ids that they came with. */
function importedPapers(finished: readonly StoredRecord[]): HeldPaper[] {
  const imported = finished.filter((record) => record.handOut !== undefined || runInId(record) !== undefined);
  const keyOf = (record: StoredRecord): string =>
    JSON.stringify([playerKey(record.player), record.original?.player, record.handOut ?? runInId(record)]);
  return Array.from(groupBy(imported, keyOf).values(), (records) => {
    const games = records.map((record) => ({ ...(summarize(record) as GameSummary), ...record.original }));
    return { ...paperOf(games.sort((a, b) => a.startedAt - b.startedAt)), holder: (records[0] as StoredRecord).player };
  });
}

/** Renaming and merging are how a teacher tells a terminal whose results are whose. */
function knownFrom(papers: readonly HeldPaper[]): Known {
  const aliases = new Map<string, string>();
  for (const [key, own] of groupBy(papers, ({ name }) => playerKey(name))) {
    const { name, holder } = own.find((paper) => !isNumbered(paper.holder, paper.name)) ?? (own[0] as HeldPaper);
    const isMoved = own.every((paper) => isSameName(paper.holder, holder));
    if (isMoved && !isNumbered(holder, name)) aliases.set(key, holder);
  }
  return { roster: [], aliases, owners: new Map(papers.map(({ run, holder }) => [run, { pupil: holder }])) };
}

/** A run that was kept apart under a name of its own. */
export interface KeptApart {
  readonly list: YearList;
  readonly run: Run;
  /** The players here whose it may be. */
  readonly candidates: readonly string[];
}

export interface FiledCodes {
  gamesOf(some: readonly HandedIn[]): Pick<NamedSource, "records" | "readList">;
  readonly apart: readonly KeptApart[];
  /** Whether these are the first codes to come here. */
  readonly areFirst: boolean;
}

/** Gives sources of result codes their games, each under the name of its pupil, in the form to import. */
export function fileCodes(finished: readonly StoredRecord[], results: readonly HandedIn[], locale: string): FiledCodes {
  const imported = importedPapers(finished);
  const papers = new Map(results.map((result) => [result, paperOf(summariesOf(result.records))]));
  const finder = new PupilFinder(knownFrom(imported));
  const { lists } = yearOf<Paper>([...imported, ...papers.values()], { locale, runsOf: (list) => finder.runsOf(list) });
  const runs = lists.flatMap((list) => list.runs.map((run) => ({ list, run })));
  const pupils = new Map(runs.flatMap(({ run }) => run.papers.map((paper) => [paper, run.pupil])));
  // A code of version 2 has better times for the games that one of version 1 has brought already.
  const here = new Map(finished.map((record) => [record.original?.id ?? record.id, record]));

  function gamesOf(some: readonly HandedIn[]): Pick<NamedSource, "records" | "readList"> {
    const wordLists: (readonly string[])[] = [];
    const nameList = (words: readonly string[]): string =>
      `code-${wordLists.at(-1) === words ? wordLists.length : wordLists.push(words)}`;
    // A pupil's later code holds the games of an earlier one again.
    const records = new Map<string, StoredRecord>();
    for (const result of some) {
      const pupil = pupils.get(papers.get(result) as Paper) as string;
      for (const record of result.records) {
        const { id, player } = record;
        const moved = isSameName(pupil, player) ? {} : { player: pupil, original: { player, id } };
        records.set(id, here.get(id) ?? { ...toStored(record, nameList), ...moved });
      }
    }
    return { records: [...records.values()], readList: (name) => wordLists[Number(name.slice("code-".length)) - 1] };
  }

  const players = new Set(pupils.values());
  const apart = runs.flatMap(({ list, run }) =>
    run.doubt ? { list, run, candidates: run.doubt.candidates.filter((name) => players.has(name)) } : [],
  );
  return { gamesOf, apart, areFirst: results.length > 0 && imported.length === 0 };
}
