// Runs turbo tasks, installing first if need be, so that `npm test` and `pnpm test` are the same command.
import { install, turbo } from "./workspace.mjs";

install();
turbo(process.argv.slice(2));
