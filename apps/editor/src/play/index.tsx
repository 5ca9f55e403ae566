import {
  Button,
  Debugger,
  EmptyState,
  MatchPanel,
  UnitInspector,
  type LiveMatch,
} from '@isorama/ui';
import {
  Activity,
  Bug,
  CirclePlay,
  Gauge,
  Pause,
  PersonStanding,
  Play,
  Square,
  Star,
  StepForward,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { useStore } from 'zustand';
import { playAction, sceneAction, type Editor, type Feature, type Panel } from '../model';
import { setMainScene } from '../model/project-file';
import { useEditor, useSceneTab } from '../workspace/use-editor';
import { LiveTree } from './live-tree';
import { playMainScene, playScene } from './playing';

/** A panel that shows the running match. Without one it says `promise`, and offers to play. */
function matchPanel(
  panel: Omit<Panel, 'component'>,
  Content: ComponentType<{ match: LiveMatch }>,
  promise: string,
): Panel {
  function MatchOrOffer() {
    const editor = useEditor();
    const tab = useSceneTab();
    const match = useStore(editor.play.state, (state) => state.match);
    if (match) {
      return (
        <div className="play-panel">
          <Content match={match} />
        </div>
      );
    }
    const offer = tab && (
      <Button icon={Play} onClick={() => void editor.run('play.scene')}>
        Play This Scene
      </Button>
    );
    return (
      <EmptyState icon={panel.icon} title="No match is running" actions={offer}>
        {promise}
      </EmptyState>
    );
  }
  return { ...panel, component: MatchOrOffer };
}

const isPlaying = ({ play }: Editor) => play.match !== undefined;

export const playFeature: Feature = {
  panels: [
    matchPanel(
      {
        id: 'live',
        title: 'Live',
        icon: Activity,
        dock: 'left',
        opensBehind: 'scene',
        help: 'editor.md#play',
      },
      LiveTree,
      'Its units are listed here.',
    ),
    matchPanel(
      {
        id: 'unit',
        title: 'Unit',
        icon: PersonStanding,
        dock: 'right',
        opensBehind: 'inspector',
        help: 'simulator.md#the-debug-panel',
      },
      UnitInspector,
      'Click a running unit to see its state here.',
    ),
    matchPanel(
      {
        id: 'match',
        title: 'Match',
        icon: Gauge,
        dock: 'right',
        opensBehind: 'inspector',
        help: 'simulator.md#the-debug-panel',
      },
      MatchPanel,
      'Its score and its bots’ switches show here.',
    ),
    matchPanel(
      {
        id: 'debugger',
        title: 'Debugger',
        icon: Bug,
        dock: 'bottom',
        help: 'simulator.md#the-debugger',
        minHeightPx: 380,
      },
      Debugger,
      'Scrub back through it here, and see why a bot did what it did.',
    ),
  ],
  actions: [
    {
      id: 'play.main',
      title: 'Play Main Scene',
      icon: CirclePlay,
      menu: 'Play',
      group: 'start',
      keys: ['F5'],
      run: playMainScene,
    },
    playAction({
      id: 'play.scene',
      title: 'Play This Scene',
      icon: Play,
      menu: 'Play',
      group: 'start',
      keys: ['F6'],
      run: (tab, editor) => playScene(editor, tab),
    }),
    playAction({
      id: 'play.paused',
      title: 'Start Paused',
      menu: 'Play',
      group: 'start',
      keys: ['Shift+F6'],
      run: (tab, editor) => playScene(editor, tab, { paused: true }),
    }),
    {
      id: 'play.pause',
      title: 'Pause or Resume',
      icon: Pause,
      menu: 'Play',
      group: 'run',
      keys: ['F7'],
      enabled: isPlaying,
      run: ({ play }) => play.match?.togglePaused(),
    },
    {
      id: 'play.step',
      title: 'Step One Tick',
      icon: StepForward,
      menu: 'Play',
      group: 'run',
      keys: ['F10'],
      enabled: isPlaying,
      run: ({ play }) => play.match?.step(),
    },
    {
      id: 'play.stop',
      title: 'Stop',
      icon: Square,
      menu: 'Play',
      group: 'run',
      keys: ['F8'],
      enabled: isPlaying,
      run: ({ play }) => play.stop(),
    },
    sceneAction({
      id: 'play.set-main',
      title: 'Set as Main Scene',
      icon: Star,
      menu: 'Play',
      group: 'main',
      run: ({ path }, editor) => setMainScene(editor, path),
    }),
  ],
};
