import type { Point, Rect, Size } from '@isorama/scene';
import { Button, IconButton, useSize } from '@isorama/ui';
import { Minus, Plus, Scan } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  type ComponentProps,
  type PointerEvent,
  type ReactNode,
} from 'react';
import type { Camera } from '../../model/tileset-tab';
import './sheet.css';

/** The part of the art that is in sight, in the art's pixels. */
export interface View extends Rect {
  zoom: number;
}

/** The pointer, in the art's pixels. */
export interface ArtPointer extends Point {
  zoom: number;
  shift: boolean;
  /** Ctrl, or ⌘. */
  ctrl: boolean;
  /** The right button. */
  secondary: boolean;
}

/** What a press goes on to do. */
export interface Drag {
  move?(pointer: ArtPointer): void;
  end?(): void;
  /** For Escape. */
  cancel?(): void;
}

export interface ZoomViewProps extends Omit<ComponentProps<'div'>, 'children'> {
  label: string;
  /** All that there is to see. It fills the view while `camera` is undefined. */
  bounds: Rect;
  camera: Camera | undefined;
  onCamera(camera: Camera | undefined): void;
  /** Where this gives no drag, the right button pans, as the middle one and Space always do. */
  onPress?(pointer: ArtPointer): Drag | undefined;
  onHover?(pointer: ArtPointer | undefined): void;
  hint?: ReactNode;
  children(view: View): ReactNode;
}

const ZOOM = { least: 1 / 32, most: 32, fittedMost: 8, step: Math.SQRT2 };
const PADDING_PX = 28;

function fitted({ x, y, width, height }: Rect, room: Size): Camera {
  const fit = Math.min(
    (room.width - PADDING_PX) / (width || 1),
    (room.height - PADDING_PX) / (height || 1),
  );
  // Whole steps keep pixel art even.
  const zoom = Math.max(ZOOM.least, Math.min(ZOOM.fittedMost, fit > 2 ? Math.floor(fit) : fit));
  return { x: x + width / 2, y: y + height / 2, zoom };
}

function useSpaceHeld() {
  const held = useRef(false);
  useEffect(() => {
    const follow = (event: Event) => {
      const isSpace = event instanceof KeyboardEvent && event.code === 'Space';
      if (isSpace || event.type === 'blur') held.current = event.type === 'keydown';
    };
    const types = ['keydown', 'keyup', 'blur'];
    types.forEach((type) => addEventListener(type, follow));
    return () => types.forEach((type) => removeEventListener(type, follow));
  }, []);
  return held;
}

/** Art that the wheel zooms and the middle button pans. Its children draw it. */
export function ZoomView(props: ZoomViewProps) {
  const { label, bounds, camera, onCamera, onPress, onHover, hint, children, ...rest } = props;
  const element = useRef<HTMLDivElement>(null);
  const [room, measure] = useSize();
  useEffect(() => measure(element.current), [measure]);
  const drag = useRef<Drag & { pan?(event: PointerEvent): void }>(undefined);
  const spaceHeld = useSpaceHeld();
  const { x, y, zoom } = camera ?? fitted(bounds, room);
  const view = useMemo((): View => {
    const corner = (middle: number, length: number) =>
      Math.round(middle * zoom - length / 2) / zoom;
    const [width, height] = [room.width / zoom, room.height / zoom];
    return { x: corner(x, room.width), y: corner(y, room.height), width, height, zoom };
  }, [x, y, zoom, room]);

  function pointerOf(event: PointerEvent | WheelEvent): ArtPointer {
    const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
    return {
      x: view.x + (event.clientX - left) / zoom,
      y: view.y + (event.clientY - top) / zoom,
      zoom,
      shift: event.shiftKey,
      ctrl: event.ctrlKey || event.metaKey,
      secondary: event.button === 2 || event.buttons === 2,
    };
  }

  function zoomTo(wanted: number, about: Point = { x, y }) {
    const next = Math.max(ZOOM.least, Math.min(ZOOM.most, wanted));
    const toward = (middle: number, at: number) => at + ((middle - at) * zoom) / next;
    onCamera({ x: toward(x, about.x), y: toward(y, about.y), zoom: next });
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, event.deltaY / (event.deltaMode ? 3 : 100)));
    zoomTo(zoom * ZOOM.step ** -notches, pointerOf(event));
  });
  useEffect(() => {
    const target = element.current;
    const listener = (event: WheelEvent) => onWheel(event);
    target?.addEventListener('wheel', listener, { passive: false });
    return () => target?.removeEventListener('wheel', listener);
  }, []);

  function press(event: PointerEvent) {
    if (drag.current) return;
    const { button, clientX, clientY } = event;
    const pan = (to: PointerEvent) =>
      onCamera({
        x: x - (to.clientX - clientX) / zoom,
        y: y - (to.clientY - clientY) / zoom,
        zoom,
      });
    // A field commits its text as it loses the focus, which must come before the selection changes.
    element.current?.focus();
    const pans = button === 1 || spaceHeld.current;
    const own = pans ? undefined : onPress?.(pointerOf(event));
    drag.current = own ?? (button === 0 && !pans ? {} : { pan });
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent) {
    drag.current?.pan?.(event);
    drag.current?.move?.(pointerOf(event));
    onHover?.(pointerOf(event));
  }

  function finish(how: 'end' | 'cancel') {
    const ended = drag.current;
    drag.current = undefined;
    ended?.[how]?.();
  }

  return (
    <div className="zoom-view">
      <div
        role="application"
        aria-label={label}
        tabIndex={0}
        {...rest}
        ref={element}
        className="zoom-view-art"
        data-view={`${view.x} ${view.y} ${zoom}`}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={() => finish('end')}
        onLostPointerCapture={() => finish('end')}
        onPointerLeave={() => onHover?.(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={(event) => {
          if (event.key !== 'Escape' || !drag.current) return rest.onKeyDown?.(event);
          event.preventDefault();
          finish('cancel');
        }}
      >
        {room.width > 0 && children(view)}
      </div>
      <div className="zoom-view-bar">
        <span className="zoom-view-hint">{hint}</span>
        <IconButton icon={Minus} label="Zoom out" onClick={() => zoomTo(zoom / ZOOM.step)} />
        <Button variant="ghost" title="Actual size" onClick={() => zoomTo(1)}>
          {Math.round(zoom * 100)}%
        </Button>
        <IconButton icon={Plus} label="Zoom in" onClick={() => zoomTo(zoom * ZOOM.step)} />
        <IconButton icon={Scan} label="Show all" onClick={() => onCamera(undefined)} />
      </div>
    </div>
  );
}
