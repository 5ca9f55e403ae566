import type { Point, Size } from '@isorama/scene';
import { Spacer } from './spacer';

const LABEL = {
  heightPx: 18,
  paddingPx: 12,
  mostPx: 180,
  font: '11.5px "Inter Variable", sans-serif',
};

export interface Label {
  key: string;
  text: string;
  /** The middle of its top edge. */
  at: Point;
  kind: 'system' | 'marked' | 'fleet' | 'ship';
  opacity: number;
  /** How far it keeps from others. */
  gapPx?: number;
}

/**
 * The page's elements over the picture: labels and ships. Each frame pins what it shows, and all
 * else is taken down, so none can be left behind by a zoom or a move.
 */
export class Pins {
  private readonly elements = new Map<string, HTMLElement>();
  private readonly pinned = new Set<string>();
  private readonly ruler = document.createElement('canvas').getContext('2d');
  private spacer = new Spacer({ width: 0, height: 0 });

  constructor(private readonly parent: HTMLElement) {}

  /** Labels keep clear of `controls`. */
  begin(screen: Size, controls: Iterable<HTMLElement>): void {
    this.pinned.clear();
    this.spacer = new Spacer(screen);
    if (this.ruler) this.ruler.font = LABEL.font;
    for (const {
      offsetLeft: x,
      offsetTop: y,
      offsetWidth: width,
      offsetHeight: height,
    } of controls) {
      this.spacer.reserve({ x, y, width, height });
    }
  }

  pin(key: string, create: () => HTMLElement): HTMLElement {
    const element = this.elements.get(key) ?? this.parent.appendChild(create());
    this.elements.set(key, element);
    this.pinned.add(key);
    return element;
  }

  /** False if there is no room for it, or it is there already. So pin the most wanted first. */
  label({ key, text, at, kind, opacity, gapPx = 2 }: Label): boolean {
    if (this.pinned.has(key)) return false;
    const textPx = Math.ceil(this.ruler?.measureText(text).width ?? 0);
    const width = Math.min(textPx + LABEL.paddingPx, LABEL.mostPx);
    const [x, y] = [Math.round(at.x - width / 2), Math.round(at.y)];
    if (!this.spacer.take({ x, y, width, height: LABEL.heightPx }, gapPx)) return false;
    const element = this.pin(key, () => document.createElement('span'));
    element.className = `galaxy-label galaxy-label-${kind}`;
    if (element.textContent !== text) element.textContent = text;
    element.style.cssText = `width:${width}px;opacity:${opacity};transform:translate(${x}px,${y}px)`;
    return true;
  }

  end(): void {
    for (const [key, element] of this.elements) {
      if (this.pinned.has(key)) continue;
      element.remove();
      this.elements.delete(key);
    }
  }
}
