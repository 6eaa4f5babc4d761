import { t } from "../../../common/language.svelte";
import type { Session } from "../../../common/table/session.svelte";
import type { Facts, MeccgCard, MeccgSum } from "../../../wire";
import { charactersOf, factsOf, findCard, siteSign, tableOf } from "../view";
import { nameOf } from "../wording";

/** One of the numbers along a card's foot. */
export interface Figure {
  name: string;
  shown: string | number;
  sum?: MeccgSum;
}

export function isModified(sum: MeccgSum | null | undefined): sum is MeccgSum {
  return Boolean(sum && (sum.value !== sum.base || sum.parts?.length));
}

/** A card's numbers: as they now stand if it is in play, or else as printed. */
export function figuresOf(facts: Facts, card?: MeccgCard): Figure[] {
  const printed = Object.fromEntries(facts.printed ?? []);
  const { stats } = card ?? {};
  const figure = (name: string, value?: string | number | null, sum?: MeccgSum): Figure[] =>
    value == null ? [] : [{ name, shown: value, sum }];
  if (stats) {
    return [
      ...figure("prowess", stats.prowess.value, stats.prowess),
      ...figure("body", stats.body.value, stats.body),
      ...figure("influence", facts.type === "character" ? stats.free_influence : null, stats.influence),
      ...figure("corruption", stats.corruption.value || null, stats.corruption),
    ];
  }
  return [
    ...figure("strikes", printed.strikes?.endsWith("each") ? t("meccg-ui-each") : (printed.strikes ?? facts.strikes)),
    ...figure("prowess", printed.prowess ?? facts.prowess),
    ...figure("body", printed.body ?? facts.body),
    ...figure("influence", printed.direct_influence ?? facts.direct_influence),
    ...figure("corruption", printed.corruption ?? facts.corruption),
  ];
}

export function pointsOf(facts: Facts): string | number | undefined {
  return Object.fromEntries(facts.printed ?? []).marshalling_points ?? (facts.marshalling_points || undefined);
}

/** An effect can make a character a leader. */
export function keywordsOf({ keywords = [] }: Facts, card?: MeccgCard): string[] {
  return [...new Set([...keywords, ...(card?.stats?.is_leader ? ["Leader"] : [])])];
}

/** What sort of card it is, then its races, skills and keywords. */
export function kindsOf({ words }: Session, facts: Facts, card?: MeccgCard): string[] {
  const sorts = facts.subtypes?.length ? facts.subtypes : facts.races?.length || facts.site ? [] : [facts.type];
  return [
    ...sorts.map((kind) => t("meccg-ui-kind", { kind })),
    ...(facts.site ? [words.term(siteSign(facts)), words.term(`region:${facts.site.region}`)] : []),
    ...(facts.races ?? []).map((race) => words.term(`race:${race}`)),
    ...(card?.stats?.skills ?? facts.skills ?? []).map((skill) => words.term(`skill:${skill}`)),
    ...keywordsOf(facts, card).map((keyword) => words.term(`keyword:${keyword}`)),
    ...(facts.alignment === "minion" ? [t("meccg-ui-minion")] : []),
  ];
}

export function stateOf(session: Session, card: MeccgCard): string[] {
  const { id, code, status = "untapped", stats, leader, adrift, idle, unusable } = card;
  const holder = (pile: "attached" | "trophies") =>
    charactersOf(tableOf(session)).find((character) => character[pile]?.some((each) => each.id === id));
  const [victor, commander] = [holder("trophies"), factsOf(session, code)?.faction && holder("attached")];
  return [
    status !== "untapped" && t("meccg-ui-status", { status }),
    findCard(tableOf(session), leader) && t("meccg-ui-follows", { leader: nameOf(session, leader) }),
    adrift && t("meccg-ui-adrift"),
    unusable ? t("meccg-ui-unusable", { why: unusable }) : idle && t("meccg-ui-idle"),
    stats?.mode ? t("meccg-ui-mode", { mode: session.words.term(`mode:${stats.mode}`) }) : undefined,
    victor && t("meccg-ui-trophy", { bearer: nameOf(session, victor.id) }),
    commander && t("meccg-ui-under-leader", { leader: nameOf(session, commander.id) }),
  ].filter((words) => typeof words === "string");
}

/** What a screen reader says of a card. */
export function describe(session: Session, card: MeccgCard): string {
  const facts = factsOf(session, card.code);
  if (!facts) return t("meccg-ui-unknown-card");
  const figures = figuresOf(facts, card).map(({ name, shown }) => `${t("meccg-ui-stat", { stat: name })} ${shown}`);
  return [session.words.term(card.code), kindsOf(session, facts)[0], ...figures, ...stateOf(session, card)].join(", ");
}
