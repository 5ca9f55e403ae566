import { placeText } from '@isorama/playtest';
import { Button, EmptyState, Message, Spacer, Toolbar } from '@isorama/ui';
import { CircleCheck } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { kindOf } from '../model';
import { countOf } from '../model/names';
import { LevelIcon } from '../workspace/messages';
import { useEditor } from '../workspace/use-editor';
import { VirtualList } from '../workspace/virtual-list';
import { problemsOf, type SceneProblem } from './problems';
import { remedyFor } from './remedies';

const LONG_MESSAGE = 100;

export function ProblemsPanel() {
  const editor = useEditor();
  const checker = problemsOf(editor);
  const { inScene, elsewhere } = useStore(checker.state);
  const isWorld = useStore(editor.state, ({ active }) => kindOf(active?.path ?? '') === 'world');
  const problems = useMemo(
    () =>
      (elsewhere ?? inScene).toSorted(
        (a, b) => a.scenePath.localeCompare(b.scenePath) || a.severity.localeCompare(b.severity),
      ),
    [elsewhere, inScene],
  );

  const [chosen, setChosen] = useState<SceneProblem>();
  // A row has one line, and a chain of reasons needs more.
  const isLong =
    chosen &&
    chosen.message.length > LONG_MESSAGE &&
    problems.some(({ message }) => message === chosen.message);

  function row(index: number) {
    const { severity, message, code, scenePath, position, floor, file, line } = problems[index];
    const remedy = remedyFor(problems[index]);
    return (
      <>
        <LevelIcon level={severity} />
        <span className="row-text" title={message}>
          <Message text={message} />
        </span>
        <span className="row-note">{code}</span>
        {remedy && (
          <Button
            className="problem-remedy"
            onClick={(event) => {
              event.stopPropagation();
              void editor.attempt(() => remedy.run(editor));
            }}
          >
            {remedy.label}
          </Button>
        )}
        <Spacer />
        <span className="problem-place">
          {line ? `${file}:${line}` : elsewhere && scenePath}{' '}
          {position && placeText({ ...position, floor })}
        </span>
      </>
    );
  }

  return (
    <>
      <Toolbar label="Problems" className="panel-toolbar">
        <Button variant="ghost" pressed={!elsewhere} onClick={() => checker.checkSceneOnly()}>
          {isWorld ? 'This World' : 'This Scene'}
        </Button>
        <Button
          variant="ghost"
          pressed={!!elsewhere}
          onClick={() => void editor.run('problems.check')}
        >
          Whole Project
        </Button>
        <Spacer />
        {problems.length > 0 && (
          <span className="muted">{countOf(problems.length, 'problem')}</span>
        )}
      </Toolbar>
      {problems.length === 0 ? (
        <EmptyState icon={CircleCheck} title="No problems">
          Unreachable places, units in walls, missing files and bad values show here as you edit.
        </EmptyState>
      ) : (
        <VirtualList
          label="Problems"
          count={problems.length}
          row={row}
          onChoose={(index) => {
            setChosen(problems[index]);
            void editor.attempt(() => checker.goTo(problems[index]));
          }}
        />
      )}
      {isLong && (
        <p className="problem-detail" role="note" tabIndex={0}>
          {chosen.message}
        </p>
      )}
    </>
  );
}
