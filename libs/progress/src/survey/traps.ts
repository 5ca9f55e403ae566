import type { Part } from '../model/parts';
import type { Solution, Turn } from '../solve/search';
import { listOf, titleOf, titleOfItem } from '../wording';

/** A message gives the last of a longer list of steps. */
const STEPS_SHOWN = 8;

const VERBS: Partial<Record<Part['kind'], string>> = {
  Door: 'opens',
  Switch: 'uses',
  Pickup: 'takes',
  Zone: 'enters',
  Unit: 'kills',
  Spawner: 'beats the units of',
  Timer: 'waits for',
};

function deedsOf({ play }: Solution, { move, before }: Turn): { part: Part; text: string }[] {
  const deed = (part: Part, verb = VERBS[part.kind]) => ({
    part,
    text: `${verb} ${titleOf(part)}`,
  });
  if (move.kind === 'chance') return [];
  if (move.kind !== 'walk') return [deed(move.kind === 'wait' ? move.timer : move.foe)];
  const { player, from, to } = move;
  const isNew = (part: Part) => part.kind === 'Door' || !from.triggers.includes(part);
  const left = from.triggers.filter(
    (part) => !to.triggers.includes(part) && part.out.some(({ signal }) => signal === 'left'),
  );
  const came = to.triggers.filter(
    (part) =>
      isNew(part) && (part.kind !== 'Zone' || part.out.some(({ signal }) => signal !== 'left')),
  );
  const isArmed = (part: Part) => play.isArmed(before, player, part);
  return [
    ...left.filter(isArmed).map((part) => deed(part, 'leaves')),
    ...came.filter(isArmed).map((part) => deed(part)),
  ];
}

/** What a turn shuts or uses up, as the end of a sentence. */
function lossOf({ model }: Solution, { before, after }: Turn, culprit: Part): string {
  const shut = model.partsOf('Door').filter(({ index }) => before[index] > after[index]);
  if (shut.length > 0) return `, which shuts ${listOf(shut.map(titleOf), 'and')}`;
  const spent = culprit.kind === 'Door' && culprit.node.takesKey && culprit.needs;
  return spent ? `, which uses up ${titleOfItem(spent)}` : '';
}

/** The steps that lead into a trap, and the part that springs it. */
export function describeTrap(
  solution: Solution,
  turns: readonly Turn[],
): { text: string; culprit?: Part } {
  const told = turns.map((turn) => ({ turn, deeds: deedsOf(solution, turn) }));
  const last = told.findLast(({ deeds }) => deeds.length > 0);
  const steps = told.flatMap(({ deeds }) => deeds.map(({ text }) => text));
  if (!last) return { text: 'walks off from where they start' };
  const { part: culprit } = last.deeds.find(({ part }) => part.isRisky) ?? last.deeds[0];
  const earlier = steps.length - STEPS_SHOWN;
  if (earlier > 1) steps.splice(0, earlier, `does ${earlier} other things`);
  const isOnward = last !== told.at(-1);
  const end = `${lossOf(solution, last.turn, culprit)}${isOnward ? ', and then walks on' : ''}`;
  return { text: `${steps.join(', then ')}${end}`, culprit };
}
