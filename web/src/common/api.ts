import type { DeckEntry, Glossary, Listed, NewTable, Refusal, TableEntry } from "../wire";
import { Refused } from "./notice.svelte";

async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init);
  if (response.ok) return response;
  const refusal: Refusal = await response.json();
  throw new Refused(refusal.sentence);
}

async function json<T>(path: string, init?: RequestInit): Promise<T> {
  return (await request(path, init)).json();
}

export const api = {
  glossary: (game: string) => json<Glossary>(`games/${game}/glossary`),
  scenarios: (game: string) => json<Listed[]>(`games/${game}/scenarios`),
  decks: (game: string) => json<DeckEntry[]>(`games/${game}/decks`),
  uploadDeck: (game: string, file: File) =>
    json<DeckEntry>(`games/${game}/decks?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file }),
  deleteDeck: (game: string, id: string) => request(`games/${game}/decks/${id}`, { method: "DELETE" }),
  tables: () => json<TableEntry[]>("tables"),
  createTable: (table: NewTable) =>
    json<TableEntry>("tables", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(table),
    }),
  deleteTable: (id: string) => request(`tables/${id}`, { method: "DELETE" }),
};
