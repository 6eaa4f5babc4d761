import type { Gathering } from "../../wire";
import { api, NotFound } from "../api";
import { seatName } from "../seats";

/** What a key opens at a table, or nothing if the server does not know it. */
export async function tryKey(id: string, key: string | undefined): Promise<Gathering | undefined> {
  if (!key) return undefined;
  try {
    return await api.gathering(id, key);
  } catch (problem) {
    if (problem instanceof NotFound) return undefined;
    throw problem;
  }
}

export function ownNames({ seats }: Gathering): string[] {
  return seats.flatMap(({ seat, mine }, index) => (mine ? [seatName(seat, index)] : []));
}
