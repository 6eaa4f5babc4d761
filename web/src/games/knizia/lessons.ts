import { asked, type Cue, decisionBar, type Lesson, logged, named, offered } from "../../common/guide/lesson";
import type { KniziaTable } from "../../wire";

const hand = named("knizia-ui-hand");
const line = named("knizia-ui-corruption");
const journey = named("knizia-ui-journey");
const bill = named("knizia-ui-bill");
const ladder = named("knizia-ui-events");
const gandalf = () => '[aria-label="Gandalf"]';
const ring = () => '[data-thing="the-ring"]';

function at(...places: string[]): Cue {
  return ({ table }) => places.includes((table as KniziaTable).place);
}

const eventOnBoard: Cue = (view, news) =>
  at("moria", "helms-deep", "shelobs-lair", "mordor")(view, news) &&
  (view.table as KniziaTable).event > 0 &&
  logged("knizia-event")(view, news);

export const lessons: Lesson[] = [
  { id: "guide-ui-knizia-goal", section: "1.1", beside: line, when: () => true },
  { id: "guide-ui-knizia-pay", section: "3.3", beside: bill, when: asked("knizia-ask-offer", "knizia-ask-volunteer") },
  { id: "guide-ui-knizia-move", section: "3.2", beside: hand, when: asked("knizia-ask-move") },
  { id: "guide-ui-knizia-haven", section: "2.1", beside: journey, when: at("bag-end", "rivendell", "lothlorien") },
  { id: "guide-ui-knizia-tiles", section: "3.1", beside: ladder, when: logged("knizia-tile") },
  { id: "guide-ui-knizia-event", section: "2.3", beside: ladder, when: eventOnBoard },
  { id: "guide-ui-knizia-die", section: "3.4", beside: line, when: logged("knizia-rolls") },
  { id: "guide-ui-knizia-step-in", section: "4.2", beside: decisionBar, when: asked("knizia-ask-interrupt") },
  { id: "guide-ui-knizia-ring", section: "4.1", beside: ring, when: offered("the-ring") },
  { id: "guide-ui-knizia-gandalf", section: "4.3", beside: gandalf, when: offered("gandalf") },
  { id: "guide-ui-knizia-board-end", section: "5.1", beside: line, when: logged("knizia-board-ends") },
  { id: "guide-ui-knizia-mordor", section: "5.2", beside: journey, when: at("mordor") },
];
