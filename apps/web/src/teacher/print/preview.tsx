import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { elementOf } from "../printed.ts";

/** One page, shrunk to the width that it is given. */
export function PagePreview({ page }: { readonly page: string }): ComponentChildren {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, paper] = [frame.current as HTMLDivElement, elementOf(page, "paper")];
    box.append(paper);
    const watcher = new ResizeObserver(() => {
      paper.style.transform = `scale(${box.clientWidth / paper.offsetWidth})`;
    });
    watcher.observe(box);
    return () => {
      watcher.disconnect();
      paper.remove();
    };
  }, [page]);
  return <div ref={frame} />;
}
