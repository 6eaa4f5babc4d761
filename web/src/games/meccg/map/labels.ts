import type { Box, Point } from "./geometry";

export interface Label {
  key: string;
  text: string;
  at: Point;
  /** A site's name goes beside its marker; a region's goes on its centre, or near it. */
  kind: "site" | "region";
  strong: boolean;
}

export interface Written extends Label {
  lines: string[];
}

const LETTER = 5.3;
export const LINE_HEIGHT = 11;

function wrap(text: string): string[] {
  const gaps = [...text.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const [cut] = gaps.toSorted((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  return cut && text.length > 11 ? [text.slice(0, cut).trim(), text.slice(cut)] : [text];
}

const overlap = (a: Box, b: Box) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Finds each label a free place, in order. One that finds none is left out, unless it is strong. */
export function placeLabels(labels: Label[], obstacles: Box[], width: number, height: number): Written[] {
  const taken = [...obstacles];
  return labels.flatMap((label) => {
    const lines = wrap(label.text);
    const [dx, dy] = [(Math.max(...lines.map(({ length }) => length)) * LETTER) / 2, (lines.length * LINE_HEIGHT) / 2];
    const gap = label.kind === "site" || label.strong ? 13 : 0;
    const shifts: Point[] = gap
      ? [
          [0, dy + gap],
          [dx + gap, 0],
          [-dx - gap, 0],
          [0, -dy - gap],
          [dx + 9, dy + 9],
          [-dx - 9, dy + 9],
          [dx + 9, -dy - 9],
          [-dx - 9, -dy - 9],
        ]
      : [
          [0, 0],
          [0, 10],
          [0, -10],
          [10, 0],
          [-10, 0],
        ];
    const places = shifts
      .map(([x, y]): Point => [label.at[0] + x, label.at[1] + y])
      .map((at) => ({ at, box: { left: at[0] - dx, right: at[0] + dx, top: at[1] - dy, bottom: at[1] + dy } }))
      .filter(({ box }) => box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height);
    const place = places.find(({ box }) => !taken.some((other) => overlap(box, other))) ?? (label.strong && places[0]);
    if (!place) return [];
    taken.push(place.box);
    return [{ ...label, lines, at: place.at }];
  });
}
