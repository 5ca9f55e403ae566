import {
  amount,
  pickName,
  section,
  share,
  whole,
  type PackSettings,
  type SettingsOf,
} from '@isorama/sim-core';
import { z } from 'zod';
import { DEFAULT_KITS, kitSchema } from './kits';
import { DIFFICULTIES } from './level';

const team = {
  kit: z.string().default('brawler').describe('Its heroes’ kit: a name in `kits`.'),
  difficulty: z
    .enum(DIFFICULTIES)
    .nullable()
    .default(null)
    .describe('Its heroes’ reflexes. Unset: hard, or easy against a person.'),
};

const beats = (name: string, castBeat: number, retreatBeat: number) =>
  section(`A hero on ${name}.`, {
    castBeat: whole(castBeat, 'It casts damage on one tick in this many.', 1),
    retreatBeat: whole(retreatBeat, 'A kiter steps back on one tick in this many.', 1),
  });

const sections = {
  heroes: section('The stance controller.', {
    sightRange: amount(1e9, 'It ignores foes farther away than this.'),
    closeRange: amount(60, 'A brawler stops this near its target.'),
    hurtBelow: share(0.6, 'A hero is hurt below this share of health.'),
    easy: beats('easy', 45, 3),
    normal: beats('normal', 18, 2),
    hard: beats('hard', 1, 1),
  }),
  kits: z.record(z.string(), kitSchema).prefault(DEFAULT_KITS).describe('Heroes’ kits, by name.'),
};
export type HeroesConfig = SettingsOf<typeof sections> & { teams: SettingsOf<typeof team>[] };

export const heroesSettings: PackSettings<HeroesConfig> = {
  sections,
  team,
  presets: { duel: { 'teams.1.kit': 'kiter' } },
  isNewEntry: (section, value) => section === 'kits' && 'stance' in value,
  settle({ teams, kits }) {
    teams.forEach((each, index) => {
      each.kit = pickName(`teams.${index}.kit`, each.kit, Object.keys(kits));
    });
  },
};
