import { expect, test } from "vitest";
import { gameNamed } from "../games/catalogue.ts";
import type { GameRecord } from "../records/record.ts";
import { loadRecord, parseStoredRecord, storeRecord } from "../records/stored-record.ts";
import type { AnySeriesOptions } from "./options.ts";
import { Series } from "./series.ts";

/** The round of a series that was sent some lines, saved as text, and resumed from its last record. */
function resumedAfter(options: AnySeriesOptions<string>, lines: string[]) {
  const records: GameRecord<string>[] = [];
  const series = new Series({ ...options, keeper: { now: () => new Date(0), save: (record) => records.push(record) } });
  for (const line of lines) series.send(line);
  const check = parseStoredRecord(JSON.stringify(storeRecord(records.at(-1), () => "list")));
  const resume = loadRecord(check.record, () => undefined);
  return new Series({ ...options, resume }).getSnapshot().round;
}

test("a resumed game shows its clue only if it was shown before", () => {
  const options = { game: "hangman", words: [{ word: "otter", clue: "It swims" }] } as const;
  expect(resumedAfter(options, ["e"]).clue).toBeUndefined();
  expect(resumedAfter(options, ["/clue", "e"]).clue).toBe("It swims");
});

test("a resumed quiz shows its word only if it had not been hidden", () => {
  const options = { game: gameNamed("spell"), words: ["otter"] };
  expect(resumedAfter(options, []).preview).toBe("otter");
  expect(resumedAfter(options, [""]).preview).toBeUndefined();
});

test("two players can resume a game, and are then asked for each secret, of any length", () => {
  const records: GameRecord[] = [];
  const options = { game: "tiles", words: [], twoPlayers: true } as const;
  new Series({ ...options, keeper: { now: () => new Date(0), save: (record) => records.push(record) } }).send("otter");
  const series = new Series({ ...options, resume: records.at(-1) });
  expect(["otter", "y", "badger"].map((line) => series.send(line).phase)).toEqual(["result", "secret", "playing"]);
});

test("refresh takes up another window's moves and a late definition, and tells the listeners", () => {
  let [moves, definition, heard] = [[], undefined, 0];
  const keeper = { now: () => new Date(0), save() {}, progressOf: () => ({ moves, assisted: false }) };
  const series = new Series({ game: "hangman", words: ["otter"], keeper, define: () => definition });
  series.subscribe(() => heard++);
  series.send("z");
  [moves, definition] = [["z", "t"], "It swims"];
  const { round, messages, actions } = series.refresh();
  expect([round.view.display, messages, heard]).toEqual(["-tt--", [], 2]);
  expect(actions.map(({ type }) => type)).toContain("clue");
});
