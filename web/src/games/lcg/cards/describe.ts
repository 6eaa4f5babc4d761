import { local, t } from "../../../common/language.svelte";
import type { Blow, CardFace, CardView, LcgTable, Stat } from "../../../wire";

const STAT_ORDER = ["engagement", "threat", "willpower", "attack", "defense", "hit_points", "quest_points"];

/** A card's numbers: as they now stand if it is in play, or else as printed. */
export function statsOf(face: CardFace, card?: CardView): [string, Stat][] {
  return STAT_ORDER.flatMap((name): [string, Stat][] => {
    const printed = face.stats[name];
    const stat = card?.stats?.[name] ?? (printed === undefined ? undefined : { value: printed, base: printed });
    return stat ? [[name, stat]] : [];
  });
}

/** What stands for a number: a dash always, and an X until the card is in play. */
export function figureOf(face: CardFace, card: CardView | undefined, name: string, { value }: Stat): string {
  const sign = face.signs?.[name];
  if (sign === "-" && !value) return "–";
  return sign && !card?.stats?.[name] ? sign : String(value);
}

export function typeName(face: CardFace): string {
  return t("lcg-ui-type", { type: (face.printed_type ?? face.type).replace(" ", "-") });
}

/** Those that hold now. */
export function keywordsOf(face: CardFace, card?: CardView): string[] {
  return [...(card?.blank ? [] : face.keywords), ...(card?.gained_keywords ?? [])];
}

export type Mark = "dark" | "escape" | "pass" | "immune";

/** What a scenario's rules look for in a card, which must show however small it is drawn. */
export function marksOf(face: CardFace, card?: CardView): Mark[] {
  const marks: Record<Mark, unknown> = {
    dark: face.traits.includes("Dark"),
    escape: typeof face.escape === "number",
    pass: face.corner,
    immune: card?.immune,
  };
  return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
}

export function isModified(stat: Stat): boolean {
  return stat.value !== stat.base || Boolean(stat.parts?.length);
}

/** `Doomed 1` is the keyword `doomed` with the number 1. */
export function keywordArgs(keyword: string): { keyword: string; name: string; number: string } {
  const [, name = keyword, number = ""] = /^(.*) (\d+|X)$/.exec(keyword) ?? [];
  return { keyword: name.toLowerCase(), name: keyword, number };
}

export function stateOf(card: CardView): string[] {
  const { damage, progress, resources } = card;
  return [
    card.face_down && t("lcg-ui-face-down"),
    card.exhausted && t("lcg-ui-exhausted"),
    card.committed && t("lcg-ui-committed"),
    card.will_attack && t("lcg-ui-will-attack"),
    card.will_engage && t("lcg-ui-will-engage"),
    card.counts_as_engaged?.length && t("lcg-ui-counts-as-engaged"),
    card.blank && t("lcg-ui-blank"),
    typeof card.price === "number" && t("lcg-ui-price", { cost: card.price }),
    damage && t("lcg-ui-damage", { count: damage }),
    progress && t("lcg-ui-progress", { count: progress }),
    resources && t("lcg-ui-resources", { count: resources }),
  ].filter((words) => typeof words === "string");
}

export function blowWords({ attack }: LcgTable, { damage, lethal }: Blow): string {
  const args = { count: damage, lethal: String(lethal) };
  return attack ? t("lcg-ui-blow-taken", args) : t("lcg-ui-blow-dealt", args);
}

/** What a screen reader says of a card. */
export function describe(face: CardFace, card: CardView): string {
  const cost = face.cost === null ? [] : [t("lcg-ui-cost", { cost: face.cost })];
  const stats = statsOf(face, card).map(
    ([name, stat]) => `${t("lcg-ui-stat", { stat: name })} ${figureOf(face, card, name, stat)}`,
  );
  const gained = (card.gained_keywords ?? []).map((keyword) => t("lcg-ui-keyword", keywordArgs(keyword)));
  const marks = marksOf(face, card).map((mark) => t("lcg-ui-mark", { mark, escape: face.escape ?? 0 }));
  return [local(face.name), typeName(face), ...cost, ...stats, ...gained, ...marks, ...stateOf(card)].join(", ");
}
