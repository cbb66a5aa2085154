// Behind `npm run web`.
import { parseArgs } from "node:util";
import { ensureBuilt } from "../../../scripts/workspace.mjs";

try {
  // A browser keeps games by address, so the port is the same each time.
  const { port } = parseArgs({ options: { port: { type: "string", default: "8417" } } }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`A port is a number up to 65535, not "${port}".`);
  ensureBuilt();
  // In a fresh clone, the server's package has only now been installed.
  const { SITE, serve } = await import("./serve.mjs");
  const { address } = await serve(Number(port));
  console.log(`Open ${address} in a browser. Ctrl+C stops serving.\nTo publish the games, copy ${SITE} to any host.`);
} catch (error) {
  const cause = error.code === "EADDRINUSE" ? `Port ${error.port} is in use.` : error.message;
  console.error(`${cause}\nTo choose a port: npm run web -- --port 8000`);
  process.exitCode = 1;
}
