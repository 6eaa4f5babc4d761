import { format, t } from "../../../common/language.svelte";
import type { Session } from "../../../common/table/session.svelte";
import type { Facts, MeccgCard } from "../../../wire";
import { siteSign } from "../view";
import { keywordsOf } from "./describe";

/** The words on a card that the rules give a meaning to: its kind, its keywords, its state, and being unique. */
export function meaningsOf({ words }: Session, facts: Facts, card?: MeccgCard): { name: string; meaning: string }[] {
  const status = card?.status ?? "untapped";
  const named: [key: string, name: string][] = [
    ...(facts.subtypes ?? []).map((kind): [string, string] => [kind, t("meccg-ui-kind", { kind })]),
    ...keywordsOf(facts, card).map((word): [string, string] => [word, words.term(`keyword:${word}`)]),
  ];
  if (facts.site) named.push([siteSign(facts), words.term(siteSign(facts))]);
  if (facts.races?.includes("Ringwraith")) named.push(["ringwraith", words.term("race:Ringwraith")]);
  if (facts.unique && !facts.site) named.push(["unique", t("meccg-ui-unique")]);
  if (status !== "untapped") named.push([facts.site ? "tapped-site" : status, t("meccg-ui-status", { status })]);
  return named.flatMap(([key, name]) => {
    const attribute = key.toLowerCase().replaceAll(" ", "-").normalize("NFD").replace(/\p{M}/gu, "");
    const meaning = format("meccg-ui-meaning", attribute, {});
    return meaning ? [{ name, meaning }] : [];
  });
}
