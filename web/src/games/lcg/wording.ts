import { t } from "../../common/language.svelte";
import type { Presentation, Role } from "../../common/table/presentation";
import type { Session } from "../../common/table/session.svelte";
import type { Option } from "../../wire";
import { bearerOfShadow, findCard, tableOf } from "./view";

const ROLES: Record<string, Role> = {
  "lcg-scenario": "chapter",
  "lcg-round": "chapter",
  "lcg-phase": "heading",
  "lcg-revealed": "reveal",
  "lcg-shadow-turned": "reveal",
  "lcg-shadow-blank": "reveal",
  "lcg-looked": "glimpse",
  "lcg-stage": "reveal",
  "lcg-scenario-won": "reveal",
  "lcg-quest-succeeded": "reveal",
  "lcg-quest-failed": "reveal",
  "lcg-quest-tied": "reveal",
  "lcg-escape-dealt": "glimpse",
  "lcg-escape-passed": "reveal",
  "lcg-escape-failed": "reveal",
  "lcg-locate-missed": "glimpse",
  "lcg-locate-passed": "reveal",
  "lcg-locate-failed": "reveal",
  "lcg-shown": "glimpse",
  "lcg-own-staging-area": "glimpse",
  "lcg-joins": "reveal",
  "lcg-party-plays": "break",
  "lcg-enemy-attacks": "break",
  "lcg-attacks": "break",
  "lcg-plays": "deed",
  "lcg-uses": "deed",
};

export const roleOf: Presentation["roleOf"] = (entry) => ROLES[entry.id];

/** The glossary has a term for each response that can be set to always or never. */
export function responseTerm(session: Session, { detail }: Option): string | undefined {
  const term = `response:${detail}`;
  return term in session.glossary.terms && session.view.decision?.prompt.id === "lcg-ask-response" ? term : undefined;
}

/** A face-down shadow card is told from another by its enemy. */
export function nameOfUnknown(session: Session, card: number | undefined): string {
  const enemy = bearerOfShadow(tableOf(session), card)?.code;
  return enemy ? t("lcg-ui-unknown-shadow", { enemy: session.words.term(enemy) }) : t("lcg-ui-unknown-card");
}

export function optionLabel(session: Session, { verb, card, detail }: Option): string {
  if (typeof detail === "number") return verb === "player" ? session.seatName(detail) : String(detail);
  const code = findCard(tableOf(session), card)?.code;
  const text = detail ? session.words.term(detail) : undefined;
  if (text && !code) return text;
  if ((card ?? -1) < 0) return t("lcg-ui-option", { verb });
  const title = code ? session.words.term(code) : nameOfUnknown(session, card);
  return text ? t("lcg-ui-option-ability", { card: title, text }) : t("lcg-ui-option-card", { verb, card: title });
}
