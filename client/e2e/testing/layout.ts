import type { Page } from "playwright-core";

/** What a thumb or an eye would trip over: tiny type, small targets, words cut short, and main buttons out of view. */
export function layoutFaults(page: Page) {
  return page.evaluate(async () => {
    const panel = document.querySelector("dialog") ?? document.querySelector(".hud");
    await Promise.all(
      panel
        .getAnimations({ subtree: true })
        .map((motion) => motion.animationName === "rise" && motion.finished.catch(() => {})),
    );
    return [...panel.querySelectorAll("*")].flatMap((part) => {
      const { width, height, top, bottom } = part.getBoundingClientRect();
      if (width === 0) return [];
      const hasWords = [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
      const style = getComputedStyle(part);
      const faults = {
        tiny: hasWords && Number.parseFloat(style.fontSize) < 11,
        small: part.matches("button") && Math.min(width, height) < 43.9,
        cut: hasWords && !part.matches("bdi, .feed p") && part.scrollWidth > part.clientWidth + 1,
        spilling:
          part.matches(".side p, .sheet, .choice, th, td, figcaption") &&
          part.scrollWidth > part.clientWidth + 1,
        outOfView: part.matches("footer button") && (top < 0 || bottom > innerHeight),
      };
      return Object.keys(faults)
        .filter((fault) => faults[fault])
        .map((fault) => `${fault}: ${part.ariaLabel ?? part.textContent}`);
    });
  });
}
