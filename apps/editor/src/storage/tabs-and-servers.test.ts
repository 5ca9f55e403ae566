import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Desk, PORTS, type Tab } from './tabs-and-servers.testkit';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ACTS =
  'open open edit edit edit undo save deliver deliver deliver crash stop reconnect'.split(' ');
const stories = fc.array(fc.tuple(fc.constantFrom(...ACTS), fc.nat(11), fc.nat(11)), {
  minLength: 15,
  maxLength: 60,
  size: 'max',
});

/** Lets every tab write down its edits and ask what it has to, and answers with one side. */
async function settle(desk: Desk, side = 0) {
  await vi.advanceTimersByTimeAsync(1000);
  for (const { editor } of desk.tabs) {
    const [question] = editor.questions.state.getState().waiting;
    question?.answer(question.choices[side % question.choices.length]);
  }
  await vi.advanceTimersByTimeAsync(1000);
}

async function deliverAll(desk: Desk) {
  while (desk.requests.length > 0) {
    await desk.requests.shift()!.handle();
    await settle(desk);
  }
}

/** Acts out a story. Gives the labels that stand, and the undone ones that no one else had seen. */
async function actOut(
  desk: Desk,
  story: [string, number, number][],
  profiles: number,
  servers: number,
) {
  const [made, undone, shared] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [index, [act, a, b]] of story.entries()) {
    const tab: Tab | undefined = [...desk.tabs][a % desk.tabs.size];
    const port = b % PORTS.length;
    if (act === 'open' && desk.tabs.size < 4) {
      if (servers === 1) await desk.stopServer(1 - port);
      const { labels } = await desk.openTab(a % profiles, port);
      const kept = (await desk.files.keptCopies()).flatMap(({ file }) => labelsIn(desk, file));
      for (const label of [...labels, ...kept]) if (!undone.has(label)) shared.add(label);
    } else if (act === 'edit' && tab) {
      tab.addLabel(`label${index}`);
      made.add(`label${index}`);
    } else if (act === 'undo' && tab) {
      const { steps, position } = tab.scene.history;
      const label = steps[position - 1]?.name;
      if (!made.delete(label)) continue;
      tab.scene.history.undo();
      if (!shared.has(label)) undone.add(label);
    } else if (act === 'save' && tab?.online) {
      for (const label of tab.labels) shared.add(label);
      void tab.editor.disk.save(tab.scene);
    } else if (act === 'deliver')
      await desk.requests.splice(a % desk.requests.length, 1)[0]?.handle();
    else if (act === 'stop') await desk.stopServer(port, a % 6);
    else if (act === 'crash') tab?.crash();
    else if (act === 'reconnect') tab?.reconnect();
    await settle(desk, b);
  }
  return { made, undone };
}

const labelsIn = (desk: Desk, path: string) => desk.files.text(path).match(/label\d+/g) ?? [];

/** All stops, and the user opens the editor in each profile and saves. Gives each label on disk. */
async function comeBack(desk: Desk, profiles: number) {
  for (const tab of desk.tabs) tab.crash();
  for (const port of PORTS) await desk.stopServer(port);
  for (let profile = 0; profile < profiles; profile++) {
    const tab = await desk.openTab(profile, 0);
    await settle(desk, 1);
    await tab.editor.disk.save(tab.scene);
    await deliverAll(desk);
    tab.crash();
  }
  return [...desk.files.contents.keys()].flatMap((path) => labelsIn(desk, path));
}

test.each([
  [1, 1],
  [1, 2],
  [2, 2],
])(
  'with %i browser profiles and %i servers, no order of tabs, restarts and crashes loses an edit',
  async (profiles, servers) => {
    await fc.assert(
      fc.asyncProperty(stories, async (story) => {
        const desk = new Desk();
        const { made, undone } = await actOut(desk, story, profiles, servers);
        const found = await comeBack(desk, profiles);
        expect([...made].filter((label) => !found.includes(label))).toEqual([]);
        // Another profile, or a second server, cannot know of an undo that no server has heard of.
        if (profiles + servers === 2)
          expect(found.filter((label) => undone.has(label))).toEqual([]);

        // With all saved, nothing is left to come back.
        for (let profile = 0; profile < profiles; profile++) {
          const { editor, origin } = await desk.openTab(profile, 0);
          await deliverAll(desk);
          expect([editor.output.state.getState().lines, origin.entries]).toEqual([[], {}]);
        }
        expect([...desk.folder.keys()].filter((key) => key.startsWith('draft'))).toEqual([]);
      }),
      { numRuns: 150 },
    );
  },
);

test('a tab that another server took for gone puts its whole draft back in the project', async () => {
  const desk = new Desk();
  const first = await desk.openTab(0, 0);
  for (const name of ['label1', 'label2']) {
    first.addLabel(name);
    await settle(desk);
    await deliverAll(desk);
    if (name === 'label2') first.crash();
    const other = await desk.openTab(1, 1);
    await deliverAll(desk);
    expect(other.labels).toEqual(first.labels);
    other.crash();
  }
  expect(await desk.files.keptCopies()).toEqual([]);
});

test('a draft that another profile has saved does not come back from the first', async () => {
  const desk = new Desk();
  const first = await desk.openTab(0, 0);
  first.addLabel('label1');
  await settle(desk);
  await deliverAll(desk);
  first.crash();
  const other = await desk.openTab(1, 0);
  await other.editor.disk.save(other.scene);
  await deliverAll(desk);
  const { editor, labels } = await desk.openTab(0, 0);
  expect([labels, editor.output.state.getState().lines]).toEqual([['label1'], []]);
});

test('an edit that overtakes the closing of its draft stays in the project', async () => {
  const desk = new Desk();
  const first = await desk.openTab(0, 0);
  first.addLabel('label1');
  await settle(desk);
  await deliverAll(desk);
  const other = await desk.openTab(1, 1);
  first.addLabel('label2');
  await settle(desk);
  desk.requests.reverse();
  await deliverAll(desk);
  for (const tab of [first, other]) tab.crash();
  expect((await desk.openTab(2, 0)).labels).toEqual(['label1', 'label2']);
});
