// How a key is timed: from the press to the end of the main thread's first frame after the screen has changed.
export const SLOWDOWN = 4;
const KEY_GAP_MS = 150;

/** In the page. A letter in a visible field changes no node, so there the change is the field's own event. */
function timeNextPress() {
  window.drawn = new Promise((resolve) => {
    let pressedAt;
    for (const type of ["keydown", "pointerup"]) {
      addEventListener(type, (event) => (pressedAt ??= event.timeStamp), { capture: true, once: true });
    }
    const field = document.querySelector(".answer input");
    const onChange = () => {
      observer.disconnect();
      field?.removeEventListener("input", onChange);
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
    };
    const observer = new MutationObserver(onChange);
    observer.observe(document.querySelector("main"), { subtree: true, childList: true, characterData: true });
    field?.addEventListener("input", onChange);
  });
}

export async function slowDown(page) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

async function timed(page, press) {
  await page.evaluate(timeNextPress);
  await press();
  // Asking runs script in the page, so it waits until the frame is likely to be drawn.
  await page.waitForTimeout(KEY_GAP_MS);
  return page.evaluate("drawn");
}

export const timeKey = (page, key) => timed(page, () => page.keyboard.press(key));

/** A locator's own tap would run checks in the page while it is being timed. */
export async function timeTap(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return timed(page, () => page.touchscreen.tap(x + width / 2, y + height / 2));
}
