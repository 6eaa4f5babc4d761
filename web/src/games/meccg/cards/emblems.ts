import type { Component } from "svelte";
import AmberMosquito from "~icons/game-icons/amber-mosquito";
import Archer from "~icons/game-icons/archer";
import Barbute from "~icons/game-icons/barbute";
import BattleAxe from "~icons/game-icons/battle-axe";
import BearHead from "~icons/game-icons/bear-head";
import BeastEye from "~icons/game-icons/beast-eye";
import BookCover from "~icons/game-icons/book-cover";
import Bowman from "~icons/game-icons/bowman";
import Bread from "~icons/game-icons/bread";
import BroadheadArrow from "~icons/game-icons/broadhead-arrow";
import Broadsword from "~icons/game-icons/broadsword";
import Brute from "~icons/game-icons/brute";
import BurningEye from "~icons/game-icons/burning-eye";
import BurningForest from "~icons/game-icons/burning-forest";
import Butterfly from "~icons/game-icons/butterfly";
import ChainMail from "~icons/game-icons/chain-mail";
import ClawSlashes from "~icons/game-icons/claw-slashes";
import Cloak from "~icons/game-icons/cloak";
import CloakDagger from "~icons/game-icons/cloak-dagger";
import CloakedFigureOnHorseback from "~icons/game-icons/cloaked-figure-on-horseback";
import CloudRing from "~icons/game-icons/cloud-ring";
import Conversation from "~icons/game-icons/conversation";
import Cowled from "~icons/game-icons/cowled";
import CrenelCrown from "~icons/game-icons/crenel-crown";
import Crown from "~icons/game-icons/crown";
import CrownedSkull from "~icons/game-icons/crowned-skull";
import CrystalBall from "~icons/game-icons/crystal-ball";
import Cultist from "~icons/game-icons/cultist";
import Dodging from "~icons/game-icons/dodging";
import DwarfFace from "~icons/game-icons/dwarf-face";
import DwarfHelmet from "~icons/game-icons/dwarf-helmet";
import DwarfKing from "~icons/game-icons/dwarf-king";
import EagleHead from "~icons/game-icons/eagle-head";
import Eclipse from "~icons/game-icons/eclipse";
import ElfHelmet from "~icons/game-icons/elf-helmet";
import EvilBat from "~icons/game-icons/evil-bat";
import EvilHand from "~icons/game-icons/evil-hand";
import EvilMoon from "~icons/game-icons/evil-moon";
import EvilTree from "~icons/game-icons/evil-tree";
import EyeShield from "~icons/game-icons/eye-shield";
import FireBomb from "~icons/game-icons/fire-bomb";
import FlangedMace from "~icons/game-icons/flanged-mace";
import Flowers from "~icons/game-icons/flowers";
import Fog from "~icons/game-icons/fog";
import GemPendant from "~icons/game-icons/gem-pendant";
import Gems from "~icons/game-icons/gems";
import GoblinHead from "~icons/game-icons/goblin-head";
import GolemHead from "~icons/game-icons/golem-head";
import Hidden from "~icons/game-icons/hidden";
import HighShot from "~icons/game-icons/high-shot";
import HobbitDoor from "~icons/game-icons/hobbit-door";
import HobbitDwelling from "~icons/game-icons/hobbit-dwelling";
import HoodedAssassin from "~icons/game-icons/hooded-assassin";
import HoodedFigure from "~icons/game-icons/hooded-figure";
import HornedHelm from "~icons/game-icons/horned-helm";
import HorseHead from "~icons/game-icons/horse-head";
import Hound from "~icons/game-icons/hound";
import HuntingHorn from "~icons/game-icons/hunting-horn";
import IntricateNecklace from "~icons/game-icons/intricate-necklace";
import KnightBanner from "~icons/game-icons/knight-banner";
import KrakenTentacle from "~icons/game-icons/kraken-tentacle";
import LaurelCrown from "~icons/game-icons/laurel-crown";
import LightHelm from "~icons/game-icons/light-helm";
import LongLeggedSpider from "~icons/game-icons/long-legged-spider";
import Lyre from "~icons/game-icons/lyre";
import MagnifyingGlass from "~icons/game-icons/magnifying-glass";
import Manacles from "~icons/game-icons/manacles";
import Meat from "~icons/game-icons/meat";
import MountedKnight from "~icons/game-icons/mounted-knight";
import NightSky from "~icons/game-icons/night-sky";
import Ogre from "~icons/game-icons/ogre";
import OldKing from "~icons/game-icons/old-king";
import OpenTreasureChest from "~icons/game-icons/open-treasure-chest";
import OrcHead from "~icons/game-icons/orc-head";
import PirateCaptain from "~icons/game-icons/pirate-captain";
import PointyHat from "~icons/game-icons/pointy-hat";
import PoisonGas from "~icons/game-icons/poison-gas";
import PowerRing from "~icons/game-icons/power-ring";
import Raven from "~icons/game-icons/raven";
import Ring from "~icons/game-icons/ring";
import River from "~icons/game-icons/river";
import Rooster from "~icons/game-icons/rooster";
import RoundPotion from "~icons/game-icons/round-potion";
import RoundShield from "~icons/game-icons/round-shield";
import Run from "~icons/game-icons/run";
import Sailboat from "~icons/game-icons/sailboat";
import ScrollUnfurled from "~icons/game-icons/scroll-unfurled";
import SeaDragon from "~icons/game-icons/sea-dragon";
import ShadowGrasp from "~icons/game-icons/shadow-grasp";
import ShakingHands from "~icons/game-icons/shaking-hands";
import SkullRing from "~icons/game-icons/skull-ring";
import SmokingVolcano from "~icons/game-icons/smoking-volcano";
import Sparkles from "~icons/game-icons/sparkles";
import Spectre from "~icons/game-icons/spectre";
import SpellBook from "~icons/game-icons/spell-book";
import SpikedDragonHead from "~icons/game-icons/spiked-dragon-head";
import Sprout from "~icons/game-icons/sprout";
import StonePath from "~icons/game-icons/stone-path";
import Sunbeams from "~icons/game-icons/sunbeams";
import Sunrise from "~icons/game-icons/sunrise";
import SwapBag from "~icons/game-icons/swap-bag";
import SwordBrandish from "~icons/game-icons/sword-brandish";
import SwordClash from "~icons/game-icons/sword-clash";
import Swordwoman from "~icons/game-icons/swordwoman";
import Terror from "~icons/game-icons/terror";
import ThreeFriends from "~icons/game-icons/three-friends";
import TowerFlag from "~icons/game-icons/tower-flag";
import TreasureMap from "~icons/game-icons/treasure-map";
import TreeFace from "~icons/game-icons/tree-face";
import Troll from "~icons/game-icons/troll";
import TrumpetFlag from "~icons/game-icons/trumpet-flag";
import VerticalBanner from "~icons/game-icons/vertical-banner";
import VikingHead from "~icons/game-icons/viking-head";
import VisoredHelm from "~icons/game-icons/visored-helm";
import WarlockEye from "~icons/game-icons/warlock-eye";
import WarlockHood from "~icons/game-icons/warlock-hood";
import WaxSeal from "~icons/game-icons/wax-seal";
import Whip from "~icons/game-icons/whip";
import WillowTree from "~icons/game-icons/willow-tree";
import WizardFace from "~icons/game-icons/wizard-face";
import WizardStaff from "~icons/game-icons/wizard-staff";
import WolfHead from "~icons/game-icons/wolf-head";
import WolfHowl from "~icons/game-icons/wolf-howl";
import WomanElfFace from "~icons/game-icons/woman-elf-face";
import WoodenSign from "~icons/game-icons/wooden-sign";
import Wyvern from "~icons/game-icons/wyvern";
import type { Facts } from "../../../wire";
import { siteSign } from "../view";
import { SIGNS } from "./signs";

const BY_TITLE: Record<string, Component> = {
  Gandalf: PointyHat,
  Ambusher: Archer,
  Erkenbrand: HuntingHorn,
  Glóin: DwarfHelmet,
  Balin: DwarfHelmet,
  Gimli: BattleAxe,
  Haldir: HighShot,
  "Glorfindel II": Sunbeams,
  Thranduil: LaurelCrown,
  Elrond: CrenelCrown,
  Bergil: Run,
  Adrazar: LightHelm,
  Beretar: Cloak,
  Halbarad: VerticalBanner,
  Anborn: HoodedFigure,
  Faramir: Archer,
  "Aragorn II": SwordBrandish,
  Arwen: WomanElfFace,
  Annalena: WomanElfFace,
  Ioreth: RoundPotion,
  Peath: Swordwoman,
  Beorn: BearHead,
  Théoden: OldKing,
  Brand: OldKing,
  "Thorin II": DwarfKing,
  Legolas: Bowman,
  Imrahil: VisoredHelm,
  "Boromir II": Barbute,
  "Bow of the Galadhrim": HighShot,
  "Bow of Dragon-horn": HighShot,
  "Black Arrow": BroadheadArrow,
  "Magical Harp": Lyre,
  "Durin's Axe": BattleAxe,
  Cram: Bread,
  "Thrór's Map": TreasureMap,
  "Elf-stone": GemPendant,
  "Horn of Anor": HuntingHorn,
  "Star-glass": RoundPotion,
  "Torque of Hues": IntricateNecklace,
  "Scroll of Isildur": ScrollUnfurled,
  "Book of Mazarbul": BookCover,
  "Sapling of the White Tree": Sprout,
  "The White Tree": WillowTree,
  "Noble Hound": Hound,
  Goldberry: Flowers,
  Gollum: GoblinHead,
  Quickbeam: TreeFace,
  Treebeard: TreeFace,
  "Gates of Morning": Sunrise,
  "Doors of Night": NightSky,
  Twilight: Eclipse,
  "Choking Shadows": Fog,
  "Smoke Rings": CloudRing,
  "Hundreds of Butterflies": Butterfly,
  Concealment: Hidden,
  Stealth: Hidden,
  Dodge: Dodging,
  Escape: Run,
  "Risky Blow": SwordClash,
  "Dark Quarrels": SwordClash,
  "Great Ship": Sailboat,
  "Great-road": StonePath,
  "Many Turns and Doublings": WoodenSign,
  "Lucky Search": MagnifyingGlass,
  "Thorough Search": MagnifyingGlass,
  Muster: TrumpetFlag,
  "The Cock Crows": Rooster,
  "The Old Thrush": Raven,
  Vilya: PowerRing,
  Fellowship: ThreeFriends,
  "A Friend or Three": ThreeFriends,
  "New Friendship": ShakingHands,
  "Flatter a Foe": Conversation,
  "Rescue Prisoners": Manacles,
  "Return of the King": Crown,
  "Crown of Flowers": Flowers,
  "The Windlord Found Me": EagleHead,
  "Align Palantír": CrystalBall,
  River: River,
  "Searching Eye": BurningEye,
  "Foolish Words": Conversation,
  "Rebel-talk": Conversation,
  "Seized by Terror": Terror,
  "Call of Home": HobbitDoor,
  "The Moon Is Dead": EvilMoon,
  "Lost in Free-domains": WoodenSign,
  "Wake of War": WolfHowl,
  "Minions Stir": OrcHead,
  "Watcher in the Water": KrakenTentacle,
  "Neeker-breekers": AmberMosquito,
  Assassin: HoodedAssassin,
  Brigands: CloakDagger,
  "Lawless Men": CloakDagger,
  "Corsairs of Umbar": PirateCaptain,
  "Horse-lords": MountedKnight,
  "Bairanax Ahunt": Wyvern,
  "Eärcaraxë Ahunt": Wyvern,
  "Itangast Ahunt": Wyvern,
  "Scorba Ahunt": Wyvern,
  "Scatha Ahunt": Wyvern,
  "The Witch-king": CrownedSkull,
  "The Mouth": Cultist,
  "Lieutenant of Morgul": Ogre,
  "Orc Brawler": Brute,
  "Orc Tracker": GoblinHead,
  "Horseman in the Night": MountedKnight,
  Stinker: GoblinHead,
  "Great Lord of Goblin-gate": OrcHead,
  "Last Child of Ungoliant": LongLeggedSpider,
  "War-wolf": WolfHead,
  "Great Bats": EvilBat,
  "Swarm of Bats": EvilBat,
  "Regiment of Black Crows": Raven,
  "Black Mace": FlangedMace,
  "Sable Shield": EyeShield,
  "Blazon of the Eye": BurningEye,
  "Blasting Fire": FireBomb,
  "Vile Fumes": PoisonGas,
  "Foul-smelling Paste": RoundPotion,
  "Strange Rations": Meat,
  "Secret Book": BookCover,
  "Red Book of Westmarch": BookCover,
  "Records Unread": ScrollUnfurled,
  "Fell Rider": Wyvern,
  "Skies of Fire": SmokingVolcano,
  "Burning Rick, Cot, and Tree": BurningForest,
  "Orders from Lugbúrz": WaxSeal,
  "Bade to Rule": Crown,
  "Sudden Call": BurningEye,
  "Orc Quarrels": SwordClash,
  "Sneakin'": Hidden,
  "A Nice Place to Hide": Hidden,
  "Focus Palantír": CrystalBall,
};

const BY_KIND: Record<string, Component> = {
  Wizard: WizardFace,
  Dwarf: DwarfFace,
  Elf: ElfHelmet,
  Hobbit: HobbitDwelling,
  Dúnadan: Cowled,
  Man: VikingHead,
  Orc: OrcHead,
  Troll: Troll,
  Spider: LongLeggedSpider,
  Dragon: SpikedDragonHead,
  Drake: SeaDragon,
  Wolf: WolfHead,
  Undead: Spectre,
  Animal: BeastEye,
  "Awakened Plant": EvilTree,
  "Pûkel-creature": GolemHead,
  Slayer: HoodedAssassin,
  Nazgûl: CloakedFigureOnHorseback,
  Ringwraith: CloakedFigureOnHorseback,
  Helmet: HornedHelm,
  Command: Whip,
  Magic: WarlockEye,
  "Dwarven Ring": PowerRing,
  Weapon: Broadsword,
  Shield: RoundShield,
  Armor: ChainMail,
  Palantír: CrystalBall,
  Spell: WizardStaff,
  Ritual: SpellBook,
  Corruption: SkullRing,
  "Magic Ring": PowerRing,
  "Lesser Ring": Ring,
  faction: KnightBanner,
  ally: HorseHead,
  creature: ClawSlashes,
  "gold-ring-item": Ring,
  "minor-item": SwapBag,
  "major-item": OpenTreasureChest,
  "greater-item": OpenTreasureChest,
  "special-item": Gems,
  resource: Sparkles,
  hazard: EvilHand,
};

const BY_MINION_KIND: Record<string, Component> = {
  ...BY_KIND,
  Man: HoodedFigure,
  Dúnadan: WarlockHood,
  faction: TowerFlag,
  resource: ShadowGrasp,
};

export function emblemOf(facts: Facts): Component {
  const { name, type, alignment, faction, races = [], keywords = [], subtypes = [] } = facts;
  const byKind = alignment === "minion" ? BY_MINION_KIND : BY_KIND;
  const kinds = [...(faction ? [] : races), ...keywords, ...subtypes, type];
  return BY_TITLE[name] ?? SIGNS[siteSign(facts)] ?? kinds.map((kind) => byKind[kind]).find(Boolean) ?? Sparkles;
}

const FRAMES: Record<string, string> = {
  character: "blue",
  site: "umber",
  creature: "red",
  hazard: "dusk",
  faction: "purple",
  ally: "purple",
  resource: "green",
};

/** The colour of a card's frame. */
export function frameOf({ type, subtypes = [], avatar, alignment }: Facts): string {
  if (alignment === "minion" && type === "character") return avatar ? "var(--blood)" : "var(--dusk)";
  if (avatar) return "var(--grey)";
  if (subtypes.some((subtype) => subtype.endsWith("item"))) return "var(--amber)";
  return `var(--${[...subtypes, type].map((kind) => FRAMES[kind]).find(Boolean)})`;
}
