// A review is worked out in one go, during which React cannot draw. So its progress is written straight to the terminal.
import type { Theme } from "./theme/theme.ts";

type Listener = (done: number, total: number) => void;

/** A wait shorter than this needs no word. */
const PATIENCE_MS = 400;

let listener: Listener | undefined;

/** For whatever may work out a review. */
export const onProgress: Listener = (done, total) => listener?.(done, total);

/** Shows a long review's progress on the cursor's line, from now on. `tidy` is called when that line is done with. */
export function showProgress({ text, spoken }: Theme, tidy?: () => void): void {
  let [startedAt, isShown] = [0, false];
  listener = (done, total) => {
    if (done === 0) [startedAt, isShown] = [performance.now(), false];
    if (done < total && performance.now() - startedAt > PATIENCE_MS) {
      const line = text.reviewing(done + 1, total);
      process.stdout.write(spoken ? `${line}\n` : `\r\x1b[K ${line}`);
      isShown = true;
    } else if (isShown && !spoken) {
      process.stdout.write("\r\x1b[K");
      tidy?.();
    }
  };
}
