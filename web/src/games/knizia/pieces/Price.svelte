<!-- @component A cost, in symbols and in words. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { Cost } from "../../../wire";
  import Disc from "./Disc.svelte";

  const { cost }: { cost: Cost } = $props();
  const { words } = getSession();

  const parts = $derived.by(() => {
    const { symbols = [], tokens = [], cards, any_tokens, shields, named_card, or_shields } = cost;
    const parts = [...new Set(symbols)].map((symbol): [string, string] => [
      symbol,
      `${symbols.filter((each) => each === symbol).length} ${t("knizia-ui-symbol", { symbol })}`,
    ]);
    for (const token of tokens) parts.push([token, t("knizia-ui-token", { token })]);
    if (cards) parts.push(["card", t("knizia-ui-cards", { count: cards })]);
    if (any_tokens) parts.push(["heart", t("knizia-ui-any-tokens", { count: any_tokens })]);
    if (shields) parts.push(["shield", t("knizia-ui-shields", { count: shields })]);
    if (named_card) parts.push(["card", words.term(named_card)]);
    if (or_shields) parts.push(["shield", t("knizia-ui-or-shields", { count: or_shields })]);
    return parts;
  });
</script>

<ul aria-label={t("knizia-ui-cost")}>
  {#each parts as [of, text], index (index)}<li><span><Disc {of} /></span>{text}</li>{/each}
</ul>

<style>
  ul,
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  ul {
    flex: none;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--well);
    font-weight: 700;
  }

  span {
    font-size: 1.75rem;
  }
</style>
