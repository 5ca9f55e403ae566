import type { Model } from './model';
import { canShut, isPlain, isToldTo, type Item, type Part } from './parts';

/** Whether one who has less of an item may be short of it for something. */
export const isContested = ({ takers, users }: Item): boolean =>
  takers.length > 0 && (users.length > 1 || takers.some(canShut));

/** Whether it can be shut, stopped or used up, so that the order in which things are done matters. */
export function canBeUndone(part: Part): boolean {
  switch (part.kind) {
    case 'Door':
      return canShut(part) || (part.node.takesKey && !!part.needs && isContested(part.needs));
    case 'Counter':
      return isToldTo(part, 'subtract', 'reset');
    case 'Timer':
    case 'Spawner':
      return isToldTo(part, 'stop');
    default:
      return false;
  }
}

/** Whether no way leads through the places where it is set off, and nothing else is in them. */
const isAside = (part: Part): boolean =>
  part.rooms.every(({ sides, triggers, foes }) => {
    const ways = sides.filter(({ doors }) => !doors.some((door) => door === part));
    return ways.length <= 1 && ways.every(isPlain) && triggers.length === 1 && foes.length === 0;
  });

/**
 * Marks all that a player could regret setting off. The rest can only help, so a search does them
 * at once, in one order.
 */
export function markRisks(model: Model): void {
  const isCounted = ({ kind, node, into }: Part) =>
    kind === 'Counter' && (node.repeat || into.some(({ from }) => from.kind === 'Timer'));
  const isShared = ({ gives }: Part) => model.players.length > 1 && gives.length > 0;
  const isAvoided = (part: Part) => model.options.alone && model.isLoss(part);
  const risky = new Set(
    model.parts.filter(
      (part) => canBeUndone(part) || isCounted(part) || isShared(part) || isAvoided(part),
    ),
  );
  const burdens = new Set<Item>();
  for (const part of risky) {
    part.isRisky = true;
    for (const { from } of part.into) risky.add(from);
    // An item is a burden if one who has it cannot pass without setting this off.
    if (!part.needs || burdens.has(part.needs) || isAside(part)) continue;
    burdens.add(part.needs);
    for (const source of part.needs.sources) risky.add(source);
  }
}
