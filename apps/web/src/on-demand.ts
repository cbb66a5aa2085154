import { type ComponentType, lazy } from "react";

let styles: Promise<unknown> | undefined;

/** The build names more.css in index.html. A page that is one file has those styles already. */
export function loadStyles(): Promise<unknown> {
  const href = document.documentElement.dataset.moreStyles;
  styles ??= new Promise((onload, onerror) => {
    if (href === undefined) onload(undefined);
    else
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
  return styles;
}

/** A component that is fetched when it is first drawn, with the styles that the first page does without. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(async () => (await Promise.all([load(), loadStyles()]))[0]) as ComponentType<Props>;
}
