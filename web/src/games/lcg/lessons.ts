import { asked, type Cue, decisionBar, type Lesson, logged, named } from "../../common/guide/lesson";

const hand = named("lcg-ui-hand");
const heroes = named("lcg-ui-heroes");
const staging = named("lcg-ui-staging");
const engaged = named("lcg-ui-engaged");
const quest = named("lcg-ui-type", { type: "Quest" });
const dial = named("lcg-ui-stat", { stat: "threat" });

/** A phase that asks nothing is explained once it has gone by. */
function reached(phase: string): Cue {
  return (_view, news) => news.some(({ id, args }) => id === "lcg-phase" && args?.phase === phase);
}

export const lessons: Lesson[] = [
  { id: "guide-ui-lcg-setup", section: "1.1", beside: hand, when: asked("lcg-ask-mulligan") },
  { id: "guide-ui-lcg-planning", section: "2.2", beside: hand, when: asked("lcg-ask-plan") },
  { id: "guide-ui-lcg-commit", section: "2.3", beside: heroes, when: asked("lcg-ask-commit") },
  { id: "guide-ui-lcg-defend", section: "3.2", beside: engaged, when: asked("lcg-ask-defender", "lcg-ask-defenders") },
  { id: "guide-ui-lcg-attack", section: "3.3", beside: engaged, when: asked("lcg-ask-attack", "lcg-ask-attackers") },
  { id: "guide-ui-lcg-travel", section: "2.5", beside: staging, when: asked("lcg-ask-travel") },
  { id: "guide-ui-lcg-encounter", section: "2.6", beside: staging, when: asked("lcg-ask-engage") },
  { id: "guide-ui-lcg-response", section: "4.3", beside: decisionBar, when: asked("lcg-ask-response") },
  { id: "guide-ui-lcg-action", section: "4.2", beside: decisionBar, when: asked("lcg-ask-action") },
  {
    id: "guide-ui-lcg-resolution",
    section: "2.4",
    beside: quest,
    when: logged("lcg-quest-succeeded", "lcg-quest-failed", "lcg-quest-tied"),
  },
  { id: "guide-ui-lcg-shadow", section: "3.1", beside: engaged, when: logged("lcg-shadow-turned", "lcg-shadow-blank") },
  { id: "guide-ui-lcg-refresh", section: "2.7", beside: dial, when: reached("refresh") },
  { id: "guide-ui-lcg-resource", section: "2.1", beside: heroes, when: reached("resource") },
  { id: "guide-ui-lcg-stage", section: "5.1", beside: quest, when: logged("lcg-stage-defeated") },
];
