import type { Flask } from '@isorama/packs';
import type { Plan } from '../plan';
import { Danger, type Situation } from '../situation';

/** Drinks at its thresholds, though mana only in a fight, and asks combat to save mana when low. */
export function resource({ me, gear, config, danger }: Situation): Plan {
  const { healthFlaskBelow, manaFlaskBelow, manaReserve } = config.survivor;
  const has = (flask: Flask) => gear.flasks[flask].count > 0 && gear.flasks[flask].ready;
  const thrifty = gear.mana < manaReserve * gear.maxMana;
  if (me.health < healthFlaskBelow * me.maxHealth && has('health'))
    return { thrifty, drink: 'health' };
  const needsMana = gear.mana < manaFlaskBelow * gear.maxMana && danger > Danger.None;
  return needsMana && has('mana') ? { thrifty, drink: 'mana' } : { thrifty };
}
