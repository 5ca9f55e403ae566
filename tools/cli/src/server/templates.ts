/** What `isorama new --template` offers. Each is a folder of `examples/games`. */
export const TEMPLATES = ['empty', 'stealth', 'tower-defence'] as const;
export type Template = (typeof TEMPLATES)[number];
