import type { Component } from "svelte";
import AnvilImpact from "~icons/game-icons/anvil-impact";
import ArrowCluster from "~icons/game-icons/arrow-cluster";
import BattleAxe from "~icons/game-icons/battle-axe";
import BearHead from "~icons/game-icons/bear-head";
import BeastEye from "~icons/game-icons/beast-eye";
import Bowman from "~icons/game-icons/bowman";
import Breastplate from "~icons/game-icons/breastplate";
import Bridge from "~icons/game-icons/bridge";
import Broadsword from "~icons/game-icons/broadsword";
import BrokenHeart from "~icons/game-icons/broken-heart";
import BrokenShield from "~icons/game-icons/broken-shield";
import BurningEye from "~icons/game-icons/burning-eye";
import CandleLight from "~icons/game-icons/candle-light";
import CaveEntrance from "~icons/game-icons/cave-entrance";
import CloakDagger from "~icons/game-icons/cloak-dagger";
import CloakedFigureOnHorseback from "~icons/game-icons/cloaked-figure-on-horseback";
import Compass from "~icons/game-icons/compass";
import Cowled from "~icons/game-icons/cowled";
import CrossedSwords from "~icons/game-icons/crossed-swords";
import Crown from "~icons/game-icons/crown";
import CurledTentacle from "~icons/game-icons/curled-tentacle";
import DaemonSkull from "~icons/game-icons/daemon-skull";
import DeadWood from "~icons/game-icons/dead-wood";
import DeathSkull from "~icons/game-icons/death-skull";
import DirectionSigns from "~icons/game-icons/direction-signs";
import Dodging from "~icons/game-icons/dodging";
import DungeonGate from "~icons/game-icons/dungeon-gate";
import DwarfFace from "~icons/game-icons/dwarf-face";
import EagleHead from "~icons/game-icons/eagle-head";
import ElfHelmet from "~icons/game-icons/elf-helmet";
import EvilBat from "~icons/game-icons/evil-bat";
import EvilEyes from "~icons/game-icons/evil-eyes";
import EvilHand from "~icons/game-icons/evil-hand";
import EvilMoon from "~icons/game-icons/evil-moon";
import EvilTower from "~icons/game-icons/evil-tower";
import FallingRocks from "~icons/game-icons/falling-rocks";
import Fist from "~icons/game-icons/fist";
import Fog from "~icons/game-icons/fog";
import Footprint from "~icons/game-icons/footprint";
import Footsteps from "~icons/game-icons/footsteps";
import Forest from "~icons/game-icons/forest";
import GemPendant from "~icons/game-icons/gem-pendant";
import GoblinHead from "~icons/game-icons/goblin-head";
import Hearts from "~icons/game-icons/hearts";
import HerbsBundle from "~icons/game-icons/herbs-bundle";
import Hills from "~icons/game-icons/hills";
import HoneyJar from "~icons/game-icons/honey-jar";
import HornedHelm from "~icons/game-icons/horned-helm";
import HorseHead from "~icons/game-icons/horse-head";
import HuntingHorn from "~icons/game-icons/hunting-horn";
import LanternFlame from "~icons/game-icons/lantern-flame";
import LaurelCrown from "~icons/game-icons/laurel-crown";
import LightningStorm from "~icons/game-icons/lightning-storm";
import LongLeggedSpider from "~icons/game-icons/long-legged-spider";
import Lyre from "~icons/game-icons/lyre";
import MagicShield from "~icons/game-icons/magic-shield";
import Manacles from "~icons/game-icons/manacles";
import MedievalGate from "~icons/game-icons/medieval-gate";
import Moon from "~icons/game-icons/moon";
import MountainRoad from "~icons/game-icons/mountain-road";
import Mountains from "~icons/game-icons/mountains";
import MusicalNotes from "~icons/game-icons/musical-notes";
import OpenBook from "~icons/game-icons/open-book";
import OpenTreasureChest from "~icons/game-icons/open-treasure-chest";
import OrcHead from "~icons/game-icons/orc-head";
import PerspectiveDice from "~icons/game-icons/perspective-dice-six-faces-random";
import PolarStar from "~icons/game-icons/polar-star";
import RallyTheTroops from "~icons/game-icons/rally-the-troops";
import Raven from "~icons/game-icons/raven";
import Ring from "~icons/game-icons/ring";
import River from "~icons/game-icons/river";
import Run from "~icons/game-icons/run";
import RuneSword from "~icons/game-icons/rune-sword";
import ScrollUnfurled from "~icons/game-icons/scroll-unfurled";
import ShadowFollower from "~icons/game-icons/shadow-follower";
import ShakingHands from "~icons/game-icons/shaking-hands";
import Shield from "~icons/game-icons/shield";
import ShieldOpposition from "~icons/game-icons/shield-opposition";
import SkeletonKey from "~icons/game-icons/skeleton-key";
import SmokingPipe from "~icons/game-icons/smoking-pipe";
import Snake from "~icons/game-icons/snake";
import Snowflake from "~icons/game-icons/snowflake-1";
import Sparrow from "~icons/game-icons/sparrow";
import Spears from "~icons/game-icons/spears";
import Spectre from "~icons/game-icons/spectre";
import SpiderWeb from "~icons/game-icons/spider-web";
import StonePath from "~icons/game-icons/stone-path";
import Sun from "~icons/game-icons/sun";
import Sunbeams from "~icons/game-icons/sunbeams";
import Swamp from "~icons/game-icons/swamp";
import SwordClash from "~icons/game-icons/sword-clash";
import SwordSlice from "~icons/game-icons/sword-slice";
import SwordSpin from "~icons/game-icons/sword-spin";
import Swordman from "~icons/game-icons/swordman";
import ThreeLeaves from "~icons/game-icons/three-leaves";
import Tombstone from "~icons/game-icons/tombstone";
import Torch from "~icons/game-icons/torch";
import Trail from "~icons/game-icons/trail";
import TreasureMap from "~icons/game-icons/treasure-map";
import Troll from "~icons/game-icons/troll";
import VisoredHelm from "~icons/game-icons/visored-helm";
import WaspSting from "~icons/game-icons/wasp-sting";
import Watchtower from "~icons/game-icons/watchtower";
import WhiteTower from "~icons/game-icons/white-tower";
import WingCloak from "~icons/game-icons/wing-cloak";
import WizardFace from "~icons/game-icons/wizard-face";
import WizardStaff from "~icons/game-icons/wizard-staff";
import WolfHead from "~icons/game-icons/wolf-head";
import WolfHowl from "~icons/game-icons/wolf-howl";
import WolfTrap from "~icons/game-icons/wolf-trap";
import WomanElfFace from "~icons/game-icons/woman-elf-face";
import WormMouth from "~icons/game-icons/worm-mouth";
import type { CardFace } from "../../../wire";

export const STAT_ICONS: Record<string, Component> = {
  willpower: Sun,
  attack: Broadsword,
  defense: Shield,
  hit_points: Hearts,
  threat: BurningEye,
  quest_points: Footprint,
  engagement: CrossedSwords,
  destroyed: DeathSkull,
  odds: PerspectiveDice,
  escape: Run,
};

export const MARK_ICONS = { dark: Moon, escape: Run, pass: DirectionSigns, immune: MagicShield };

export const SPHERE_ICONS: Record<string, Component> = {
  leadership: Crown,
  tactics: BattleAxe,
  spirit: PolarStar,
  lore: OpenBook,
  neutral: Ring,
};

const BY_TYPE: Record<string, Component> = {
  hero: VisoredHelm,
  ally: Swordman,
  attachment: GemPendant,
  event: ScrollUnfurled,
  enemy: HornedHelm,
  location: MountainRoad,
  treachery: EvilEyes,
  objective: SkeletonKey,
  quest: Compass,
};

/** The first that a card has wins, so the more telling traits come first. */
const BY_TRAIT: Record<string, Component> = {
  Nazgûl: CloakedFigureOnHorseback,
  Balrog: DaemonSkull,
  Tentacle: CurledTentacle,
  Nameless: WormMouth,
  Eagle: EagleHead,
  Spider: LongLeggedSpider,
  Insect: WaspSting,
  Troll: Troll,
  Undead: Spectre,
  Goblin: GoblinHead,
  Orc: OrcHead,
  Creature: BeastEye,
  Istari: WizardFace,
  Beorning: BearHead,
  Hobbit: SmokingPipe,
  Minstrel: Lyre,
  Craftsman: AnvilImpact,
  Archer: Bowman,
  Dwarf: DwarfFace,
  Noldor: ElfHelmet,
  Silvan: WomanElfFace,
  Ranger: Cowled,
  Rohan: HorseHead,
  Weapon: RuneSword,
  Armor: Breastplate,
  Trap: WolfTrap,
  Title: LaurelCrown,
  Skill: HerbsBundle,
  Condition: Sunbeams,
  Gondor: WhiteTower,
  Clue: Footsteps,
  Gollum: EvilEyes,
  Ally: Swordman,
  Song: MusicalNotes,
  Hazard: FallingRocks,
  Snow: Snowflake,
  Bridge: Bridge,
  Underground: CaveEntrance,
  Mountain: Mountains,
  Hills: Hills,
  "Emyn Muil": Hills,
  Forest: Forest,
  Dungeon: DungeonGate,
  Stronghold: EvilTower,
  Riverland: River,
  Marshland: Swamp,
  Swamp: Swamp,
  "Dead Marshes": Swamp,
  Wasteland: DeadWood,
};

/** Things that a title names outright, where a trait would mislead or say nothing. */
const BY_TITLE: Record<string, Component> = {
  Bats: EvilBat,
  Crows: Raven,
  Wargs: WolfHead,
  Wolf: WolfHowl,
  Adder: Snake,
  Web: SpiderWeb,
  Map: TreasureMap,
  Torch: Torch,
  Horn: HuntingHorn,
  Axe: BattleAxe,
  Shackles: Manacles,
  Storm: LightningStorm,
  Fog: Fog,
  Stream: River,
  Gate: MedievalGate,
  Road: StonePath,
  Arrows: ArrowCluster,
  Spears: Spears,
  Strike: SwordSlice,
  Tomb: Tombstone,
  Light: LanternFlame,
  Key: SkeletonKey,
  Vigilant: Watchtower,
  Cause: ShakingHands,
  Sneak: CloakDagger,
  Sacrifice: BrokenShield,
  Resolve: Fist,
  Mastery: SwordSpin,
  Feint: Dodging,
  Together: ShieldOpposition,
  Greeting: ThreeLeaves,
  Stroke: SwordClash,
  Fight: RallyTheTroops,
  Fortune: WingCloak,
  Will: CandleLight,
  Wealth: OpenTreasureChest,
  Paths: Trail,
  Search: WizardStaff,
  Hospitality: HoneyJar,
  Lore: HerbsBundle,
  Cunning: Sparrow,
  Reach: EvilHand,
  Despair: BrokenHeart,
  Night: EvilMoon,
  Shadow: ShadowFollower,
};

export function emblemOfScenery(traits: string[]): Component {
  return traits.map((trait) => BY_TRAIT[trait]).find(Boolean) ?? Compass;
}

export function emblemOf(face: CardFace): Component {
  const named = face.type === "Hero" || face.type === "Ally" ? [] : face.name.en.split(/\W/);
  const among = (emblems: Record<string, Component>, words: string[]) =>
    Object.entries(emblems).find(([word]) => words.includes(word))?.[1];
  return among(BY_TITLE, named) ?? among(BY_TRAIT, face.traits) ?? BY_TYPE[face.type.toLowerCase()] ?? Ring;
}
