import type { ReadDeck, ToRead } from "../../../wire";
import { decksApi } from "../requests";

/** Who reads a list, and where the answers about its titles are remembered. */
export interface Desk {
  /** Whether a link may stand for a list. */
  fetches: boolean;
  read(list: ToRead): Promise<ReadDeck>;
  remember(game: string, key: string, card: string): Promise<unknown>;
  forget(game: string, key: string): Promise<unknown>;
}

/** Given a game, it refuses another's deck. */
export function hostsDesk(only?: string): Desk {
  return {
    fetches: true,
    read: (list) => decksApi.read({ ...list, game: only }),
    remember: (game, key, card) => decksApi.remember(game, { key, card }),
    forget: decksApi.forget,
  };
}

const storedAs = (game: string) => `westmarch.picks:${game}`;

/** A guest's answers stay in the guest's browser, and go with each request. */
export function guestsPicks(game: string): Record<string, string> {
  return JSON.parse(localStorage.getItem(storedAs(game)) ?? "{}");
}

export function guestsDesk(game: string, table: string, invitation: string): Desk {
  const store = async (key: string, card?: string) =>
    localStorage.setItem(storedAs(game), JSON.stringify({ ...guestsPicks(game), [key]: card }));
  return {
    fetches: false,
    read: (list) => decksApi.readAsGuest(table, invitation, { ...list, game, picks: guestsPicks(game) }),
    remember: (_, key, card) => store(key, card),
    forget: (_, key) => store(key),
  };
}
