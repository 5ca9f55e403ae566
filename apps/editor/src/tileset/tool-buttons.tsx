import { IconButton } from '@isorama/ui';
import type { LucideIcon } from 'lucide-react';

export interface ToolChoice<Name extends string> {
  name: Name;
  title: string;
  icon: LucideIcon;
  hint: string;
}

/** A row of tools, of which one is in hand. */
export function ToolButtons<Name extends string>(props: {
  tools: readonly ToolChoice<Name>[];
  value: Name;
  onChange(name: Name): void;
}) {
  return props.tools.map(({ name, title, icon }) => (
    <IconButton
      key={name}
      icon={icon}
      label={title}
      pressed={name === props.value}
      onClick={() => props.onChange(name)}
    />
  ));
}
