const AT_START = /^(terrain\.(?!grow)|ships\.(count|traders)$)/;
const AT_BIRTH = /^(teams\.\d+\.kit|flasks\.start|scouts\.startAmmo|rarities\.\w+\.weight)$/;
const HEAD_COUNTS = /^(enemies\.count|teams\.\d+\.size)$/;

/** If changing a setting does not wholly reach a running match, a sentence that says so. */
export function lagOf(path: string, before: unknown, after: unknown): string | undefined {
  if (before === after) return undefined;
  if (AT_START.test(path)) return 'It applies after a restart.';
  if (AT_BIRTH.test(path)) return 'Until a restart, it applies only to new units.';
  const isLowered = HEAD_COUNTS.test(path) && Number(after) < Number(before);
  return isLowered ? 'Until a restart, the units that are already here stay.' : undefined;
}
