const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";

/**
 * Turns Ink's frames into output that rewrites only the rows that changed. Ink's own writer erases the scrollback when
 * a frame fills the window, leaves debris when the window narrows, and draws nothing when `CI` is set.
 */
export class Painter {
  #shown: readonly string[] = [];

  /** Makes the next frame rewrite every row. */
  forget(): void {
    this.#shown = [];
  }

  paint(frame: string, height: number): string {
    const lines = frame.split("\n");
    const rows = Array.from({ length: height }, (_, row) => lines[row] ?? "");
    const changes = rows.map((line, row) => (line === this.#shown[row] ? "" : `\x1b[${row + 1}H\x1b[2K${line}`));
    this.#shown = rows;
    return changes.some(Boolean) ? BEGIN_FRAME + changes.join("") + END_FRAME : "";
  }
}
