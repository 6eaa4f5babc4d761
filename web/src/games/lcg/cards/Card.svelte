<!-- @component A card as it lies: turned if exhausted, with its tokens, its shadow cards and its attachments. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { Size } from "../../../common/table/Spread.svelte";
  import type { CardView } from "../../../wire";
  import { blowOn, faceOf, tableOf } from "../view";
  import Back from "./Back.svelte";
  import CardPiece from "./CardPiece.svelte";
  import { STAT_ICONS } from "./emblems";
  import Face from "./Face.svelte";
  import Forecast from "./Forecast.svelte";
  import Shadows from "./Shadows.svelte";
  import Tokens from "./Tokens.svelte";
  import Tucked from "./Tucked.svelte";
  import { flatten, stripHeight } from "./tucking";

  const { card, size, encounter = false }: { card: CardView; size: Size; encounter?: boolean } = $props();
  const session = getSession();
  const ROLE_ICONS = {
    questing: "willpower",
    attacking: "attack",
    defending: "defense",
    waiting: "engagement",
    coming: "engagement",
    looming: "engagement",
    testing: "escape",
    targeted: "hit_points",
  };

  const face = $derived(faceOf(session, card.code));
  const traits = $derived(
    [...(face?.traits ?? []), ...(card.gained_traits ?? [])].map((trait) => session.words.term(`trait:${trait}`)),
  );
  const strips = $derived(flatten(card.attachments).length);
  const strip = $derived(stripHeight(strips, size.height));
  const height = $derived(size.height - strips * strip);
  /** Before it is turned, an exhausted card takes the shape that will fill its place once it is. */
  const body = $derived(
    card.exhausted
      ? { width: Math.min(height, size.width * 0.84), height: size.width + 2 }
      : { width: size.width, height },
  );
  /** How far below the top of its place the card begins. */
  const top = $derived(card.exhausted ? (height - body.width) / 2 : 0);

  const blow = $derived(blowOn(tableOf(session), card.id));
  const role = $derived.by(() => {
    const { attack, phase, trial } = tableOf(session);
    if (trial?.characters.includes(card.id)) return "testing";
    if (attack?.enemy === card.id) return attack.by_enemy ? "attacking" : "defending";
    if (attack?.characters.includes(card.id)) return attack.by_enemy ? "defending" : "attacking";
    if (attack?.target === card.id) return "targeted";
    if (card.counts_as_engaged?.length && !(card.will_attack && phase === "combat")) return "looming";
    if (card.will_engage && ["travel", "encounter"].includes(phase)) return "coming";
    return card.committed ? "questing" : card.will_attack && phase === "combat" ? "waiting" : undefined;
  });
</script>

<div class="card" data-moves={card.id} style:--piece-radius="{Math.min(8, size.width / 12)}px">
  <div class="bearer" style:height="{height}px" style:margin-bottom="{-top}px" style:--top="{top}px">
    <div class={["body", { exhausted: card.exhausted }]} style:width="{body.width}px" style:height="{body.height}px">
      <CardPiece {card}>
        {#if face && !card.face_down}
          <Face {face} {card} {traits} {...body} />
        {:else}
          <Back {encounter} />
          {#if face}<span class="known">{session.words.term(face.code)}</span>{/if}
        {/if}
      </CardPiece>
    </div>
    <Tokens {card} cardWidth={size.width} turned={card.exhausted} />
    {#if card.shadows?.length}<Shadows cards={card.shadows} />{/if}
    {#if blow}<Forecast {blow} small={size.width < 70} />{/if}
    {#if role}
      {const Icon = $derived(STAT_ICONS[ROLE_ICONS[role]])}
      <span class={["role", role]}>
        <Icon /><span class={{ unseen: size.width < 58 }}>{t("lcg-ui-role", { role })}</span>
      </span>
    {/if}
  </div>
  <Tucked cards={card.attachments ?? []} height={strip} />
</div>

<style>
  .card,
  .bearer {
    position: relative;
  }

  .body {
    position: absolute;
    top: 50%;
    left: 50%;
    transition: rotate var(--brief);
    translate: -50% -50%;
  }

  .exhausted {
    --upright: -90deg;

    rotate: 90deg;
  }

  .known {
    position: absolute;
    font: 700 var(--text-xs) / 1 var(--book);
    inset: auto 6px 8px;
    text-align: center;
  }

  .role {
    position: absolute;
    z-index: 1;
    top: calc(var(--top) - 10px);
    left: 50%;
    display: flex;
    height: 14px;
    align-items: center;
    gap: 2px;
    padding-inline: 4px;
    border: 1px solid var(--card-edge);
    border-radius: 7px;
    background: var(--gold);
    color: var(--ink);
    font-size: 10.5px;
    font-weight: 700;
    pointer-events: none;
    translate: -50%;
    white-space: nowrap;
  }

  .attacking {
    background: var(--bad);
  }

  .defending {
    background: var(--picked);
  }

  .waiting,
  .looming,
  .targeted,
  .coming {
    background: var(--blood);
    color: var(--text);
  }
</style>
