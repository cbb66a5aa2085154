import { beforeEach } from "vitest";
import { databaseStore, keyOf, newDatabase } from "./database-store.ts";
import { describeStore } from "./store-contract.ts";

let database = newDatabase();
beforeEach(() => {
  database = newDatabase();
});

describeStore("a database", {
  open: () => databaseStore(database),
  edit: (id, change) => database.games.set(keyOf("ann", id), change(database.games.get(keyOf("ann", id)))),
  texts: () => [...database.games.values()],
  fill() {
    database.isFull = true;
  },
});
