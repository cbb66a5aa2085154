import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const SITE = fileURLToPath(new URL("../dist", import.meta.url));

/** Serves a folder to this machine alone. Port 0 takes any that is free. */
export async function serve(port, folder = SITE) {
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${server.address().port}/` };
}
