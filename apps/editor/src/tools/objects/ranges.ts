import { groundAnchor, readProperties, type SceneObject } from '@isorama/scene';
import { reachOf, unitProperties, type SimConfig } from '@isorama/packs';
import type { Figure } from '../../geometry/figures';
import { plus } from '../../geometry/plane';
import { matchRulesOf } from '../../nodes/match-rules';
import { roleOf } from '../../nodes/roles';
import { COLORS, groundCircle, type Mark } from '../../toolbox/marks';

/** By name, in world units, the widest first. */
function rangesOf(unit: SceneObject, config: SimConfig): Record<string, number> {
  const { base: role } = roleOf(unit);
  const { team = 0, kit } = readProperties(unitProperties, unit.properties).values;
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
  const rules = object.type === 'Unit' && ground.isPlane ? matchRulesOf(object.scene) : undefined;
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
