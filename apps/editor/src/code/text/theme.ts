import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export const colours = HighlightStyle.define([
  { tag: tags.keyword, color: '#c9a2ff' },
  { tag: [tags.string, tags.regexp], color: 'var(--success)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--warning)' },
  { tag: [tags.typeName, tags.className], color: '#6fd7e0' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: 'var(--accent)',
  },
  { tag: tags.propertyName, color: '#b9d3f7' },
  { tag: [tags.punctuation, tags.operator], color: 'var(--text-muted)' },
  { tag: tags.comment, color: 'var(--text-faint)', fontStyle: 'italic' },
]);

const control = {
  height: 'var(--control-height)',
  padding: '0 8px',
  border: '1px solid var(--border-strong)',
  borderRadius: 'var(--radius)',
  color: 'var(--text)',
  fontSize: 'inherit',
};

const layout = EditorView.theme(
  {
    '&': { height: '100%', color: 'var(--text)' },
    '&.cm-focused, .cm-content:focus-visible': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--font-mono)', fontSize: '13px', lineHeight: '1.55' },
    '.cm-content, .cm-tooltip': { userSelect: 'text' },
    '.cm-cursor': { borderLeftColor: 'var(--text)' },
    '.cm-gutters': { background: 'var(--bg-app)', color: 'var(--text-faint)', border: 'none' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'rgb(255 255 255 / 4%)' },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground':
      { background: 'var(--bg-selected)' },
    '.cm-selectionMatch': { background: 'rgb(108 171 255 / 15%)' },
    '.cm-searchMatch': { background: 'rgb(242 192 92 / 22%)' },
    '.cm-searchMatch-selected': { outline: '1px solid var(--warning)' },
    '&.cm-focused .cm-matchingBracket': { background: 'var(--border-strong)' },
    '.cm-foldPlaceholder': { background: 'var(--bg-raised)', border: 'none', padding: '0 4px' },
    '.cm-panels': { background: 'var(--bg-panel)', color: 'var(--text)', zIndex: 1 },
    '.cm-panels-top': { borderBottom: '1px solid var(--border)' },
    '.cm-panels-bottom': { borderTop: '1px solid var(--border)' },
    '.cm-panel.cm-search label, .cm-dialog label': { fontSize: 'inherit' },
    '.cm-panel input[type=checkbox]': { verticalAlign: 'middle' },
    '.cm-panel [name=close], .cm-dialog-close': { color: 'var(--text-muted)', fontSize: '16px' },
    '.cm-textfield': { ...control, background: 'var(--bg-sunken)' },
    '.cm-button': { ...control, background: 'var(--bg-raised)', textTransform: 'capitalize' },
    '.cm-tooltip': {
      background: 'var(--bg-raised)',
      border: '1px solid var(--border-strong)',
      borderRadius: 'var(--radius)',
      boxShadow: 'var(--shadow)',
      maxWidth: '560px',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--font-mono)' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--bg-selected)' },
    '.cm-completionDetail': { color: 'var(--text-faint)', fontStyle: 'normal' },
    '.cm-diagnostic-error': { borderLeftColor: 'var(--danger)' },
    '.cm-gutter-lint': { width: '14px' },
    '.cm-gutter-lint .cm-gutterElement': { padding: '4px 0 0 3px' },
    '.cm-lint-marker': { width: '11px', height: '11px' },
    '.code-faults': { maxHeight: '110px', overflowY: 'auto' },
    '.code-faults button': {
      display: 'block',
      width: '100%',
      padding: '4px 10px',
      border: 'none',
      background: 'none',
      font: 'inherit',
      textAlign: 'left',
      cursor: 'pointer',
    },
  },
  { dark: true },
);

/** The editor's own colours and controls. */
export const theme = [layout, syntaxHighlighting(colours)];
