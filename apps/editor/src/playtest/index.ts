import { matchesText } from '@isorama/playtest';
import { messageOf } from '@isorama/sim-core/error';
import { FlaskConical } from 'lucide-react';
import { describeGameOf } from '../game';
import { playAction, sceneAction, type Editor, type Feature, type SceneTab } from '../model';
import { followEdits } from './follow-edits';
import { playtestOf } from './playtest';
import { PlaytestPanel } from './playtest-panel';
import { startWebWorkers } from './web-workers';

async function runPlaytest(tab: SceneTab, editor: Editor): Promise<void> {
  const playtest = playtestOf(tab);
  editor.showPanel.emit('playtest');
  followEdits(editor, tab);
  try {
    const describeGame = () => describeGameOf(editor, tab.scene);
    const { summary, tally } = (await playtest.start(startWebWorkers, describeGame)) ?? {};
    if (!summary || !tally) return;
    const findings = [...summary.warnings, summary.verdict].map(({ headline }) => `${headline}.`);
    const size = matchesText(tally.endings.length);
    editor.output.log(`Playtested ${tab.path} over ${size}. ${findings.join(' ')}`);
  } catch (error) {
    throw new Error(`Cannot playtest. ${messageOf(error)}`, { cause: error });
  }
}

export const playtestFeature: Feature = {
  panels: [
    {
      id: 'playtest',
      title: 'Playtest',
      icon: FlaskConical,
      dock: 'bottom',
      help: 'playtesting.md#in-the-editor',
      component: PlaytestPanel,
    },
  ],
  actions: [
    playAction({
      id: 'playtest.run',
      title: 'Playtest This Scene',
      icon: FlaskConical,
      menu: 'Play',
      group: 'playtest',
      keys: ['F9'],
      enabled: (tab) => !playtestOf(tab).isRunning,
      run: runPlaytest,
    }),
    sceneAction({
      id: 'playtest.cancel',
      title: 'Cancel Playtest',
      menu: 'Play',
      group: 'playtest',
      enabled: (tab) => playtestOf(tab).isRunning,
      run: (tab) => playtestOf(tab).cancel(),
    }),
  ],
};
