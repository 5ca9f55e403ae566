/** Whether a file or a folder is no part of a project: it is hidden, or a tool has made it. */
export const isUnlisted = (name: string): boolean =>
  name.startsWith('.') || name === 'node_modules' || name === 'storybook-static';
