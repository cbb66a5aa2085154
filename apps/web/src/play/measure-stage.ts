import type { RefCallback } from "preact";

/**
 * A ref that tells a stage's CSS a hundredth of its width and height. Container units would say the same, but flex
 * layout tries the stage at two heights, so every key would restyle all the tiles and set their letters at two sizes.
 */
export const measureStage: RefCallback<HTMLElement> = (stage) => {
  if (stage === null) return;
  const measure = (): void => {
    const { offsetWidth, offsetHeight, style } = stage;
    style.setProperty("--across", `${offsetWidth / 100}px`);
    style.setProperty("--down", `${offsetHeight / 100}px`);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(stage, { box: "border-box" });
  measure();
  return () => observer.disconnect();
};
