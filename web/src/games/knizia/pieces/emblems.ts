import type { Component } from "svelte";
import Barefoot from "~icons/game-icons/barefoot";
import BeltBuckles from "~icons/game-icons/belt-buckles";
import Bread from "~icons/game-icons/bread";
import BurningEye from "~icons/game-icons/burning-eye";
import CandleLight from "~icons/game-icons/candle-light";
import CardDiscard from "~icons/game-icons/card-discard";
import Castle from "~icons/game-icons/castle";
import ChainMail from "~icons/game-icons/chain-mail";
import Compass from "~icons/game-icons/compass";
import CookingPot from "~icons/game-icons/cooking-pot";
import CrossedSwords from "~icons/game-icons/crossed-swords";
import CrystalBall from "~icons/game-icons/crystal-ball";
import DeathSkull from "~icons/game-icons/death-skull";
import DrinkMe from "~icons/game-icons/drink-me";
import DungeonGate from "~icons/game-icons/dungeon-gate";
import EvilTower from "~icons/game-icons/evil-tower";
import GemPendant from "~icons/game-icons/gem-pendant";
import Healing from "~icons/game-icons/healing";
import Hearts from "~icons/game-icons/hearts";
import HerbsBundle from "~icons/game-icons/herbs-bundle";
import HobbitDoor from "~icons/game-icons/hobbit-door";
import HolyOak from "~icons/game-icons/holy-oak";
import Hourglass from "~icons/game-icons/hourglass";
import HuntingHorn from "~icons/game-icons/hunting-horn";
import MagicSwirl from "~icons/game-icons/magic-swirl";
import PerspectiveDiceSixFacesRandom from "~icons/game-icons/perspective-dice-six-faces-random";
import PieSlice from "~icons/game-icons/pie-slice";
import PineTree from "~icons/game-icons/pine-tree";
import PokerHand from "~icons/game-icons/poker-hand";
import QuillInk from "~icons/game-icons/quill-ink";
import Ring from "~icons/game-icons/ring";
import RoundPotion from "~icons/game-icons/round-potion";
import RoundShield from "~icons/game-icons/round-shield";
import RoundStar from "~icons/game-icons/round-star";
import ShakingHands from "~icons/game-icons/shaking-hands";
import Shield from "~icons/game-icons/shield";
import ShinyApple from "~icons/game-icons/shiny-apple";
import SpiderWeb from "~icons/game-icons/spider-web";
import Sun from "~icons/game-icons/sun";
import Sundial from "~icons/game-icons/sundial";
import Volcano from "~icons/game-icons/volcano";
import Waterfall from "~icons/game-icons/waterfall";
import WizardFace from "~icons/game-icons/wizard-face";
import WizardStaff from "~icons/game-icons/wizard-staff";

/** For each symbol, reward, hobbit, place and power. */
export const EMBLEMS: Record<string, Component> = {
  fighting: CrossedSwords,
  friendship: ShakingHands,
  hiding: PineTree,
  travelling: Barefoot,
  wild: RoundStar,
  heart: Hearts,
  sun: Sun,
  ring: Ring,
  shield: Shield,
  die: PerspectiveDiceSixFacesRandom,
  heal: CandleLight,
  card: PokerHand,
  sundial: Sundial,
  sauron: BurningEye,
  discard: CardDiscard,
  wizard: WizardFace,
  eliminated: DeathSkull,
  "big-shield": RoundShield,
  "the-ring": Ring,
  frodo: QuillInk,
  sam: CookingPot,
  pippin: ShinyApple,
  merry: HuntingHorn,
  fatty: PieSlice,
  "bag-end": HobbitDoor,
  rivendell: Waterfall,
  moria: DungeonGate,
  lothlorien: HolyOak,
  "helms-deep": Castle,
  "shelobs-lair": SpiderWeb,
  mordor: EvilTower,
  "mount-doom": Volcano,
  athelas: HerbsBundle,
  miruvor: DrinkMe,
  mithril: ChainMail,
  staff: WizardStaff,
  belt: BeltBuckles,
  elessar: GemPendant,
  lembas: Bread,
  phial: RoundPotion,
  foresight: CrystalBall,
  guidance: Compass,
  healing: Healing,
  magic: MagicSwirl,
  persistence: Hourglass,
};

const TINTS: Record<string, string> = {
  fighting: "red",
  friendship: "purple",
  hiding: "green",
  travelling: "blue",
  wild: "amber",
  heart: "red",
  sun: "amber",
  ring: "purple",
  shield: "blue",
  "big-shield": "blue",
  die: "card-edge",
  heal: "green",
  card: "sepia",
  frodo: "amber",
  sam: "red",
  pippin: "green",
  merry: "blue",
  fatty: "purple",
  "bag-end": "green",
  rivendell: "blue",
  moria: "dusk",
  lothlorien: "amber",
  "helms-deep": "sepia",
  "shelobs-lair": "umber",
  mordor: "blood",
  sauron: "bad-deep",
};

export function tintOf(name: string): string {
  return `var(--${TINTS[name] ?? "grey"})`;
}
