import type { Moment, Records, TableEntry } from "../../wire";
import { json, request } from "../api";
import { language } from "../language.svelte";
import { authorization } from "../online/keys";

/** A link could neither carry a key nor show a refusal. */
export async function download(path: string, init?: RequestInit): Promise<void> {
  const response = await request(path, init);
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  URL.revokeObjectURL(link.href);
}

export function fetchRecords(unmarked: boolean): Promise<Records> {
  return json(`records?unmarked=${unmarked}`);
}

export function downloadSheet(sheet: "games" | "rates", unmarked: boolean): Promise<void> {
  return download(`records/${sheet}.csv?unmarked=${unmarked}&lang=${language()}`);
}

export function fetchMoment(id: string, number: number, seat?: number): Promise<Moment> {
  return json(`tables/${id}/replay/${number}?seat=${seat ?? ""}`, { headers: authorization(id) });
}

export function downloadGame(id: string, seat?: number): Promise<void> {
  return download(`tables/${id}/export?seat=${seat ?? ""}`, { headers: authorization(id) });
}

export function importGame(file: File): Promise<TableEntry> {
  return json("imports", { method: "POST", body: file });
}
