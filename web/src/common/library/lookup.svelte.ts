/** What the library opens on. */
export interface Lookup {
  query?: string;
  /** The number of a rules section. */
  section?: string;
}

/** The library over a table is open while something is wanted of it. */
export const lookup = $state<{ wanted?: Lookup }>({});
