import { definePack, type RoleRules } from '@isorama/sim-core';
import type { Fighter } from '../combat/world';
import { LOOKS } from '../looks';
import { SURVIVAL_ROLES } from './level';
import { clearMonsters, rollRarity, spawnMonsters } from './monsters';
import { survivalSettings, type SurvivalConfig, type SurvivalWorld } from './settings';
import { enemyActions, enemyBehaviour } from './enemies';

type Role = RoleRules<SurvivalWorld> & Fighter<SurvivalConfig>;

const roles: Record<(typeof SURVIVAL_ROLES)[number], Role> = {
  survivor: {
    look: LOOKS.indexOf('survivor'),
    isDriven: true,
    playerRank: 2,
    hasFlasks: true,
    body: ({ player }) => player,
    abilities: ({ player }) => [player.area, player.projectile, player.melee],
  },
  monster: {
    look: LOOKS.indexOf('monster'),
    team: 1,
    isWild: true,
    dropsLoot: true,
    body({ enemies: { health, radius, speedShare, damage }, player }) {
      const speed = speedShare * player.speed;
      return { health, radius, speed, damage, mana: 0, healthRegen: 0, manaRegen: 0 };
    },
    behaviour: enemyBehaviour,
    actions: enemyActions,
    quota: ({ enemies }) => enemies.count,
    leader: (world, random) => ({ rarity: rollRarity(world, random) }),
  },
};

/** A survivor among monsters. */
export const survival = definePack<SurvivalWorld>({
  name: 'survival',
  needs: ['combat', 'logic'],
  settings: survivalSettings,
  rules: { roles, commands: { spawn: spawnMonsters, clear: clearMonsters } },
});
