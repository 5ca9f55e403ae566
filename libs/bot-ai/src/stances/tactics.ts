import {
  reachOf,
  SLOTS_PER_FORM,
  wouldLand,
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

/** The distances at which it stands still. A kiter with no skillshot in this form closes in. */
export function bandOf(
  { stance, gear }: Pick<Duel, 'stance' | 'gear'>,
  closeRange: number,
): { inner: number; outer: number } {
  const [longest] = abilitiesIn(gear, gear.form)
    .map(({ ability }) => ability)
    .filter(({ effect, targeting }) => effect === 'damage' && targeting === 'skillshot')
    .sort((a, b) => b.range - a.range);
  if (stance !== 'kiter' || !longest) return { inner: 0, outer: closeRange };
  return { inner: longest.range - longest.radius, outer: reachOf(longest) };
}

/** An index into `FORMS`. The first rule that matches decides. */
export function wantedForm({ stance, gear, hurt, distance }: Duel): number {
  const healIsReady = abilitiesIn(gear, HUMAN).some(
    ({ ability, readyIn }) => ability.effect === 'heal' && readyIn === 0,
  );
  if (hurt && gear.form === ANIMAL && healIsReady) return HUMAN;

  if (stance === 'kiter') {
    const longestRange = (form: number) =>
      Math.max(
        0,
        ...abilitiesIn(gear, form).map(({ ability }) =>
          ability.effect === 'damage' ? ability.range : 0,
        ),
      );
    return longestRange(ANIMAL) > longestRange(HUMAN) ? ANIMAL : HUMAN;
  }

  const reaches = (form: number) =>
    abilitiesIn(gear, form).some(({ ability }) => wouldLand(ability, distance));
  return !reaches(gear.form) && reaches(1 - gear.form) ? 1 - gear.form : gear.form;
}

/** The slot for each kind of cast that it has a reason for and that passes the gate. */
export function castOptions(duel: Duel): Partial<Record<'transform' | 'heal' | 'attack', number>> {
  const { gear, hurt, distance } = duel;
  const first = (isFit: (view: AbilityView) => boolean) =>
    gear.abilities.find((view) => view.castable && isFit(view))?.slot;
  return {
    transform:
      wantedForm(duel) === gear.form
        ? undefined
        : first(({ ability }) => ability.effect === 'transform'),
    heal: first(({ ability }) => hurt && ability.effect === 'heal'),
    attack: first(({ ability }) => wouldLand(ability, distance)),
  };
}

/** `phase` is from 0 up to 1, and says where in the period the beat comes. */
export const isBeat = (tick: number, phase: number, period: number): boolean =>
  tick % period === Math.floor(phase * period);
