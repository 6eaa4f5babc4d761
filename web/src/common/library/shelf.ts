import type { Glossary, Holdings, Listed, RulesSection, Text } from "../../wire";
import { api } from "../api";
import type { GameClient } from "../game";
import { Refused } from "../notice.svelte";
import { index, type Indexed } from "./search";

/** One game's cards and rules, ready to be searched. */
export interface Shelf {
  game: GameClient;
  glossary: Glossary;
  facts: Holdings["facts"];
  cards: Article[];
  rules: Article[];
}

/** A card or a section of the rules. */
export interface Article extends Indexed {
  shelf: Shelf;
  /** A card's code, if it is a number of some kind; or a section's number. */
  number: string;
  title: Text;
  card?: Listed;
  section?: RulesSection;
}

const shelves = new Map<string, Shelf>();

export async function loadShelf(game: GameClient): Promise<Shelf> {
  const known = shelves.get(game.id);
  if (known) return known;
  const [holdings, glossary] = await Promise.all([fetchHoldings(game.id), api.glossary(game.id)]);
  const texts = textsByCode(glossary);
  const shelf: Shelf = { game, glossary, facts: holdings.facts, cards: [], rules: [] };
  shelf.cards = holdings.cards
    .toSorted((one, other) => Number(other.playable) - Number(one.playable))
    .map((card) => cardArticle(shelf, card, texts.get(card.id) ?? []));
  shelf.rules = holdings.rules.map((section) => sectionArticle(shelf, section));
  shelves.set(game.id, shelf);
  return shelf;
}

export function inBoth(source: string | Text): Text {
  return typeof source === "string" ? { en: source, fr: source } : source;
}

async function fetchHoldings(game: string): Promise<Holdings> {
  const response = await fetch(`/api/games/${game}/library`);
  const body = await response.json();
  if (!response.ok) throw new Refused(body.sentence);
  return body;
}

/** The glossary keeps each paragraph of a card under `<code>:<something>`. */
function textsByCode({ terms }: Glossary): Map<string, string[]> {
  const texts = new Map<string, string[]>();
  for (const [key, { en, fr }] of Object.entries(terms)) {
    const [code = "", paragraph] = key.split(":");
    if (paragraph) texts.set(code, [...(texts.get(code) ?? []), en, fr]);
  }
  return texts;
}

function cardArticle(shelf: Shelf, card: Listed, texts: string[]): Article {
  const title = { en: card.name, fr: card.name_fr ?? card.name };
  const numberInSet = /(\d{1,3})\D*$/.exec(card.id)?.[1];
  const keys = [card.id, title.en, title.fr, ...(numberInSet ? [numberInSet] : [])];
  return { shelf, card, title, number: numberInSet ? card.id : "", ...index(keys, texts) };
}

function sectionArticle(shelf: Shelf, section: RulesSection): Article {
  const { number, title, en = "", fr = "", sources = [] } = section;
  const keys = [number, ...[title, ...sources.map(inBoth)].flatMap((text) => [text.en, text.fr])];
  return { shelf, section, title, number, ...index(keys, [en, fr]) };
}
