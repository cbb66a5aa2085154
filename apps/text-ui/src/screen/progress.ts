import { ProgressBar } from "../selfplay/progress-bar.ts";

let bar: ProgressBar | undefined;

/** On a terminal, keeps a bar in view from a review's first step to its last. */
export function showProgress(done: number, total: number): void {
  if (done < total) {
    bar ??= new ProgressBar(process.stderr);
    bar.show(done, total);
  } else {
    bar?.clear();
    bar = undefined;
  }
}
