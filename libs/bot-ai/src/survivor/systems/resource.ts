import type { Flask } from '@isorama/packs';
import { Danger, type Situation } from '../situation';
import { isHurt } from './threat';

const hasFlask = ({ gear: { flasks } }: Situation, flask: Flask) =>
  flasks[flask].count > 0 && flasks[flask].ready;

export const isManaLow = ({ gear, config }: Situation): boolean =>
  gear.mana < config.survivor.manaReserve * gear.maxMana;

export const needsHealth = (situation: Situation): boolean =>
  isHurt(situation) && hasFlask(situation, 'health');

export function needsMana(situation: Situation): boolean {
  const { gear, config, danger } = situation;
  const isLow = gear.mana < config.survivor.manaFlaskBelow * gear.maxMana;
  return isLow && danger > Danger.None && hasFlask(situation, 'mana');
}
