import type { Size } from "../../../common/table/Spread.svelte";
import type { MeccgCompany } from "../../../wire";

export const CARD_GAP = 6;
const WIDEST_CARD = 96;
const NARROWEST_CARD = 28;
/** What a company's frame and the gap after it take, across; and what its heading and frame take, down. */
const FRAME = { width: 12, height: 48 };
/** So that a lone character's site can still be read. */
const NARROWEST = { staying: 124, leaving: 170 };
const BEARING_WIDTH = 24;

export interface Row {
  companies: MeccgCompany[];
  cell: Size;
}

export function companyWidth({ characters, leaving, bearing = "hero" }: MeccgCompany, cardWidth: number): number {
  const heading = NARROWEST[leaving ? "leaving" : "staying"] + (bearing === "hero" ? 0 : BEARING_WIDTH);
  return Math.max(heading, characters.length * (cardWidth + CARD_GAP) + FRAME.width);
}

function fit(companies: MeccgCompany[], { width, height }: Size): Row {
  const room = height - FRAME.height;
  const across = (card: number) => companies.reduce((sum, company) => sum + companyWidth(company, card), 0);
  let card = Math.floor(Math.min(WIDEST_CARD, room * 1.05));
  while (card > NARROWEST_CARD && across(card) > width) card--;
  return { companies, cell: { width: card, height: room } };
}

/** Companies in one row or two, whichever draws their characters larger. */
export function arrange(companies: MeccgCompany[], box: Size): Row[] {
  const half = { width: box.width, height: box.height / 2 - 2 };
  const layouts = companies.map((_, cut) =>
    cut ? [fit(companies.slice(0, cut), half), fit(companies.slice(cut), half)] : [fit(companies, box)],
  );
  const smallest = (rows: Row[]) =>
    Math.min(...rows.map(({ cell }) => cell.width * Math.min(cell.height, cell.width * 2.4)));
  return layouts.reduce((best, next) => (smallest(next) > smallest(best) ? next : best), layouts[0] ?? []);
}
