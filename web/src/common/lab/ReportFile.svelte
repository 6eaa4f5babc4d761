<script lang="ts">
  import type { Report } from "../../wire";
  import { t } from "../language.svelte";
  import LanguageSwitch from "../ui/LanguageSwitch.svelte";
  import { stateOf, titleOf } from "./batches";
  import "./lab.css";
  import ReportView from "./ReportView.svelte";

  const { report }: { report: Report } = $props();

  const title = $derived(titleOf(report.decks.map(({ name }) => name)));
</script>

<svelte:head><title>{title} · Westmarch</title></svelte:head>

<main>
  <div class="lab-row">
    <h1>{title}</h1>
    <LanguageSwitch />
  </div>
  <p>Westmarch · {t("lab-ui-title")} · {stateOf({ ...report, state: report.status })}</p>
  <ReportView {report} />
  <p class="lab-note">{t("ui-fan-project")}</p>
</main>

<style>
  main {
    display: grid;
    max-width: 62rem;
    gap: var(--space-4);
    grid-template-columns: minmax(0, 1fr);
    margin: auto;
    padding: var(--space-4);
  }
</style>
