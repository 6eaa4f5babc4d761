import type { Standing } from "../../wire";
import { api } from "../api";

/** Whether this browser is the host's, once the server has said. */
export const standing = $state<{ current?: Standing }>({});

export async function learnStanding(): Promise<Standing> {
  return (standing.current = await api.standing());
}

export async function proveHost(secret: string): Promise<void> {
  standing.current = await api.proveHost(secret);
}
