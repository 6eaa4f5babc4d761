<!-- @component The round or turn, and its phases with the current one lit. -->
<script lang="ts">
  interface Props {
    turn: string;
    phases: string[];
    current: string;
    name: (phase: string) => string;
  }

  const { turn, phases, current, name }: Props = $props();
</script>

<ol>
  <li class="turn">{turn}</li>
  {#each phases as phase (phase)}
    <li aria-current={phase === current ? "step" : undefined}><span>{name(phase)}</span></li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex: none;
    align-items: center;
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  li {
    padding: 1px clamp(4px, 0.5vw, 8px);
    border-radius: 1em;
  }

  .turn {
    color: var(--gold);
    font: 700 var(--text-m) var(--book);
    font-variant-numeric: lining-nums;
  }

  [aria-current] {
    background: var(--gold);
    color: var(--ink);
    font-weight: 700;
  }

  /* On a narrow screen the other phases are dots, which leaves room for the tools of an online table. */
  @media (max-width: 1199px) {
    li:not(.turn, [aria-current]) {
      width: 8px;
      height: 8px;
      padding: 0;
      background: var(--gold-deep);
    }

    li:not([aria-current]) span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }

    ol {
      gap: var(--space-2);
    }
  }
</style>
