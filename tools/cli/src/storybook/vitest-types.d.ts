/** A Vitest plugin that makes a test of each story from `isorama/storybook`. */
export function storyTests(options?: {
  /** The folder of `isorama.json`, from the working folder. Default: the nearest one at or above each story. */
  project?: string;
}): { name: string };
