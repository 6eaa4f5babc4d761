import type { Stops } from "../../wire";
import type { Session } from "../table/session.svelte";

export type Answer = NonNullable<Stops["responses"]>[string];

export const ANSWERS: [Answer, string][] = [
  ["always", "stops-ui-always"],
  ["never", "stops-ui-never"],
];

export function answerTo(session: Session, term: string): Answer | undefined {
  return session.snapshot.stops?.responses?.[term];
}

/** Without an answer, the player is asked each time. Returns whether the change left. */
export function setAnswer(session: Session, term: string, answer?: Answer): boolean {
  const others = Object.entries(session.snapshot.stops?.responses ?? {}).filter(([key]) => key !== term);
  return change(session, { responses: Object.fromEntries(answer ? [...others, [term, answer]] : others) });
}

export function toggleMoment(session: Session, moment: string): void {
  const moments = session.snapshot.stops?.moments ?? [];
  change(session, { moments: moments.includes(moment) ? moments.filter((m) => m !== moment) : [...moments, moment] });
}

function change(session: Session, changes: Stops): boolean {
  return session.send({ type: "stops", stops: { ...session.snapshot.stops, ...changes } });
}
