import { decisionBar } from "./lesson";

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const MARGIN = 8;
const STEP = 12;
/** A pixel of distance from the subject is as bad as this many square pixels of something to read, hidden. */
const COST_OF_DISTANCE = 45;
const TO_CLICK = ".usable, .picked, [data-option], .button, header nav, input";
const TO_READ = "main :is(button, p, td, li, [role=img], [role=meter])";

function overlap(one: Box, other: Box): number {
  const across = Math.min(one.left + one.width, other.left + other.width) - Math.max(one.left, other.left);
  const down = Math.min(one.top + one.height, other.top + other.height) - Math.max(one.top, other.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** Mostly the gap between them, and a little the distance between their middles. */
function distance(one: Box, other: Box): number {
  const across = Math.abs(one.left + one.width / 2 - other.left - other.width / 2);
  const down = Math.abs(one.top + one.height / 2 - other.top - other.height / 2);
  const gapAcross = Math.max(0, across - (one.width + other.width) / 2);
  const gapDown = Math.max(0, down - (one.height + other.height) / 2);
  return Math.hypot(gapAcross, gapDown) + Math.hypot(across, down) / 10;
}

function boxesOf(selector: string, note: HTMLElement): Box[] {
  return [...document.querySelectorAll(selector)]
    .filter((element) => !note.contains(element) && !element.closest("[role=dialog]"))
    .map((element) => element.getBoundingClientRect())
    .map(({ left, top, width, height }) => ({ left, top, width, height }));
}

/** The place nearest its subject where a note hides nothing to click, and little to read; if there is one. */
export function placeFor(note: HTMLElement, subject: Box): Box | undefined {
  const toClick = boxesOf(`${TO_CLICK}, ${decisionBar()}`, note);
  const toRead = [...boxesOf(TO_READ, note), subject];
  const { offsetWidth: width, offsetHeight: height } = note;
  let best: { box: Box; cost: number } | undefined;
  for (let top = MARGIN; top + height + MARGIN <= innerHeight; top += STEP) {
    for (let left = MARGIN; left + width + MARGIN <= innerWidth; left += STEP) {
      const padded = { left: left - 4, top: top - 4, width: width + 8, height: height + 8 };
      if (toClick.some((box) => overlap(padded, box))) continue;
      const cost = toRead.reduce(
        (sum, box) => sum + overlap(padded, box),
        COST_OF_DISTANCE * distance(padded, subject),
      );
      if (!best || cost < best.cost) best = { box: { left, top, width, height }, cost };
    }
  }
  return best?.box;
}
