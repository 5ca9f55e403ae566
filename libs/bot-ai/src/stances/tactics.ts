import {
  reachOf,
  SLOTS_PER_FORM,
  wouldLand,
  type Ability,
  type AbilityView,
  type GearView,
  type Kit,
} from '@isorama/packs';

const HUMAN = 0;
const ANIMAL = 1;

/** What a hero's choices depend on. */
export interface Duel {
  stance: Kit['stance'];
  gear: Pick<GearView, 'form' | 'abilities'>;
  hurt: boolean;
  /** To its target. */
  distance: number;
}

export const abilitiesIn = ({ abilities }: Duel['gear'], form: number): AbilityView[] =>
  abilities.slice(form * SLOTS_PER_FORM, (form + 1) * SLOTS_PER_FORM);

export const isHurt = (health: number, maxHealth: number, below: number): boolean =>
  maxHealth > 0 && health < below * maxHealth;

function longestShot(views: AbilityView[]): Ability | undefined {
  let longest: Ability | undefined;
  for (const { ability } of views) {
    const isShot = ability.effect === 'damage' && ability.targeting === 'skillshot';
    if (isShot && (!longest || ability.range > longest.range)) longest = ability;
  }
  return longest;
}

const longestRange = (views: AbilityView[]) =>
  views.reduce(
    (most, { ability }) => (ability.effect === 'damage' ? Math.max(most, ability.range) : most),
    0,
  );

const isReadyHeal = ({ ability, readyIn }: AbilityView) =>
  ability.effect === 'heal' && readyIn === 0;

/** The distances at which it stands still. A kiter with no skillshot in this form closes in. */
export function bandOf(
  { stance, gear }: Pick<Duel, 'stance' | 'gear'>,
  closeRange: number,
): { inner: number; outer: number } {
  const longest = stance === 'kiter' ? longestShot(abilitiesIn(gear, gear.form)) : undefined;
  if (!longest) return { inner: 0, outer: closeRange };
  return { inner: longest.range - longest.radius, outer: reachOf(longest) };
}

/** An index into `FORMS`. The first rule that matches decides. */
export function wantedForm({ stance, gear, hurt, distance }: Duel): number {
  if (hurt && gear.form === ANIMAL && abilitiesIn(gear, HUMAN).some(isReadyHeal)) return HUMAN;
  if (stance === 'kiter')
    return longestRange(abilitiesIn(gear, ANIMAL)) > longestRange(abilitiesIn(gear, HUMAN))
      ? ANIMAL
      : HUMAN;

  const reaches = (form: number) =>
    abilitiesIn(gear, form).some(({ ability }) => wouldLand(ability, distance));
  return !reaches(gear.form) && reaches(1 - gear.form) ? 1 - gear.form : gear.form;
}

/** The slot for each kind of cast that it has a reason for and that passes the gate. */
export function castOptions(duel: Duel): Partial<Record<'transform' | 'heal' | 'attack', number>> {
  const { gear, hurt, distance } = duel;
  let transform, heal, attack;
  for (const { ability, castable, slot } of gear.abilities) {
    if (!castable) continue;
    if (ability.effect === 'transform') transform ??= slot;
    if (ability.effect === 'heal' && hurt) heal ??= slot;
    if (wouldLand(ability, distance)) attack ??= slot;
  }
  if (transform !== undefined && wantedForm(duel) === gear.form) transform = undefined;
  return { transform, heal, attack };
}

/** `phase` is from 0 up to 1, and says where in the period the beat comes. */
export const isBeat = (tick: number, phase: number, period: number): boolean =>
  tick % period === Math.floor(phase * period);
