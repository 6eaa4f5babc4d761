<!-- @component The picture beside a reveal: the card revealed, or how the quest went. -->
<script lang="ts">
  import { t } from "../../common/language.svelte";
  import { getSession } from "../../common/table/session.svelte";
  import type { Entry } from "../../wire";
  import Figure from "./areas/Figure.svelte";
  import CardPiece from "./cards/CardPiece.svelte";
  import Face from "./cards/Face.svelte";
  import { faceOf } from "./view";

  const { entry }: { entry: Entry } = $props();
  const session = getSession();
  const SIZE = { width: 76, height: 104 };

  const { card, willpower, threat, strength, escape } = $derived(entry.args ?? {});
  const face = $derived(faceOf(session, card));
</script>

{#if face}
  <div style:width="{SIZE.width}px" style:height="{SIZE.height}px">
    <CardPiece card={{ id: -1, code: face.code }} usable={false}><Face {face} {...SIZE} /></CardPiece>
  </div>
{:else if willpower !== undefined && threat !== undefined}
  <div class="scales">
    <Figure stat="willpower" value={willpower} tone="good" />
    <Figure stat="threat" value={threat} tone="bad" />
  </div>
{:else if strength !== undefined && escape !== undefined}
  <div class="scales">
    <Figure stat="engagement" value={strength} label={t("lcg-ui-stake-strength")} tone="good" />
    <Figure stat="escape" value={escape} tone="bad" />
  </div>
{/if}

<style>
  div {
    --piece-radius: 6px;
    flex: none;
  }

  .scales {
    display: grid;
    gap: var(--space-2);
  }
</style>
