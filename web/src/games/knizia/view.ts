import { local } from "../../common/language.svelte";
import type { Session } from "../../common/table/session.svelte";
import type { CardFacts, KniziaCard, KniziaFace, KniziaTable, PlaceFacts } from "../../wire";

export const GANDALFS_CARDS = ["foresight", "guidance", "healing", "magic", "persistence"];
export const GANDALFS_PRICE = 5;
export const TOKENS = ["heart", "sun", "ring"] as const;
export const JOURNEY = ["bag-end", "rivendell", "moria", "lothlorien", "helms-deep", "shelobs-lair", "mordor"];

export function tableOf(session: Session): KniziaTable {
  return session.view.table as KniziaTable;
}

function faceOf(session: Session, id: string | null | undefined): KniziaFace | undefined {
  return session.glossary.faces[id ?? ""] as KniziaFace | undefined;
}

export function cardFacts(session: Session, code: string | null | undefined): CardFacts | undefined {
  const facts = faceOf(session, code)?.facts;
  return facts?.kind === "card" ? facts : undefined;
}

export function placeOf(session: Session, id: string): Required<PlaceFacts> & { events: string[] } {
  const { facts, events = [] } = faceOf(session, id) as KniziaFace;
  return { tracks: [], scores: [], ...(facts as PlaceFacts), events };
}

/** What a card, a hobbit, an event or a power does, if it has a text. */
export function textOf(session: Session, id: string): string | undefined {
  const text = session.glossary.terms[`${id}:text`];
  return text && local(text);
}

/** By colour, then by symbol, with the unknown cards last. */
export function sorted(session: Session, hand: KniziaCard[]): KniziaCard[] {
  const rank = ({ code, back }: KniziaCard) => {
    const facts = cardFacts(session, code);
    return facts ? `${["white", "grey", "yellow"].indexOf(facts.colour)} ${facts.symbol} ${facts.count}` : `9 ${back}`;
  };
  return hand.toSorted((one, other) => rank(one).localeCompare(rank(other)));
}
