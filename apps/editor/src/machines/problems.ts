import type { Place } from '@isorama/match/role-machines';
import { Scene, type Document, type Problem } from '@isorama/scene';
import type { Editor } from '../model';
import { machinesOf, type ExaminedGame } from './machines';

/** For a scene, those of its game's machines; for a file of code, those that are in it. */
export function machineProblemsIn(editor: Editor, document: Document): (Problem & Place)[] {
  const machines = machinesOf(editor);
  if (document instanceof Scene)
    return [machines.gameOf(document) ?? []].flat().flatMap(problemsOf);
  const all = [...machines.state.getState().games.values()].flatMap(problemsOf);
  return all.filter(({ file }) => file === document.path);
}

/** What is wrong with a game's machines. One that several roles share is listed once. */
function problemsOf({ source, roles }: ExaminedGame): (Problem & Place)[] {
  const problems = new Map<string, Problem & Place>();
  for (const { name, findings, fault } of roles) {
    const faults = fault ? [{ ...fault, code: 'bad-machine' }] : [];
    for (const { code, message, place = { file: source.entry, line: 0 } } of [
      ...faults,
      ...findings,
    ]) {
      const key = JSON.stringify([message, place]);
      if (problems.has(key)) continue;
      const severity = code === 'bad-machine' ? 'error' : 'warning';
      problems.set(key, {
        severity,
        code,
        message: `Role ${name}: ${message}`,
        node: null,
        ...place,
      });
    }
  }
  return [...problems.values()];
}
