import { language, t } from "../../common/language.svelte";
import type { Presentation, Role } from "../../common/table/presentation";
import type { Session } from "../../common/table/session.svelte";
import type { MeccgCompany, MeccgEffect, MeccgFoe, MeccgStrike, MeccgTable, Option } from "../../wire";
import { findCard, findCompany, numeralOf, oddsOf, partsOf, tableOf } from "./view";

const ROLES: Record<string, Role> = {
  "meccg-turn": "chapter",
  "meccg-council": "chapter",
  "meccg-audience": "chapter",
  "meccg-plays": "reveal",
  "meccg-plays-on": "reveal",
  "meccg-plays-with": "reveal",
  "meccg-plays-against": "reveal",
  "meccg-uses": "reveal",
  "meccg-uses-on": "reveal",
  "meccg-uses-with": "reveal",
  "meccg-uses-against": "reveal",
  "meccg-guards": "reveal",
  "meccg-recruits": "reveal",
  "meccg-stores": "reveal",
  "meccg-moves": "reveal",
  "meccg-stays": "reveal",
  "meccg-enters": "reveal",
  "meccg-attacks": "reveal",
  "meccg-strike": "reveal",
  "meccg-body-check": "reveal",
  "meccg-corruption-check": "reveal",
  "meccg-influence-check": "reveal",
  "meccg-tries": "reveal",
  "meccg-resists": "reveal",
  "meccg-ring-test": "reveal",
  "meccg-persuades": "reveal",
  "meccg-shows": "reveal",
  "meccg-discards-openly": "reveal",
  "meccg-sideboards": "reveal",
  "meccg-exhausts": "reveal",
  "meccg-calls": "reveal",
  "meccg-calls-audience": "reveal",
  "meccg-takes-trophy": "reveal",
  "meccg-rolls": "reveal",
  "meccg-rolls-prowess": "reveal",
  "meccg-clashes": "reveal",
  "meccg-duels": "reveal",
  "meccg-drafts": "reveal",
  "meccg-faces": "break",
  "meccg-starts-at": "break",
  "meccg-scores": "break",
  "meccg-draws": "break",
  "meccg-discards": "break",
  "meccg-sets-out": "break",
  "meccg-heads-for": "break",
  "meccg-follows": "break",
  "meccg-released": "break",
  "meccg-splits": "break",
  "meccg-regroups": "break",
  "meccg-joins": "break",
  "meccg-wields": "break",
  "meccg-supports": "break",
  "meccg-stays-untapped": "break",
};

export const roleOf: Presentation["roleOf"] = (entry) => ROLES[entry.id];

export function percent(chance: number): string {
  return new Intl.NumberFormat(language(), { style: "percent" }).format(chance);
}

export function strikeOdds({ attack }: MeccgTable, { win, wound }: MeccgStrike): string {
  const odds = { win: percent(win), wound: percent(wound) };
  return attack?.foe.detainment ? t("meccg-ui-detainment-odds", odds) : t("meccg-ui-strike-odds", odds);
}

/** What the body check after a wound would do to him. */
export function woundOdds({ if_wounded = {} }: MeccgStrike): string | undefined {
  const fates = Object.entries(if_wounded).map(
    ([fate, chance]) => `${t("meccg-ui-fate", { fate })} ${percent(chance)}`,
  );
  return fates.length ? `${t("meccg-ui-if-wounded")} ${fates.join(", ")}.` : undefined;
}

export function phaseName({ ending = "council" }: MeccgTable, phase: string): string {
  return t("meccg-ui-phase", { phase: phase === "council" ? ending : phase });
}

export function signed(amount: number): string {
  return `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
}

export function companyName(session: Session, company: MeccgCompany): string {
  return t("meccg-ui-company", {
    number: numeralOf(tableOf(session), company),
    leader: session.words.term(company.characters[0]?.code ?? company.site.card.code),
  });
}

/** Of a card or a company. */
export function nameOf(session: Session, id: number | null | undefined): string {
  const table = tableOf(session);
  const company = findCompany(table, id);
  if (company) return companyName(session, company);
  const code = findCard(table, id)?.code;
  return code ? session.words.term(code) : t("meccg-ui-unknown-card");
}

/** A choice is a region of the path, an automatic-attack's tag, or a term. */
export function choiceName(session: Session, choice: string): string {
  const table = tableOf(session);
  const path = findCompany(table, table.company)?.path ?? [];
  const stretch = path.find(({ key }) => key === choice);
  if (!stretch) return attackName(session, choice) ?? session.words.term(choice);
  const type = session.words.term(stretch.type);
  return `${stretch.region ? session.words.term(`region:${stretch.region}`) : path.indexOf(stretch) + 1} (${type})`;
}

/** Whom and what an effect is aimed at. */
export function aimsOf(session: Session, { card, actor, target, choice }: MeccgEffect): string[] {
  const named = [actor, target].filter((id) => id !== null && id !== card).map((id) => nameOf(session, id));
  return choice ? [...named, choiceName(session, choice)] : named;
}

export function deed(session: Session, option: Option): string {
  const { verb, card = -1, detail } = option;
  const { actor, target, choice, via } = partsOf(option);
  const table = tableOf(session);
  const name = (id: number) => nameOf(session, id);
  if (verb === "choose" && session.view.decision?.prompt.id === "meccg-ask-clash") {
    return t("meccg-ui-attack-company", { company: name(card) });
  }
  switch (verb) {
    case "amount":
      return String(detail);
    case "sideboard":
      return t("meccg-ui-sideboard-to", { pile: choice });
    case "attack":
      return attackName(session, String(detail)) ?? String(detail);
    case "route":
      return (option.targets ?? []).map((region) => session.words.term(`region:${region}`)).join(" → ");
    case "play":
    case "reveal":
    case "use":
    case "choose": {
      const several = session.options.some(
        (each) => each.card === card && each.detail !== detail && each.verb === verb,
      );
      const text = typeof detail === "string" && (verb === "use" || verb === "choose" || several) ? detail : "";
      const aims = [actor, target, via].filter((id) => id >= 0 && id !== card && id !== table.company).map(name);
      const how = [...aims, ...(choice ? [choiceName(session, choice)] : [])].join(", ");
      const source = table.lasting.find(({ ability }) => ability === detail)?.code;
      const what = text
        ? t("meccg-ui-ability", {
            card: source ? session.words.term(source) : name(card),
            text: session.words.term(text),
          })
        : t("meccg-ui-option", { verb, card: name(card), target: "" });
      return how ? `${what} → ${how}` : what;
    }
    default: {
      const what = t("meccg-ui-option", { verb, card: name(card), target: name(target) });
      const inPlay = verb === "move" && table.companies.some(({ site }) => site.card.id === card);
      return via >= 0 ? t("meccg-ui-revealing", { what }) : inPlay ? t("meccg-ui-site-in-play", { what }) : what;
    }
  }
}

function attackName(session: Session, tag: string): string | undefined {
  const foe = tableOf(session)
    .companies.flatMap(({ site, destination }) => [...(destination?.attacks ?? []), ...site.attacks])
    .find((each) => each.tag === tag);
  return tag && foe ? foeName(session, foe) : undefined;
}

export function foeName(session: Session, foe: MeccgFoe): string {
  const race = session.words.term(`race:${foe.race}`);
  return t("meccg-ui-attack", { race, strikes: foe.each ? "each" : foe.strikes.value, prowess: foe.prowess.value });
}

/** The odds of an option's roll. Those of a strike are always given as its chance to hit. */
export function oddsLabel(session: Session, option: Option): string | undefined {
  const odds = oddsOf(session, option);
  if (odds === undefined) return undefined;
  const { seat, active, attack } = tableOf(session);
  const isStruck = seat === active || attack?.foe.kind === "company";
  const ofStrike = ["pick", "support", "stay-untapped", "face"].includes(option.verb);
  if (!ofStrike) return percent(odds);
  const chance = percent(isStruck ? 1 - odds : odds);
  return attack?.foe.detainment ? t("meccg-ui-detained", { chance }) : t("meccg-ui-hit", { chance });
}

export function optionLabel(session: Session, option: Option): string {
  return [deed(session, option), oddsLabel(session, option)].filter(Boolean).join(" · ");
}
