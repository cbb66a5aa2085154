// What the browser's benchmarks share: the built site in Chromium, at the size of a phone.
import { launchChromium, launchProfile } from "../../apps/web/scripts/chromium.mjs";
import { serve } from "../../apps/web/scripts/serve.mjs";
import { verdict } from "../targets.mjs";

export async function openSite() {
  const { server, address } = await serve(0);
  const browser = await launchChromium();
  const phone = { baseURL: address, viewport: { width: 360, height: 640 }, hasTouch: true, serviceWorkers: "block" };
  return {
    /** A visitor with storage of their own and an empty cache. */
    newVisitor: (options) => browser.newContext({ ...phone, ...options }),
    /** One whose storage is on the disk. */
    newProfile: (folder) => launchProfile(folder, phone),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export function report(label, figure, isMet) {
  console.log(`  ${label.padEnd(44)}${figure}${isMet === undefined ? "" : `: ${verdict(isMet)}`}`);
}

/** What takes the keys of a game. A word search has no field. */
export const GAME_READY = "main input, main [role=grid]";

/** Opens a game, answers Learndle's question for a name, and lets it fetch all that it wants. */
export async function openGame(page, address) {
  await page.goto(address, { waitUntil: "networkidle" });
  await page.locator(GAME_READY).first().waitFor({ state: "attached" });
  if ((await page.locator("main.play").count()) > 0 || address.includes("twoPlayers")) return;
  await page.keyboard.type("ann\n");
  await page.locator("main.play").waitFor();
  await page.waitForTimeout(300);
}
