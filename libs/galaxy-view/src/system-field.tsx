import type { System } from '@isorama/scene';
import { TextField } from '@isorama/ui';
import { useId, useState } from 'react';

const SUGGESTIONS = 30;

const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();

/** The indexes of the systems whose name holds `text`, those with just that name first. */
export function findSystems(systems: readonly System[], text: string): number[] {
  const wanted = fold(text);
  const found: [exact: number[], partial: number[]] = [[], []];
  systems.forEach(({ name }, index) => {
    const folded = wanted && fold(name);
    if (folded.includes(wanted)) found[folded === wanted ? 0 : 1].push(index);
  });
  return found.flat();
}

export interface SystemFieldProps {
  label: string;
  placeholder: string;
  systems: readonly System[];
  onChoose(index: number): void;
}

/** Chooses a system by a part of its name, and Enter. */
export function SystemField({ label, placeholder, systems, onChoose }: SystemFieldProps) {
  const [text, setText] = useState('');
  const list = useId();
  const found = text.trim() ? findSystems(systems, text).slice(0, SUGGESTIONS) : undefined;
  return (
    <form
      className="system-field"
      onSubmit={(event) => {
        event.preventDefault();
        if (!found?.length) return;
        setText('');
        onChoose(found[0]);
      }}
    >
      <TextField
        live
        {...{ label, placeholder, list }}
        value={text}
        aria-invalid={found?.length === 0}
        onChange={setText}
      />
      <datalist id={list}>
        {found?.map((index) => (
          <option key={index} value={systems[index].name} />
        ))}
      </datalist>
    </form>
  );
}
