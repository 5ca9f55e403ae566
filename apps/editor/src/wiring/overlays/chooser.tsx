import { terminalsOf } from '@isorama/scene';
import { DropdownMenu } from 'radix-ui';
import { useStore } from 'zustand';
import type { SceneTab } from '../../model';
import { titleOf } from '../../model/names';
import type { Pair } from '../../model/wire';
import { labelOfWire } from '../../nodes/wiring';
import { toolboxOf } from '../../toolbox';
import type { Screen } from '../../viewport/screen';
import { connect } from '../tools/connect';
import '../wiring.css';

const noteOf = ({ from, to, link }: Pair) =>
  link ? terminalsOf(to).actions[link.action] : `of ${titleOf(from)}`;

/** The menu of ways to join two nodes, where a drag between them ended. */
export function Chooser({ screen, tab }: { screen: Screen; tab: SceneTab }) {
  const { editor, stage, element } = screen;
  const box = toolboxOf(editor, tab);
  const offer = useStore(box.state, (settings) => settings.offer);
  if (!offer) return null;
  const { x: left, y: top } = stage.camera.worldToScreen(offer.at);
  const [{ from, to }] = offer.pairs;
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={() => box.set({ offer: undefined })}>
      <DropdownMenu.Trigger asChild>
        <span
          className="chooser-anchor"
          aria-label={`Connect ${titleOf(from)} to ${titleOf(to)}`}
          style={{ left, top }}
        />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu chooser"
          align="start"
          sideOffset={8}
          collisionPadding={8}
          loop
          // Enter then takes the likeliest.
          onFocus={({ target, currentTarget }) =>
            target === currentTarget &&
            currentTarget.querySelector<HTMLElement>('.menu-item')?.focus()
          }
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) element.focus();
          }}
        >
          {offer.pairs.map((pair, index) => (
            <DropdownMenu.Item
              key={index}
              className="menu-item"
              onSelect={() => void editor.attempt(() => connect(box, pair))}
            >
              {labelOfWire(pair)}
              <span className="menu-shortcut">{noteOf(pair)}</span>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
