import { definePack, pickName, placeOfNode, type Birth, type RoleRules } from '@isorama/sim-core';
import type { Ability } from '../combat/abilities';
import type { CombatWorld, Fighter } from '../combat/world';
import { LOOKS } from '../looks';
import { FORMS, type Kit } from './kits';
import { HERO_ROLES } from './level';
import { heroesSettings, type HeroesConfig } from './settings';

type HeroesWorld = CombatWorld & { config: HeroesConfig };
type Role = RoleRules<HeroesWorld> & Fighter<HeroesConfig>;

const [HUMAN, ANIMAL] = FORMS.map((form) => LOOKS.indexOf(form));

/** A hero's variant is its kit. Asked for none, it has the first. */
const kitIn = ({ kits }: HeroesConfig, name: string) => kits[name] ?? Object.values(kits)[0];

const joined = new WeakMap<Kit, Ability[]>();

function abilitiesOf(kit: Kit): Ability[] {
  let abilities = joined.get(kit);
  if (!abilities) joined.set(kit, (abilities = [...kit.human, ...kit.animal]));
  return abilities;
}

const roles: Record<(typeof HERO_ROLES)[number], Role> = {
  hero: {
    look: HUMAN,
    isDriven: true,
    playerRank: 2,
    variantOf(world, { kit, team, node }: Birth & { kit?: string }) {
      const { kits, teams } = world.config;
      if (!kit || !node) return teams[team].kit;
      return pickName(`${placeOfNode(world, node)}: its kit`, kit, Object.keys(kits));
    },
    body: kitIn,
    abilities: (config, kit) => abilitiesOf(kitIn(config, kit)),
  },
};

/** Heroes, who each have a kit of two forms. */
export const heroes = definePack<HeroesWorld>({
  name: 'heroes',
  needs: ['combat'],
  settings: heroesSettings,
  frame({ state, slotOfId }, { units: { look } }, indexes) {
    for (const [id, { form }] of state.gear) {
      const index = indexes[slotOfId.get(id) ?? 0];
      // One with a look of its own keeps it.
      if (form === 1 && look[index] < LOOKS.length) look[index] = ANIMAL;
    }
  },
  rules: { roles },
});
