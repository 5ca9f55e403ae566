import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Tooltip } from './tooltip';
import './button.css';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'default' | 'primary' | 'danger' | 'ghost';
  icon?: LucideIcon;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function Button(props: ButtonProps) {
  const { variant = 'default', icon: Icon, pressed, className = '', children, ...rest } = props;
  return (
    <button
      type="button"
      className={`button button-${variant} ${className}`}
      aria-pressed={pressed}
      {...rest}
    >
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  /** Its tooltip and its accessible name. */
  label: string;
  shortcut?: string;
}

export function IconButton({ label, shortcut, className = '', ...rest }: IconButtonProps) {
  return (
    <Tooltip text={label} shortcut={shortcut}>
      <Button variant="ghost" className={`icon-button ${className}`} aria-label={label} {...rest} />
    </Tooltip>
  );
}
