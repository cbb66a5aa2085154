import type { ComponentChildren } from "preact";

const PATHS = {
  back: "m15 5-7 7 7 7",
  close: "m6 6 12 12M18 6 6 18",
  help: "M9 9a3 3 0 1 1 5 2.2c-1 .8-2 1.3-2 2.8m0 4v.1",
  erase: "M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6",
  enter: "M20 6v8H5m4-5-5 5 5 5",
  options: "M4 7h16M4 17h16M9 4v6m6 4v6",
  stats: "M6 20v-8m6 8V4m6 16V9",
  forward: "m9 5 7 7-7 7",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  archive: "M4 6h16v15H4zm0 5h16M8 3v5m8-5v5",
  players: "M12 4a4 4 0 1 0 .1 0M4 21c1-7 15-7 16 0",
  practise: "M20 12a8 8 0 1 1-3-6m1-3v4h-4",
  history: "M12 3a9 9 0 1 0 .1 0M12 7v5l3 2",
  coach: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  puzzle: "M10 4 8 20m8-16-2 16M5 9h15M4 15h15",
  teacher: "M3 4h18v12H3zm5 17 2-5m6 5-2-5M7 9h6",
  report: "M4 4h16v16H4zm0 6h16M10 4v16",
  settings: "m12 3 8 4v10l-8 4-8-4V7zm0 6a3 3 0 1 0 .1 0",
  play: "m8 5 11 7-11 7z",
  larger: "M10 3a7 7 0 1 0 .1 0M15 15l6 6M7 10h6m-3-3v6",
  smaller: "M10 3a7 7 0 1 0 .1 0M15 15l6 6M7 10h6",
  tick: "m5 13 5 5 9-11",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ComponentChildren {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** With an address, it is a link. */
  readonly href?: string;
  readonly onClick?: () => void;
}

export function IconButton({ icon, label, href, onClick }: IconButtonProps): ComponentChildren {
  const Element = href === undefined ? "button" : "a";
  return (
    <Element className="icon-button" aria-label={label} title={label} href={href} onClick={onClick}>
      <Icon name={icon} />
    </Element>
  );
}
