import { asked, type Cue, decisionBar, type Lesson, named } from "../../common/guide/lesson";
import type { MeccgTable } from "../../wire";

const hand = named("meccg-ui-pile", { pile: "hand" });
const map = named("meccg-ui-map");
const points = named("meccg-ui-stat", { stat: "points" });
const chain = named("meccg-ui-chain");
const attack = () =>
  ["automatic", "creature", "company"].map((kind) => named("meccg-ui-attack-kind", { kind })()).join();
const check = (kind: string) => named("meccg-ui-check", { kind });

function seen(test: (table: MeccgTable) => unknown): Cue {
  return ({ table }) => Boolean(test(table as MeccgTable));
}

const own = (phase: string) => seen((table) => table.phase === phase && table.active === table.seat);
const checking = (kind: string) => seen((table) => table.check?.kind === kind);

/** The untap and long-event phases seldom stop, so they are explained at the first stop after them. */
const untapped = seen((table) => table.turn > 2 && table.active === table.seat);
const pastLongEvents = seen(
  ({ phase, active, seat }) => active === seat && !["untap", "organization", "council"].includes(phase),
);
const playsHazards = seen((table) => table.phase === "movement" && table.active !== table.seat);
const facesStrikes = seen((table) => table.active === table.seat && table.attack?.assigned);

export const lessons: Lesson[] = [
  { id: "guide-ui-meccg-goal", section: "1.1", beside: points, when: () => true },
  { id: "guide-ui-meccg-corruption", section: "5.3", beside: check("corruption"), when: checking("corruption") },
  { id: "guide-ui-meccg-influence", section: "5.1", beside: check("influence"), when: checking("influence") },
  { id: "guide-ui-meccg-body", section: "4.3", beside: check("body"), when: checking("body") },
  { id: "guide-ui-meccg-strike", section: "4.2", beside: attack, when: facesStrikes },
  { id: "guide-ui-meccg-attack", section: "4.1", beside: attack, when: seen((table) => table.attack) },
  { id: "guide-ui-meccg-organize", section: "2.2", beside: hand, when: own("organization") },
  { id: "guide-ui-meccg-destination", section: "2.4", beside: map, when: own("organization") },
  { id: "guide-ui-meccg-movement", section: "3.1", beside: map, when: own("movement") },
  { id: "guide-ui-meccg-hazards", section: "3.2", beside: hand, when: playsHazards },
  { id: "guide-ui-meccg-site", section: "3.5", beside: hand, when: own("site") },
  { id: "guide-ui-meccg-end", section: "2.6", beside: hand, when: own("end-of-turn") },
  { id: "guide-ui-meccg-chain", section: "6.1", beside: chain, when: seen((table) => table.chain.length) },
  { id: "guide-ui-meccg-call", section: "7.1", beside: points, when: asked("meccg-ask-call") },
  { id: "guide-ui-meccg-council", section: "7.2", beside: points, when: seen((table) => table.phase === "council") },
  { id: "guide-ui-meccg-long-events", section: "2.5", beside: decisionBar, when: pastLongEvents },
  { id: "guide-ui-meccg-untap", section: "2.1", beside: decisionBar, when: untapped },
];
