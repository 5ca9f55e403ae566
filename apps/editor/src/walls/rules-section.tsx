import { describeRule, VERDICTS, type NavRule, type Verdict, type Walls } from '@isorama/scene';
import { Button, IconButton, Section, Select, TextField } from '@isorama/ui';
import { ArrowUp, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { useEditor } from '../workspace/use-editor';
import { editRules } from './rule-edits';
import { VerdictButtons } from './verdict-buttons';

const SUBJECTS = {
  class: 'Wall*',
  layer: 'Roof*',
  property: 'name, or name = value',
  name: 'An object’s name',
  tileset: 'A tileset’s name',
};
type Subject = keyof typeof SUBJECTS;

/** The project's own rules, in the order in which they are tried. */
export function RulesSection({ walls: { scene, judged } }: { walls: Walls }) {
  const editor = useEditor();
  const [adding, setAdding] = useState(false);
  const { rules, document } = scene.settings;
  const used = new Set(judged.map(({ ruling }) => ruling.rule));
  const edit = (name: string, change: (rules: readonly NavRule[]) => NavRule[]) =>
    void editor.attempt(() => editRules(editor, scene, name, change));

  return (
    <Section title="Project rules">
      <p className="inspector-note">
        {rules.length > 0
          ? `The first that fits decides. They are saved in ${document?.path}.`
          : 'None yet. They hold for every scene, and change no map.'}
      </p>
      <ol className="wall-rules" aria-label="Project rules">
        {rules.map((rule, index) => {
          const about = describeRule(rule);
          const idle = !rule.empty && !used.has(index);
          return (
            <li key={index} data-idle={idle || undefined}>
              <span
                className="row-text"
                title={idle ? `${about}: decides nothing in this scene` : about}
              >
                {about}
              </span>
              <Select<Verdict>
                label={`Treat ${about} as`}
                options={VERDICTS}
                value={rule.is}
                onChange={(is) =>
                  edit(`Treat ${about} as ${is}`, (all) => all.with(index, { ...rule, is }))
                }
              />
              <IconButton
                icon={ArrowUp}
                className="property-button"
                label={`Move ${about} up`}
                disabled={index === 0}
                onClick={() =>
                  edit('Reorder rules', (all) => all.toSpliced(index - 1, 2, rule, all[index - 1]))
                }
              />
              <IconButton
                icon={X}
                className="property-button"
                label={`Remove ${about}`}
                onClick={() => edit('Remove a rule', (all) => all.toSpliced(index, 1))}
              />
            </li>
          );
        })}
      </ol>
      {adding ? (
        <NewRule {...{ scene }} onClose={() => setAdding(false)} />
      ) : (
        <Button variant="ghost" icon={Plus} onClick={() => setAdding(true)}>
          Add Rule
        </Button>
      )}
    </Section>
  );
}

function NewRule({ scene, onClose }: { scene: Walls['scene']; onClose(): void }) {
  const [subject, setSubject] = useState<Subject>('class');
  const [text, setText] = useState('');
  const [name, ...rest] = subject === 'property' ? text.split('=') : [text];
  const value = rest.join('=').trim();
  const like = name.trim() ? { [subject]: name.trim(), ...(value && { value }) } : undefined;
  return (
    <div role="group" aria-label="New rule" onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <div className="wall-like">
        <Select<Subject>
          label="Rule is about"
          options={Object.keys(SUBJECTS) as Subject[]}
          value={subject}
          onChange={setSubject}
        />
        <TextField
          live
          autoFocus
          label="Name in rule"
          placeholder={SUBJECTS[subject]}
          value={text}
          onChange={setText}
        />
        <IconButton icon={X} className="property-button" label="Done" onClick={onClose} />
      </div>
      <VerdictButtons {...{ scene, like }} />
    </div>
  );
}
