import type { WangSet } from '@isorama/scene';
import { memo } from 'react';
import { useStore } from 'zustand';
import type { TilesetTab } from '../../model/tileset-tab';
import { groundMatrix, groundOf } from '../ground';
import type { ModeProps } from '../mode';
import { currentTerrain, terrainStateOf } from './brush';
import { applyLayout, LAYOUTS, rowsOf, type Layout } from './layouts';
import { patternOf, transitionsOf, type Transition } from './patterns';
import { cssColorOf, patternPaths } from './slots';

const SLOT_NAMES = 'top,top right,right,bottom right,bottom,bottom left,left,top left'.split(',');

export const nameOfColor = ({ colors }: WangSet, color: number) =>
  color === 0 ? 'nothing' : colors[color - 1].name || `Terrain ${color}`;

/** The usual layouts, and the patterns that the current set has and lacks. */
export function TerrainShelf({ tab }: ModeProps) {
  useStore(terrainStateOf(tab));
  const { wangSet } = currentTerrain(tab);
  const { isometric } = groundOf(tab.editor, tab.tileset);
  const transitions = wangSet ? transitionsOf(tab.tileset, wangSet, isometric) : [];
  return (
    <div className="terrain-shelf">
      <Layouts tab={tab} />
      <div role="group" aria-label="Patterns" className="terrain-patterns">
        {wangSet &&
          transitions.map((transition) => (
            <Patterns key={transition.colors.join()} {...{ tab, wangSet, transition, isometric }} />
          ))}
        {transitions.length === 0 && (
          <p className="muted">
            Select a terrain’s tiles and click their layout, or add a set in the Inspector and paint
            it. The patterns that it lacks are then shown here.
          </p>
        )}
      </div>
    </div>
  );
}

const Layouts = memo(function Layouts({ tab }: ModeProps) {
  function apply(layout: Layout) {
    const { selected } = tab.state.getState();
    const inks = tab.document.edit(`Lay out ${layout.title}`, (tx) =>
      applyLayout(tx, tab.tileset, layout, selected, currentTerrain(tab)),
    );
    const { set, color, outside } = inks;
    terrainStateOf(tab).setState({ set, color, outside, pattern: undefined });
  }
  return (
    <div role="group" aria-label="Layouts" className="terrain-layouts">
      <h3>Layouts</h3>
      {LAYOUTS.map((layout) => (
        <button
          key={layout.title}
          type="button"
          className="swatch"
          onClick={() => void tab.editor.attempt(() => apply(layout))}
        >
          <svg aria-hidden viewBox={`0 0 ${layout.columns} ${rowsOf(layout)}`}>
            {layout.masks.map((mask, index) => (
              <g
                key={index}
                transform={`translate(${index % layout.columns} ${Math.floor(index / layout.columns)})`}
              >
                {mask !== undefined && <rect width={0.96} height={0.96} />}
                <path
                  d={patternPaths(layout.type, patternOf(layout.type, mask ?? 0, 1, 0))[0]?.path}
                />
              </g>
            ))}
          </svg>
          {layout.title}
        </button>
      ))}
    </div>
  );
});

interface PatternsProps {
  tab: TilesetTab;
  wangSet: WangSet;
  transition: Transition;
  isometric: boolean;
}

function Patterns({ tab, wangSet, transition: { colors, patterns }, isometric }: PatternsProps) {
  const held = currentTerrain(tab).pattern?.join();
  const missing = patterns.filter(({ present }) => !present).length;
  const [inside, outside] = colors.map((color) => nameOfColor(wangSet, color));
  const title = colors[1] ? `${inside} and ${outside}` : inside;
  const fills = colors.map((color) => cssColorOf(wangSet, color)).join();
  return (
    <div role="group" aria-label={title}>
      <h3>
        {title}
        <span data-missing={missing > 0 || undefined}>
          {missing > 0
            ? `${missing} of ${patterns.length} missing`
            : `all ${patterns.length} patterns`}
        </span>
      </h3>
      {patterns.map(({ pattern, present }) => (
        <PatternButton
          key={pattern.join()}
          {...{ tab, present, isometric, fills, inside, outside }}
          type={wangSet.type}
          first={colors[0]}
          text={pattern.join()}
          held={held === pattern.join()}
        />
      ))}
    </div>
  );
}

interface PatternButtonProps extends ModeProps {
  type: WangSet['type'];
  /** The pattern, and the two terrains' colours, as text, so that an edit renders few buttons again. */
  text: string;
  fills: string;
  first: number;
  inside: string;
  outside: string;
  present: boolean;
  held: boolean;
  isometric: boolean;
}

const PatternButton = memo(function PatternButton(props: PatternButtonProps) {
  const { tab, type, first, present, held, isometric } = props;
  const pattern = props.text.split(',').map(Number);
  const places = SLOT_NAMES.filter((_, slot) => pattern[slot] === first).join(', ');
  const what = places ? `${props.inside} at ${places}` : `All ${props.outside}`;
  const label = present ? what : `Missing: ${what}`;
  const box = { x: 0, y: 0, width: isometric ? 40 : 24, height: 24 };
  return (
    <button
      type="button"
      className="terrain-pattern"
      aria-label={label}
      title={`${label}. Click it, then the tile that shows it.`}
      aria-pressed={held}
      data-missing={!present || undefined}
      onClick={() =>
        terrainStateOf(tab).setState({ tool: 'paint', pattern: held ? undefined : pattern })
      }
    >
      <svg aria-hidden width={box.width} height={box.height}>
        <g transform={`matrix(${groundMatrix(box, isometric).join()})`}>
          <rect width={1} height={1} />
          {patternPaths(type, pattern).map(({ color, path }) => (
            <path key={color} d={path} fill={props.fills.split(',')[Number(color !== first)]} />
          ))}
        </g>
      </svg>
    </button>
  );
});
