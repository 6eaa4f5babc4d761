import type { Component } from "svelte";
import AncientRuins from "~icons/game-icons/ancient-ruins";
import AnimalSkull from "~icons/game-icons/animal-skull";
import Brain from "~icons/game-icons/brain";
import Broadsword from "~icons/game-icons/broadsword";
import BurningEye from "~icons/game-icons/burning-eye";
import CardDiscard from "~icons/game-icons/card-discard";
import Castle from "~icons/game-icons/castle";
import CaveEntrance from "~icons/game-icons/cave-entrance";
import ClawSlashes from "~icons/game-icons/claw-slashes";
import Cowled from "~icons/game-icons/cowled";
import CrownedSkull from "~icons/game-icons/crowned-skull";
import Drop from "~icons/game-icons/drop";
import EvilMoon from "~icons/game-icons/evil-moon";
import EvilTower from "~icons/game-icons/evil-tower";
import FlyingFlag from "~icons/game-icons/flying-flag";
import HorseHead from "~icons/game-icons/horse-head";
import Knapsack from "~icons/game-icons/knapsack";
import KnightBanner from "~icons/game-icons/knight-banner";
import Laurels from "~icons/game-icons/laurels";
import OpenTreasureChest from "~icons/game-icons/open-treasure-chest";
import PineTree from "~icons/game-icons/pine-tree";
import PokerHand from "~icons/game-icons/poker-hand";
import PolarStar from "~icons/game-icons/polar-star";
import Ring from "~icons/game-icons/ring";
import SandsOfTime from "~icons/game-icons/sands-of-time";
import ScrollUnfurled from "~icons/game-icons/scroll-unfurled";
import SemiClosedEye from "~icons/game-icons/semi-closed-eye";
import ShakingHands from "~icons/game-icons/shaking-hands";
import Shield from "~icons/game-icons/shield";
import Stack from "~icons/game-icons/stack";
import StakesFence from "~icons/game-icons/stakes-fence";
import TreasureMap from "~icons/game-icons/treasure-map";
import Waves from "~icons/game-icons/waves";
import Wheat from "~icons/game-icons/wheat";
import WoodCabin from "~icons/game-icons/wood-cabin";

/** The picture for each type of region and site, each number, each category of points and each pile. */
export const SIGNS: Record<string, Component> = {
  "free-domain": Wheat,
  "border-land": StakesFence,
  wilderness: PineTree,
  "shadow-land": EvilMoon,
  "dark-domain": BurningEye,
  "coastal-sea": Waves,
  haven: PolarStar,
  darkhaven: CrownedSkull,
  "free-hold": Castle,
  "border-hold": WoodCabin,
  "ruins-and-lairs": AncientRuins,
  "shadow-hold": CaveEntrance,
  "dark-hold": EvilTower,
  prowess: Broadsword,
  body: Shield,
  mind: Brain,
  influence: ShakingHands,
  corruption: Ring,
  strikes: ClawSlashes,
  points: Laurels,
  character: Cowled,
  item: OpenTreasureChest,
  faction: KnightBanner,
  ally: HorseHead,
  kill: AnimalSkull,
  misc: ScrollUnfurled,
  deck: Stack,
  hand: PokerHand,
  discard: CardDiscard,
  sideboard: Knapsack,
  sites: TreasureMap,
  won: Laurels,
  wound: Drop,
  trophy: AnimalSkull,
  guard: SemiClosedEye,
  company: FlyingFlag,
  lasting: SandsOfTime,
};
