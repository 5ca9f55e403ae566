import type { LookPictures } from '@isorama/render-iso';
import { DIRECTIONS, type Direction } from '@isorama/scene';
import { POSES } from '@isorama/sim-core/frame';
import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { TilesetTab } from '../../model/tileset-tab';
import { plainContext } from '../../tiles/pictures';
import { onNextFrames, previewOf, shownClip, type Clock } from './preview';

const COLUMNS: readonly Direction[] = ['s', 'se', 'e', 'ne', 'n', 'nw', 'w', 'sw'];
const CELL_PX = 56;

interface TableProps {
  tab: TilesetTab;
  pictures: LookPictures;
  clock: Clock;
}

/** Every action in every direction, playing as a match would show it. */
export function AnimationTable({ tab, pictures, clock }: TableProps) {
  const preview = previewOf(tab);
  const chosen = useStore(preview);
  const { look } = pictures;
  return (
    <div className="look-table">
      <table aria-label="Animations">
        <thead>
          <tr>
            <td />
            {COLUMNS.map((name) => (
              <th key={name} scope="col">
                {name.toUpperCase()}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...new Set([...POSES, ...look.actions.keys()])].map((action) => (
            <tr key={action}>
              <th scope="row" title={action}>
                {action}
              </th>
              {COLUMNS.map((name) => {
                const direction = DIRECTIONS.indexOf(name);
                const { clip, isOwn, note } = shownClip(look, action, direction);
                const choose = () => {
                  preview.setState({ action, direction });
                  const { animation = [], id = 0 } = clip?.tile ?? {};
                  tab.select(animation.length > 0 ? animation.map(({ tileId }) => tileId) : [id]);
                };
                return (
                  <td key={name}>
                    <button
                      type="button"
                      aria-label={`${action} ${name}${note && `, ${note}`}`}
                      aria-pressed={chosen.action === action && chosen.direction === direction}
                      data-borrowed={isOwn ? undefined : ''}
                      title={note}
                      onClick={choose}
                    >
                      <Cell {...{ pictures, clock, action, direction }} team={chosen.team} />
                      <span>{note}</span>
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cell(
  props: Omit<TableProps, 'tab'> & { action: string; direction: number; team: number },
) {
  const { pictures, clock, action, direction, team } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(CELL_PX * devicePixelRatio);
  useEffect(() => {
    const context = canvas.current && plainContext(canvas.current);
    if (!context) return;
    const { y, width, height } = pictures.bounds;
    const fit = side / Math.max(width, height);
    const zoom = fit >= 1 ? Math.floor(fit) : fit;
    const foot = {
      x: Math.round(side / 2) / zoom,
      y: Math.round(side / 2 - (y + height / 2) * zoom) / zoom,
    };
    const shot = { action, direction, team };
    const draw = () => {
      context.resetTransform();
      context.clearRect(0, 0, side, side);
      context.scale(zoom, zoom);
      Object.assign(context, { imageSmoothingEnabled: zoom < 1, imageSmoothingQuality: 'high' });
      pictures.draw(context, foot, { ...shot, timeMs: clock.timeMs });
    };
    draw();
    return onNextFrames(clock, pictures, shot, draw);
  }, [pictures, clock, action, direction, team, side]);
  return <canvas ref={canvas} aria-hidden width={side} height={side} />;
}
