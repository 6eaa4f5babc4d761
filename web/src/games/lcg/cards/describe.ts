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
export function describe(face: CardFace | undefined, card: CardView): string {
  if (!face) return t("lcg-ui-unknown-card");
  const cost = face.cost === null ? [] : [t("lcg-ui-cost", { cost: face.cost })];
  const stats = statsOf(face, card).map(([stat, { value }]) => `${t("lcg-ui-stat", { stat })} ${value}`);
  return [local(face.name), t("lcg-ui-type", { type: face.type }), ...cost, ...stats, ...stateOf(card)].join(", ");
}
