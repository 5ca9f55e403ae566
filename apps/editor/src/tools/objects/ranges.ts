import { mapProperties, groundAnchor, parseConfig, readProperties } from '@isorama/scene';
import type { Scene, SceneObject } from '@isorama/scene';
import { InputError, reachOf, resolveConfig, unitProperties } from '@isorama/sim-core';
import type { SimConfig } from '@isorama/sim-core';
import { COLORS, groundCircle, type Mark } from '../marks';
import { plus } from '../plane';
import type { Figure } from './figures';

type Rules = { config: SimConfig; tileUnits: number } | undefined;

const rulesByProperties = new WeakMap<object, Rules>();

/** Undefined while the scene's config is faulty, which the Problems panel reports. */
function rulesOf(scene: Scene): Rules {
  const { map } = scene;
  if (!rulesByProperties.has(map.properties)) {
    const { preset, config, tileUnits } = readProperties(
      mapProperties,
      scene.propertiesOf(),
    ).values;
    try {
      rulesByProperties.set(map.properties, {
        config: resolveConfig(preset, parseConfig(config)),
        tileUnits,
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      rulesByProperties.set(map.properties, undefined);
    }
  }
  return rulesByProperties.get(map.properties);
}

/** By name, in world units, the widest first. */
function rangesOf(unit: SceneObject, config: SimConfig): Record<string, number> {
  const { role, team = 0, kit } = readProperties(unitProperties, unit.properties).values;
  const { enemies, player, kits, teams } = config;
  if (role === 'monster') return { aggro: enemies.aggroRange, attack: enemies.attackRange };
  if (role === 'survivor')
    return { projectile: player.projectile.range, melee: player.melee.range };
  if (role === 'crew') return { stroll: config.crew.strollRange };
  const forms = role === 'hero' ? kits[kit ?? teams[team].kit] : undefined;
  if (!forms) return {};
  const reach = (form: 'human' | 'animal') =>
    Math.max(0, ...forms[form].filter(({ effect }) => effect === 'damage').map(reachOf));
  return { 'human reach': reach('human'), 'animal reach': reach('animal') };
}

/** How far a unit sees and strikes under the scene's own SimConfig, as circles on the ground. */
export function rangeMarks({ object, offset }: Figure): Mark[] {
  const { ground } = object.scene;
  const rules = object.type === 'Unit' && ground.isPlane ? rulesOf(object.scene) : undefined;
  if (!rules) return [];
  return Object.entries(rangesOf(object, rules.config)).flatMap(([name, range], index): Mark[] => {
    const circle = groundCircle(ground, groundAnchor(object), range / rules.tileUnits).map((at) =>
      plus(at, offset),
    );
    const color = index === 0 ? COLORS.slow : COLORS.refused;
    const lowest = circle.reduce((a, b) => (b.y > a.y ? b : a));
    return [
      { kind: 'lines', paths: [circle], closed: true, color, dashed: true, widthPx: 1 },
      { kind: 'text', at: lowest, text: `${name} ${range}`, color },
    ];
  });
}
