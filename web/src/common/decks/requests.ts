import type { Collection, DeckToSave, Owned, ReadDeck, RememberedPick, SavedDeck, TitlePick, ToRead } from "../../wire";
import { json, request, send } from "../api";
import { download } from "../records/requests";

export type ExportFormat = SavedDeck["exports"][number];
type Address = Pick<SavedDeck, "game" | "id">;

const pathOf = ({ game, id }: Address) => `games/${game}/decks/${id}`;

export const decksApi = {
  all: () => json<SavedDeck[]>("decks"),
  one: (deck: Address) => json<SavedDeck>(pathOf(deck)),
  save: (game: string, deck: DeckToSave) => send<SavedDeck>("POST", `games/${game}/saved-decks`, deck),
  copy: (deck: Address) => json<SavedDeck>(`${pathOf(deck)}/copy`, { method: "POST" }),
  rename: (deck: Address, name: string) => send<SavedDeck>("PATCH", pathOf(deck), { name }),
  remove: (deck: Address) => request(pathOf(deck), { method: "DELETE" }),
  export: (deck: Address, format: ExportFormat) => download(`${pathOf(deck)}/export/${format}`),
  read: (list: ToRead) => send<ReadDeck>("POST", "decks/read", list),
  readAsGuest: (table: string, invitation: string, list: ToRead) =>
    send<ReadDeck>("POST", `tables/${table}/reading`, list, invitation),
  picks: (game: string) => json<RememberedPick[]>(`games/${game}/picks`),
  remember: (game: string, pick: TitlePick) => send<RememberedPick[]>("PUT", `games/${game}/picks`, pick),
  forget: (game: string, key: string) =>
    json<RememberedPick[]>(`games/${game}/picks?key=${encodeURIComponent(key)}`, { method: "DELETE" }),
  collection: (game: string) => json<Collection>(`games/${game}/collection`),
  owned: (game: string) => json<Owned>(`games/${game}/owned`),
  own: (game: string, owned: Owned) => send<Owned>("PUT", `games/${game}/owned`, owned),
};

export const pages = {
  builder: ({ game, id }: Address) => `/deck/${game}/${id}`,
  play: ({ game, id }: Address) => `/new/${game}?deck=${id}`,
  lab: ({ game, id }: Address) => `/lab?game=${game}&deck=${id}`,
};

/** The deck that `pages.play` asked the new-table page for, if any. */
export function wantedDeck(): string | null {
  return new URLSearchParams(location.search).get("deck");
}
