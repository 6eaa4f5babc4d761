/** The keys that this browser holds, one for each online table: a seat's, or the invitation. */

const PREFIX = "westmarch-key:";

export function keyFor(id: string): string | undefined {
  return localStorage.getItem(PREFIX + id) ?? undefined;
}

export function keepKey(id: string, key: string): void {
  localStorage.setItem(PREFIX + id, key);
}

export function forgetKey(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

export function tablesWithKeys(): string[] {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  return names.map((name) => name.slice(PREFIX.length));
}

export function bearing(key: string | undefined): Record<string, string> {
  return key ? { Authorization: `Bearer ${key}` } : {};
}

export function authorization(id: string): HeadersInit {
  return bearing(keyFor(id));
}
