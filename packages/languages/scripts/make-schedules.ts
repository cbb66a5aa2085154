// Makes the daily schedules of any language that has none. They are then frozen: a new one changes every day's puzzle.
import { existsSync, mkdirSync } from "node:fs";
import { dataFile, FOLDERS, OWN_LETTERS, readAnswers, writeData } from "./data-files.ts";
import { makeSchedules } from "./schedule.ts";

for (const folder of FOLDERS) {
  const scheduleFolder = dataFile(folder, "schedule/");
  if (existsSync(scheduleFolder)) {
    console.log(`${folder}: the schedules are frozen, and stay as they are`);
    continue;
  }
  const schedules = makeSchedules(readAnswers(folder), OWN_LETTERS[folder]);
  mkdirSync(scheduleFolder);
  for (const [game, lines] of Object.entries(schedules)) writeData(folder, `schedule/${game}.txt`, lines);
  console.log(`${folder}: made the schedules`);
}
