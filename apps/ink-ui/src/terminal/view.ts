/** A way of showing the app: drawn, or spoken. */
export interface View {
  /** Shows everything again, because the window has changed or lost what it held. */
  redraw(): void;
  close(): void;
}
