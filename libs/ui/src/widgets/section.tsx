import { ChevronRight, RotateCcw, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from './button';
import { Tooltip } from './tooltip';
import './layout.css';

export interface SectionProps {
  title: string;
  icon?: LucideIcon;
  defaultOpen?: boolean;
  /** Shown at the right of the heading. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A titled part of a panel that folds away. Its children are not rendered while it is folded. */
export function Section({
  title,
  icon: Icon,
  defaultOpen = true,
  actions,
  children,
}: SectionProps) {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <div className="section" role="group" aria-label={title}>
      <div className="section-heading">
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight size={13} className="section-chevron" aria-hidden />
          {Icon && <Icon size={14} aria-hidden />}
          {title}
        </button>
        {actions}
      </div>
      {open && <div className="section-body">{children}</div>}
    </div>
  );
}

export interface PropertyRowProps {
  label: string;
  /** The label's tooltip. */
  description?: string;
  /** Given when the value is not the default: marks the row and shows a reset button. */
  onReset?: () => void;
  error?: string;
  /** A line under the row, where there is no error. */
  note?: string;
  children: ReactNode;
}

/** A name beside its value. The control inside names itself through its own `label`. */
export function PropertyRow(props: PropertyRowProps) {
  const { label, description, onReset, error, note, children } = props;
  return (
    <div className="property-row" data-changed={onReset ? '' : undefined}>
      <div className="property-name">
        <Tooltip text={description} side="left">
          <span>{label}</span>
        </Tooltip>
        {onReset && <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={onReset} />}
      </div>
      <div className="property-value">{children}</div>
      {note && !error && <div className="property-note">{note}</div>}
      {error && (
        <div className="property-error" role="alert">
          {error}
        </div>
      )}
    </div>
  );
}
