export type Point = [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(ax - bx, ay - by);
}

export function between([ax, ay]: Point, [bx, by]: Point, share: number): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

export function boxAround(points: Point[], margin: number): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export function line(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** Pushes points apart until none is nearer to another than `gap`. */
export function spreadOut(points: Point[], gap: number): Point[] {
  const spread = points.map((point): Point => [...point]);
  for (let round = 0; round < 12; round++) {
    for (const [index, a] of spread.entries()) {
      for (const b of spread.slice(index + 1)) {
        if (distance(a, b) >= gap) continue;
        const angle = Math.atan2(b[1] - a[1], b[0] - a[0]);
        const push = (gap - distance(a, b)) / 2;
        const [x, y] = [Math.cos(angle) * push, Math.sin(angle) * push];
        [a[0], a[1], b[0], b[1]] = [a[0] - x, a[1] - y, b[0] + x, b[1] + y];
      }
    }
  }
  return spread;
}
