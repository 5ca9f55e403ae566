import type { Place, RoleMachine } from '@isorama/match/role-machines';
import type { ChartPart } from '@isorama/ui';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { openCode } from '../code';
import { placesIn } from '../code/places';
import type { Editor } from '../model';
import { CENTRE } from '../workspace/dock-layout';
import { useEditor } from '../workspace/use-editor';

export function placeOfPart({ places }: RoleMachine, { id, piece, index = 0 }: ChartPart) {
  const part = places?.parts[id];
  const ofPiece = piece === 'guard' ? part?.guard : piece && part?.[piece]?.[index];
  return ofPiece ?? part?.place ?? places?.place;
}

export function openPlace(editor: Editor, place: Place | undefined): void {
  if (!place)
    return editor.output.notice('This machine is built in, so the project has no source for it.');
  // A dock that fills the window would hide the code.
  editor.showPanel.emit(CENTRE);
  void editor.attempt(() => openCode(editor, place.file, place.line || undefined));
}

export function SourceLink({ place, children }: { place?: Place; children: ReactNode }) {
  const editor = useEditor();
  if (!place) return children;
  return (
    <button
      type="button"
      className="machines-link"
      title={`${place.file}:${place.line}`}
      onClick={() => openPlace(editor, place)}
    >
      {children}
    </button>
  );
}

/** An error in a game's code, as a link to its place. */
export function Fault(props: { message: string; place?: Place; children?: ReactNode }) {
  const { message, children } = props;
  const named = placesIn(useEditor(), message).at(0);
  const place = props.place ?? (named && { file: named.path, line: named.line ?? 0 });
  return (
    <div className="machines-fault" role="alert">
      <CircleAlert size={14} aria-hidden />
      <div>
        <SourceLink place={place}>{message}</SourceLink>
        {children && <div className="muted">{children}</div>}
      </div>
    </div>
  );
}
