import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';

export const ROW_PX = 24;

export interface VirtualListProps {
  label: string;
  count: number;
  row(index: number): ReactNode;
  /** The marked row, which is kept in view. Without it, the list marks the row last chosen. */
  selected?: number;
  /** Called for a click, and as the arrow keys move. */
  onChoose?(index: number): void;
}

/** A list of one-line rows that draws only those in view. */
export function VirtualList({ label, count, row, onChoose, ...props }: VirtualListProps) {
  const element = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState(-1);
  const selected = props.selected ?? chosen;
  const rows = useVirtualizer({
    count,
    getScrollElement: () => element.current,
    estimateSize: () => ROW_PX,
    overscan: 6,
    useFlushSync: false,
  });
  useEffect(() => void (selected >= 0 && rows.scrollToIndex(selected)), [rows, selected]);

  function choose(index: number) {
    setChosen(index);
    onChoose?.(index);
  }

  function moveByKey(event: KeyboardEvent) {
    const targets = { ArrowUp: selected - 1, ArrowDown: selected + 1, Home: 0, End: count - 1 };
    const index = { ...targets, Enter: selected }[event.key];
    if (index === undefined || count === 0) return;
    event.preventDefault();
    choose(Math.max(0, Math.min(index, count - 1)));
  }

  const shown = rows.getVirtualItems();
  const idOf = (index: number) => `${label.replace(/\W/g, '-')}-${index}`;
  return (
    <div
      ref={element}
      className="rows"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={
        shown.some(({ index }) => index === selected) ? idOf(selected) : undefined
      }
      onKeyDown={moveByKey}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {shown.map(({ index, start }) => (
          <div
            key={index}
            id={idOf(index)}
            className="row"
            role="option"
            aria-selected={index === selected}
            style={{ top: start }}
            onClick={() => choose(index)}
          >
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
