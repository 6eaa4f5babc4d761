<!-- @component A card's text box: what its facts say, then its reminder text. -->
<script lang="ts">
  import { local, t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { Facts, Keying, MeccgParagraph, SiteKind } from "../../../wire";
  import { siteSign } from "../view";
  import { signed } from "../wording";
  import Sign from "./Sign.svelte";

  interface Props {
    facts: Facts;
    paragraphs: MeccgParagraph[];
    /** Whether there is room to spell everything out. */
    whole: boolean;
  }

  const { facts, paragraphs, whole }: Props = $props();
  const { words, glossary } = getSession();
  const { site, faction, keying, home_sites = [], corruption_check_modifier } = $derived(facts);

  const place = (name: string) => (glossary.terms[`place:${name}`] ? words.term(`place:${name}`) : name);
  const titled = (name: string) => Object.values(glossary.terms).find(({ en }) => en === name);

  function home(site: string | SiteKind): string {
    if (typeof site === "string") return place(site);
    const regions = (site.regions ?? []).map((region) => words.term(`region:${region}`));
    const kinds = [site.type && siteSign(facts, site.type), site.region_type].flatMap((type) =>
      type ? [words.term(type)] : [],
    );
    return t("meccg-ui-any-site", { where: [...kinds, ...regions].join(", ") });
  }

  const modifications = $derived([
    ...(faction?.race_modifications ?? []).map(([race, by]) => `${words.term(`race:${race}`)} ${signed(by)}`),
    ...(faction?.faction_modifications ?? []).map(
      ([name, by]) => `${local(titled(name) ?? { en: name, fr: name })} ${signed(by)}`,
    ),
  ]);
  const playable = $derived(
    [...(site?.playable ?? []), ...(site?.hoard ? ["hoard"] : [])].map((kind) => t("meccg-ui-playable-kind", { kind })),
  );
</script>

{#snippet keys({ region_types = [], site_types = [] }: Keying)}
  <span class="keys">
    {#each [...region_types, ...site_types.map((type) => [type, 1] as const)] as [type, count] (type)}
      <span>
        {#each { length: count }}<Sign {type} />{/each}{#if whole}&nbsp;{words.term(type)}{/if}
      </span>
    {/each}
  </span>
{/snippet}

{#snippet path(haven: string, types: string[])}
  <span>
    {t("meccg-ui-path-from", { haven: place(haven) })}
    {#each types as type, index (index)}<Sign {type} />{/each}
  </span>
{/snippet}

{#if keying}{@render keys(keying)}{/if}
{#if home_sites.length}<span><b>{t("meccg-ui-home")}</b> {home_sites.map(home).join(", ")}</span>{/if}
{#if corruption_check_modifier}<span>
    {t("meccg-ui-check-modifier", { by: signed(corruption_check_modifier) })}
  </span>{/if}
{#if faction?.sites?.length}<b>{faction.sites.map(place).join(", ")}</b>{/if}
{#if faction?.check_above != null}
  <span>{t("meccg-ui-faction-check", { above: faction.check_above })} {modifications.join(", ")}</span>
{/if}
{#if site}
  {#if playable.length}<span><b>{t("meccg-ui-playable")}</b> {playable.join(", ")}</span>{/if}
  {#each site.automatic_attacks ?? [] as attack, index (index)}
    {#if attack.kind === "attack"}
      {const { race, strikes, prowess, each_character, wound_corruption_check } = $derived(attack)}
      <span>
        <b>{t("meccg-ui-guarded-by")}</b>
        {t("meccg-ui-attack", {
          race: words.term(`race:${race}`),
          strikes: each_character ? "each" : strikes,
          prowess,
        })}.
        {#if attack.against && attack.against !== "all"}{t("meccg-ui-only-against", { bearing: attack.against })}{/if}
        {#if attack.detainment_against}{t("meccg-ui-detains", { bearing: attack.detainment_against })}{/if}
        {#if attack.wound_eliminates}{t("meccg-ui-wound-eliminates")}{/if}
        {#if attack.attacker_chooses}{t("meccg-ui-attacker-chooses")}.{/if}
        {#if attack.uncancellable}{t("meccg-ui-uncancellable")}{/if}
        {#if wound_corruption_check != null}{t("meccg-ui-wound-check", { by: signed(wound_corruption_check) })}{/if}
      </span>
    {:else}
      <span><b>{t("meccg-ui-guarded-by")}</b> {t("meccg-ui-creature-from-hand")}</span>
      {@render keys(attack.keying)}
    {/if}
  {/each}
  {#if site.nearest_haven}{@render path(site.nearest_haven, site.site_path ?? [])}{/if}
  {#each site.haven_paths ?? [] as [haven, types] (haven)}{@render path(haven, types)}{/each}
  <span>{t("meccg-ui-draws", { own: site.draw, other: site.opponent_draw })}</span>
{/if}
{#each paragraphs as { key, text } (key)}<span>{local(text)}</span>{/each}

<style>
  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.15em 0.35em;
    font-size: max(1em, 12px);
  }

  .keys span {
    white-space: nowrap;
  }
</style>
