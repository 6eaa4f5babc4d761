<!-- @component Explains its content on hover, tap or Enter. -->
<script lang="ts">
  import { Popover } from "bits-ui";
  import type { Snippet } from "svelte";

  const { children, hint }: { children: Snippet; hint: Snippet } = $props();
</script>

<Popover.Root>
  <Popover.Trigger openOnHover openDelay={250} closeDelay={0}>{@render children()}</Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="bubble" sideOffset={6} trapFocus={false}>{@render hint()}</Popover.Content>
  </Popover.Portal>
</Popover.Root>
