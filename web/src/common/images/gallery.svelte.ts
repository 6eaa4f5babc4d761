import { SvelteMap } from "svelte/reactivity";
import { json, request } from "../api";

/** For each game, the file of each card that has an image. */
const albums = new SvelteMap<string, Record<string, string>>();
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is written while drawing, and nothing draws from it
const asked = new Set<string>();

/** Where the player's own image of a card is, if there is one. The first call for a game fetches its album. */
export function imageOf(game: string, code: string, side?: string): string | undefined {
  // A guest is refused the host's images. Cards are complete without them, so no failure is worth a notice.
  if (!asked.has(game)) openAlbum(game).catch(() => undefined);
  const album = albums.get(game);
  const file = album?.[`${code}.${side}`] ?? album?.[code];
  return file && `/api/images/${game}/${file}`;
}

export function cardsWithImages(game: string): string[] {
  return Object.keys(albums.get(game) ?? {});
}

export async function openAlbum(game: string): Promise<void> {
  asked.add(game);
  albums.set(game, await json(`images/${game}`));
}

/** That of one card, or else all those of the game. */
export async function removeImages(game: string, card?: string): Promise<void> {
  await request(card ? `images/${game}/${albums.get(game)?.[card]}` : `images/${game}`, { method: "DELETE" });
  await openAlbum(game);
}
