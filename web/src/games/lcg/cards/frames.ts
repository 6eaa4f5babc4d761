import type { CardFace } from "../../../wire";

const COLOURS: Record<string, string> = {
  leadership: "purple",
  tactics: "red",
  spirit: "blue",
  lore: "green",
  enemy: "blood",
  location: "umber",
  treachery: "dusk",
  objective: "amber",
  quest: "sepia",
};

export function colourOf(sphereOrType: string): string {
  return `var(--${COLOURS[sphereOrType.toLowerCase()] ?? "grey"})`;
}

const SCENERY: Record<string, string> = {
  Forest: "green",
  Riverland: "blue",
  Swamp: "blue",
  Dungeon: "red",
  Underground: "amber",
  Mountain: "grey",
};

export function colourOfScenery([trait = ""]: string[]): string {
  return `var(--${SCENERY[trait] ?? "umber"})`;
}

export function frameOf(face: CardFace): string {
  return colourOf(face.sphere ?? face.type);
}
