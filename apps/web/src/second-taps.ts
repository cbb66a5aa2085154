const DOUBLE_TAP_MS = 450;
/** How far each strays between the two taps of a double tap. */
const [FINGER_PX, MOUSE_PX] = [32, 4];

/**
 * Drops the second half of a double tap if the first has put something else under the finger, such as a key of the game
 * that it began. Two quick taps on one key, or on its neighbour, both count.
 */
export function ignoreSecondTaps(root: Document | ShadowRoot = document): void {
  let first: { readonly click: MouseEvent; readonly control: Element } | undefined;

  function isStray({ timeStamp, clientX, clientY, pointerType }: Partial<PointerEvent> & MouseEvent): boolean {
    if (first === undefined) return false;
    const { click, control } = first;
    const isDouble =
      timeStamp - click.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(clientX - click.clientX, clientY - click.clientY) < (pointerType === "mouse" ? MOUSE_PX : FINGER_PX);
    return isDouble && !control.contains(root.elementFromPoint(click.clientX, click.clientY));
  }

  function check(click: MouseEvent): void {
    const control = (click.target as Element).closest("a, button");
    // A click that a key makes has no place.
    if (click.detail === 0) return;
    if (isStray(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else first = control ? { click, control } : undefined;
  }
  root.addEventListener("click", (click) => check(click as MouseEvent), { capture: true });
  root.addEventListener("keydown", () => (first = undefined), { capture: true });
}
