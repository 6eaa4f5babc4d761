<!-- @component A card as the library shows it, with what its keywords mean. -->
<script lang="ts">
  import { t } from "../../common/language.svelte";
  import { getSession } from "../../common/table/session.svelte";
  import { keywordArgs } from "./cards/describe";
  import Face from "./cards/Face.svelte";
  import { faceOf } from "./view";

  const { code }: { code: string } = $props();
  const session = getSession();
  const face = $derived(faceOf(session, code));
</script>

{#if face}
  <div><Face {face} traits={face.traits.map((trait) => session.words.term(`trait:${trait}`))} width={256} /></div>
  {#each face.keywords.map(keywordArgs) as args (args.name)}
    <p class="bubble"><b>{t("lcg-ui-keyword", args)}.</b> {t("lcg-ui-keyword-help", args)}</p>
  {/each}
{/if}

<style>
  div {
    display: grid;
    border-radius: 12px;
  }
</style>
