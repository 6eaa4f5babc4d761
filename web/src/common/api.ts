import type {
  Claim,
  DeckEntry,
  Gathering,
  Glossary,
  Key,
  Listed,
  NewTable,
  Refusal,
  Standing,
  TableEntry,
} from "../wire";
import { Refused } from "./notice.svelte";
import { authorization, bearing } from "./online/keys";

/** The thing is not there, or not for the key that was shown. */
export class NotFound extends Refused {}

export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init);
  if (response.ok) return response;
  const refusal: Refusal = await response.json();
  throw response.status === 404 ? new NotFound(refusal.sentence) : new Refused(refusal.sentence);
}

export async function json<T>(path: string, init?: RequestInit): Promise<T> {
  return (await request(path, init)).json();
}

export function send<T>(method: string, path: string, body: unknown, key?: string): Promise<T> {
  const headers = { "Content-Type": "application/json", ...bearing(key) };
  return json(path, { method, headers, body: JSON.stringify(body) });
}

export const api = {
  glossary: (game: string) => json<Glossary>(`games/${game}/glossary`),
  scenarios: (game: string) => json<Listed[]>(`games/${game}/scenarios`),
  decks: (game: string) => json<DeckEntry[]>(`games/${game}/decks`),
  tables: () => json<TableEntry[]>("tables"),
  createTable: (table: NewTable) => send<TableEntry>("POST", "tables", table),
  deleteTable: (id: string) => request(`tables/${id}`, { method: "DELETE" }),
  standing: () => json<Standing>("host"),
  proveHost: (key: string) => send<Standing>("POST", "host", { key }),
  gathering: (id: string, key?: string) => json<Gathering>(`tables/${id}/gathering`, { headers: bearing(key) }),
  claim: (id: string, invitation: string, claim: Claim) => send<Key>("POST", `tables/${id}/seats`, claim, invitation),
  replaceKey: (id: string) => json<Key>(`tables/${id}/key`, { method: "POST", headers: authorization(id) }),
  report: async (id: string) => (await request(`tables/${id}/report`, { headers: authorization(id) })).blob(),
};
