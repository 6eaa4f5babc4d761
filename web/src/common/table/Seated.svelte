<!-- @component Hands a session to everything drawn within it. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { type Session, setSession } from "./session.svelte";

  const { session, children }: { session: Session; children: Snippet } = $props();

  setSession(untrack(() => session));
</script>

{@render children()}
