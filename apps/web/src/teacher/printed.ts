// A page that the application made, inside the app. A shadow root keeps the two styles apart.
import { useLayoutEffect } from "preact/hooks";

export function elementOf(page: string, className: string): HTMLElement {
  const host = Object.assign(document.createElement("div"), { className });
  const parts = new DOMParser().parseFromString(page, "text/html");
  parts.querySelector("main")?.setAttribute("lang", parts.documentElement.lang);
  host.attachShadow({ mode: "closed" }).append(...parts.querySelectorAll("style, main"));
  return host;
}

/** Makes a page all that the browser prints, however printing is begun. */
export function usePrinted(page: string | undefined): void {
  useLayoutEffect(() => {
    if (page === undefined) return;
    const sheet = elementOf(page, "printed");
    // It comes first, so that the style sheet can hide the app, which follows it.
    document.body.prepend(sheet);
    return () => sheet.remove();
  }, [page]);
}
