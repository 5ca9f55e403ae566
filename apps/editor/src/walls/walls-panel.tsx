import { doubtsAbout, type Walls } from '@isorama/scene';
import { Button, EmptyState, Section } from '@isorama/ui';
import { BrickWall } from 'lucide-react';
import { useMemo } from 'react';
import { FloorRuleSection } from '../floors/rule-section';
import { wallsOf } from '../geometry/nav-cells';
import type { SceneTab } from '../model';
import { useToolbox } from '../toolbox/use-toolbox';
import { useEditor, useSceneTab } from '../workspace/use-editor';
import { CellSection } from './cell-section';
import { RulesSection } from './rules-section';
import { useCalmVersion } from './use-calm-version';
import { VerdictButtons } from './verdict-buttons';
import './walls.css';

const BUILT_IN_RULES = [
  'A tile’s or an object’s own nav.',
  'A layer that is solid, or is named for collision or blocking.',
  'A flag such as collides, solid, blocked or walkable.',
  'The class Wall, and kinds of wall.',
  'A tile’s collision shapes.',
  'A layer’s nav.',
  'A layer named Walls: its shapes, and its tiles if nothing else speaks of walls.',
];

export function WallsPanel() {
  const tab = useSceneTab();
  return tab ? (
    <SceneWalls key={tab.path} tab={tab} />
  ) : (
    <EmptyState icon={BrickWall} title="No scene is open" />
  );
}

function SceneWalls({ tab }: { tab: SceneTab }) {
  const editor = useEditor();
  const { tool, wallCell } = useToolbox(tab).settings;
  const pointing = tool === 'walls';
  const version = useCalmVersion(tab.scene);
  const { walls } = useMemo(
    () => ({ version, walls: wallsOf(tab.scene, pointing) }),
    [tab, version, pointing],
  );
  if (typeof walls === 'string')
    return (
      <EmptyState icon={BrickWall} title="No nav cells">
        {walls}
      </EmptyState>
    );
  const unread = tab.scene.settings.assets.find(({ error }) => error);

  return (
    <div className="inspector walls-panel">
      {unread && (
        <p className="property-error" role="alert">
          {unread.error}
        </p>
      )}
      {pointing && wallCell ? (
        <CellSection
          key={`${wallCell.x},${wallCell.y},${wallCell.floor}`}
          walls={walls}
          tile={wallCell}
        />
      ) : (
        <Section title="Cell">
          <p className="inspector-note">
            Click a cell to see what makes it solid, and to change all like it.
          </p>
          <Button icon={BrickWall} pressed={pointing} onClick={() => void editor.run('tool.walls')}>
            Inspect Walls
          </Button>
        </Section>
      )}
      <Doubts walls={walls} />
      <RulesSection walls={walls} />
      <FloorRuleSection scene={tab.scene} />
      <Section title="Built-in rules" defaultOpen={false}>
        <p className="inspector-note">
          Tried after the project’s. Nothing blocks in a layer with solid off.
        </p>
        <ol className="built-in-rules">
          {BUILT_IN_RULES.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
      </Section>
    </div>
  );
}

function Doubts({ walls }: { walls: Walls }) {
  const doubts = useMemo(() => doubtsAbout(walls), [walls]);
  if (doubts.length === 0) return null;
  return (
    <Section title="Doubts">
      {doubts.map(({ question, like }) => (
        <div key={question} role="group" aria-label={question}>
          <p className="wall-reason">{question}</p>
          {like && <VerdictButtons scene={walls.scene} like={like} />}
        </div>
      ))}
    </Section>
  );
}
