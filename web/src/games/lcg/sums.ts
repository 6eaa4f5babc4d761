import type { AttackView, CardView, LcgTable, Option, Part, Stat } from "../../wire";
import { findCard } from "./view";

/** The server's total, broken down into the cards that make it. */
function sumOf(value: number, name: string, cards: (CardView | undefined)[], others: Part[] = []): Stat {
  const parts = cards.flatMap((card) => {
    const stat = card?.stats?.[name];
    return stat && card.code ? [{ source: card.code, amount: stat.value }] : [];
  });
  return { value, base: 0, parts: [...parts, ...others] };
}

export function threatSum({ staging, staging_threat: threat }: LcgTable): Stat {
  return sumOf(threat.value, "threat", staging, threat.parts);
}

export function willpowerSum(table: LcgTable, picked: Option[] = []): Stat {
  const isJoining = ({ id }: CardView) => table.outlook && picked.some(({ card }) => card === id);
  const characters = table.players.flatMap(({ heroes, allies }) => [...heroes, ...allies]);
  const questing = characters.filter((card) => card.committed || isJoining(card));
  return sumOf(table.willpower, "willpower", questing);
}

export function attackSums(table: LcgTable, attack: AttackView): { attack: Stat; defense: Stat } {
  const enemy = [findCard(table, attack.enemy)];
  const characters = attack.characters.map((id) => findCard(table, id));
  return {
    attack: sumOf(attack.attack, "attack", attack.by_enemy ? enemy : characters),
    defense: sumOf(attack.defense, "defense", attack.by_enemy ? characters : enemy),
  };
}
