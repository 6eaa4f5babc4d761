/** Something that can be found, with its words in both languages already folded. */
export interface Indexed {
  /** Its own number or code, then its whole names and citations. */
  keys: string[];
  /** The words of the keys, each after a space. */
  head: string;
  body: string;
}

export interface Hit<T> {
  item: T;
  /** Lower is better. */
  rank: number;
}

const WORD = /\p{L}+|\d+(?:\.\d+)*/gu;
const isNumber = (word: string) => /^\d/.test(word);

/** The words of a text, without case, accents, punctuation or the zeros that pad a whole number. */
function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae");
  return (plain.match(WORD) ?? []).map((word) => word.replace(/^0+(?=\d+$)/, ""));
}

export function index(keys: string[], texts: string[]): Indexed {
  const folded = keys.map((key) => wordsOf(key).join(" "));
  return { keys: folded, head: ` ${folded.join(" ")} `, body: ` ${wordsOf(texts.join(" ")).join(" ")} ` };
}

/** A word may be only begun. A number must be whole, or the chapter of a section. */
function holds(text: string, word: string): boolean {
  return isNumber(word) ? text.includes(` ${word} `) || text.includes(` ${word}.`) : text.includes(` ${word}`);
}

function rankOf({ keys, head, body }: Indexed, words: string[]): number | undefined {
  const phrase = words.join(" ");
  if (keys[0] === phrase && words.some(isNumber)) return 0;
  if (keys.includes(phrase)) return 1;
  if (holds(head, phrase)) return 2;
  if (words.every((word) => holds(head, word))) return 3;
  if (words.every(isNumber)) return undefined; // texts are full of numbers that name nothing
  if (holds(body, phrase)) return 4;
  return words.every((word) => holds(head, word) || holds(body, word)) ? 5 : undefined;
}

/** What matches every word of the query, the best first and otherwise in the order given. */
export function search<T extends Indexed>(items: T[], query: string): Hit<T>[] {
  if (!query.trim()) return items.map((item) => ({ item, rank: 0 }));
  const words = wordsOf(query);
  const hits = items.flatMap((item) => {
    const rank = words.length ? rankOf(item, words) : undefined;
    return rank === undefined ? [] : [{ item, rank }];
  });
  return hits.sort((one, other) => one.rank - other.rank);
}
