/** A setting's path or a node's, such as `@Red squad.count`, and its value as it was typed. */
export type Assignment = [path: string, value: string];

export const isOfNode = ([path]: readonly [string, ...unknown[]]): boolean =>
  path.trimStart().startsWith('@');
