import { tick } from "svelte";
import { prefersReducedMotion } from "svelte/motion";

const TIMING = { duration: 320, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };

/**
 * Makes a change to the table, and slides each `data-moves` element from where its namesake lay before.
 * A newcomer comes from the `data-pile` that the nearest `data-from` names, or fades in.
 */
export async function withMotion(change: () => void): Promise<void> {
  if (prefersReducedMotion.current) return change();
  const before = new Map(movers().map((element) => [element.dataset.moves, element.getBoundingClientRect()]));
  change();
  await tick();
  for (const element of movers()) element.getAnimations().forEach((animation) => animation.finish());
  for (const [element, to] of movers().map((element) => [element, element.getBoundingClientRect()] as const)) {
    const from = before.get(element.dataset.moves) ?? pileOf(element)?.getBoundingClientRect();
    if (from) slide(element, from, to);
    else element.animate({ opacity: [0, 1] }, TIMING);
  }
}

function movers(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("[data-moves]")];
}

function pileOf(element: HTMLElement): Element | null {
  const name = element.closest<HTMLElement>("[data-from]")?.dataset.from;
  return name ? document.querySelector(`[data-pile="${name}"]`) : null;
}

function slide(element: HTMLElement, from: DOMRect, to: DOMRect): void {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (Math.hypot(x, y) < 2 || !to.width) return;
  const transform = [`translate(${x}px, ${y}px) scale(${from.width / to.width})`, "none"];
  element.animate({ transform, zIndex: [5, 5] }, TIMING);
}
