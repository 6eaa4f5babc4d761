import type { Batch, BatchReport, GameOfBatch, NewBatch, OpenedGame } from "../../wire";
import { json, request, send } from "../api";
import { language } from "../language.svelte";
import { download } from "../records/requests";

const post = <T>(path: string, body: unknown) => send<T>("POST", path, body);

export const lab = {
  batches: () => json<Batch[]>("lab"),
  start: (batch: NewBatch) => post<Batch>("lab", batch),
  follow: (id: string) => json<BatchReport>(`lab/${id}`),
  cancel: (id: string) => post<BatchReport>(`lab/${id}/cancel`, {}),
  remove: (id: string) => request(`lab/${id}`, { method: "DELETE" }),
  download: (id: string, kind: string) => download(`lab/${id}/report.${kind}?lang=${language()}`),
  watch: (id: string, game: GameOfBatch) => post<OpenedGame>(`lab/${id}/watch`, game),
  play: (id: string, game: GameOfBatch) => post<OpenedGame>(`lab/${id}/play`, game),
};
