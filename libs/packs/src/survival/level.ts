export const SURVIVAL_ROLES = ['survivor', 'monster'] as const;
