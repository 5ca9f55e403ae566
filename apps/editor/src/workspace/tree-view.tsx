import {
  buildProxiedInstance,
  dragAndDropFeature,
  hotkeysCoreFeature,
  selectionFeature,
  syncDataLoaderFeature,
  type FeatureImplementation,
  type ItemInstance,
  type TreeConfig,
} from '@headless-tree/core';
import { useTree } from '@headless-tree/react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronRight } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ActionContextMenu, type MenuEntry } from './action-controls';
import { ancestorsOf, openFolders, TREE_ROOT, type TreeSource } from './tree-source';
import { ROW_PX } from './virtual-list';
import './tree-view.css';

export interface TreeViewProps {
  label: string;
  source: TreeSource;
  selected: string[];
  onSelect(ids: string[]): void;
  /** Called for a double click and for Enter. Returns false to fold or unfold the row instead. */
  onActivate(id: string): unknown;
  row(id: string): ReactNode;
  menu(): MenuEntry[];
  rowPx?: number;
  dragging?: Partial<TreeConfig<string>>;
}

const INDENT_PX = 14;
const MOVING_KEYS = /^(Arrow.*|Home|End)$/;

/** A click selects a row, and leaves folding to its arrow. */
const clickKeepsFold: FeatureImplementation = {
  itemInstance: {
    getProps: ({ prev, item }) => ({ ...prev?.(), onClick: () => item.setFocused() }),
  },
};
const FEATURES = [
  syncDataLoaderFeature,
  clickKeepsFold,
  selectionFeature,
  hotkeysCoreFeature,
  dragAndDropFeature,
];

const HOTKEYS = {
  // Ctrl+A adds a node.
  selectAll: { hotkey: 'Control+KeyA', isEnabled: () => false },
  // The library turns these off during a drag, and can leave them off after it.
  focusNextItem: { hotkey: 'ArrowDown', isEnabled: () => true },
  focusPreviousItem: { hotkey: 'ArrowUp', isEnabled: () => true },
};

/** A tree that draws only the rows in view. */
export function TreeView(props: TreeViewProps) {
  const { label, source, selected, onSelect, rowPx = ROW_PX } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [folds, setFolds] = useState<ReadonlyMap<string, boolean>>(new Map());
  const open = useMemo(() => openFolders(source, folds, TREE_ROOT), [source, folds]);
  const fold = (ids: string[], opened: boolean) =>
    setFolds((before) => new Map([...before, ...ids.map((id) => [id, opened] as const)]));

  const tree = useTree<string>({
    rootItemId: TREE_ROOT,
    instanceBuilder: buildProxiedInstance,
    features: FEATURES,
    indent: INDENT_PX,
    state: { expandedItems: open, selectedItems: selected },
    dataLoader: { getItem: (id) => id, getChildren: source.childrenOf },
    getItemName: (item) => source.nameOf(item.getId()),
    isItemFolder: (item) => source.isFolder(item.getId()),
    setSelectedItems: (ids) => onSelect(ids as string[]),
    setExpandedItems: (ids) => {
      const [before, after] = [new Set(open), new Set(ids as string[])];
      fold(
        [...after].filter((id) => !before.has(id)),
        true,
      );
      fold(
        open.filter((id) => !after.has(id)),
        false,
      );
    },
    scrollToItem: (item) => rows.scrollToIndex(item.getItemMeta().index),
    hotkeys: HOTKEYS,
    ...props.dragging,
  });
  const items: ItemInstance<string>[] = tree.getItems();
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowPx,
    overscan: 4,
    useFlushSync: false,
  });

  // A row selected from elsewhere is unfolded and scrolled to, once.
  const newest = selected.at(-1);
  const revealed = useRef<string>(undefined);
  useEffect(() => {
    if (newest === undefined || newest === revealed.current) return;
    const item = tree.getItemInstance(newest);
    const { index } = item.getItemMeta();
    const closed = ancestorsOf(source, newest).filter((id) => !open.includes(id));
    if (index < 0 && closed.some((id) => !folds.get(id))) return fold(closed, true);
    if (index < 0) return;
    revealed.current = newest;
    if (scroller.current?.contains(document.activeElement) && tree.getFocusedItem().isSelected())
      return;
    item.setFocused();
    rows.scrollToIndex(index);
  }, [folds, items, newest, open, rows, source, tree]);

  // The focused row may be deleted or scrolled away, and the keyboard must stay in the tree.
  const hadFocus = useRef(false);
  useEffect(() => {
    if (!hadFocus.current || document.activeElement !== document.body) return;
    (tree.getFocusedItem()?.getElement() ?? scroller.current)?.focus({ preventScroll: true });
  });

  function activate(item: ItemInstance<string>) {
    if (props.onActivate(item.getId()) === false) fold([item.getId()], !item.isExpanded());
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.target instanceof HTMLInputElement || items.length === 0) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const item = tree.getFocusedItem();
    if (event.key === 'Enter') activate(item);
    else if (MOVING_KEYS.test(event.key) || event.key === ' ') onSelect([item.getId()]);
    else return;
    event.preventDefault();
  }

  const shown = rows.getVirtualItems();
  const container = tree.getContainerProps(label);
  return (
    <ActionContextMenu entries={props.menu}>
      <div
        ref={scroller}
        className="rows tree"
        tabIndex={shown.some(({ index }) => items[index].isFocused()) ? -1 : 0}
        onKeyDown={onKeyDown}
        onFocus={({ target, currentTarget }) => {
          hadFocus.current = true;
          const byKeyboard = target === currentTarget && target.matches(':focus-visible');
          if (byKeyboard && items.length > 0) tree.updateDomFocus();
        }}
        onBlur={({ target }) => queueMicrotask(() => (hadFocus.current &&= !target.isConnected))}
      >
        <div {...container} style={{ height: rows.getTotalSize() }}>
          {shown.map(({ index, start }) => {
            const item = items[index];
            const id = item.getId();
            const paddingLeft = item.getItemMeta().level * INDENT_PX;
            return (
              <div
                key={id}
                {...item.getProps()}
                className="row"
                data-drop={item.isUnorderedDragTarget() || undefined}
                style={{ top: start, height: rowPx, paddingLeft }}
                onDoubleClick={() => activate(item)}
                onContextMenu={() => item.isSelected() || onSelect([id])}
              >
                <span
                  className="tree-arrow"
                  onDoubleClick={(event) => event.stopPropagation()}
                  onClick={(event) => {
                    if (!item.isFolder()) return;
                    event.stopPropagation();
                    fold([id], !item.isExpanded());
                  }}
                >
                  {item.isFolder() && <ChevronRight size={13} aria-hidden />}
                </span>
                {props.row(id)}
              </div>
            );
          })}
          {/* Asking for its style makes the browser lay out the page. */}
          {tree.getDragTarget() && (
            <div className="tree-drop-line" style={tree.getDragLineStyle(-1, 0)} />
          )}
        </div>
      </div>
    </ActionContextMenu>
  );
}
