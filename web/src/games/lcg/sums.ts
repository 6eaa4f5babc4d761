import type { AttackView, CardView, LcgTable, Option, Part, PartyView, Stat, TrialView } from "../../wire";
import { findCard, partyOf } from "./view";

/** The server's total, broken down into the cards that make it. */
function sumOf(value: number, name: string, cards: (CardView | undefined)[], others: Part[] = []): Stat {
  const parts = cards.flatMap((card) => {
    const stat = card?.stats?.[name];
    return stat && card.code ? [{ source: card.code, amount: stat.value }] : [];
  });
  return { value, base: 0, parts: [...parts, ...others] };
}

export function threatSum({ staging, staging_threat: threat }: LcgTable | PartyView): Stat {
  return sumOf(threat.value, "threat", staging, threat.parts);
}

export function willpowerSum(table: LcgTable, picked: Option[] = [], party: LcgTable | PartyView = table): Stat {
  const isJoining = ({ id }: CardView) => table.outlook && !table.trial && picked.some(({ card }) => card === id);
  const present = table.players.filter(({ seat }) => partyOf(table, seat) === party);
  const characters = present.flatMap(({ heroes, allies }) => [...heroes, ...allies]);
  const questing = characters.filter((card) => card.committed || isJoining(card));
  return sumOf(party.willpower, questStat(party), questing);
}

/** The stat that a party quests with. */
export function questStat(party: LcgTable | PartyView): string {
  return ("quest_stat" in party && party.quest_stat) || "willpower";
}

export function trialSum(table: LcgTable, { strength, stat, characters }: TrialView): Stat {
  return sumOf(
    strength,
    stat,
    characters.map((id) => findCard(table, id)),
  );
}

export function attackSums(table: LcgTable, attack: AttackView): { attack: Stat; defense: Stat } {
  const enemy = [findCard(table, attack.enemy)];
  const characters = attack.characters.map((id) => findCard(table, id));
  return {
    attack: sumOf(attack.attack, "attack", attack.by_enemy ? enemy : characters),
    defense: sumOf(attack.defense, "defense", attack.by_enemy ? characters : enemy),
  };
}
