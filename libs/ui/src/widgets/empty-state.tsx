import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './layout.css';

export interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  tone?: 'quiet' | 'error';
  /** What to do about it. */
  children?: ReactNode;
  actions?: ReactNode;
}

/** Fills a panel that has nothing to show, or that failed. */
export function EmptyState({ icon: Icon, title, tone, children, actions }: EmptyStateProps) {
  return (
    <div className="empty-state" role={tone === 'error' ? 'alert' : undefined}>
      <Icon size={26} strokeWidth={1.5} aria-hidden />
      <strong>{title}</strong>
      {children && <div className="empty-state-text">{children}</div>}
      {actions && <div className="empty-state-actions">{actions}</div>}
    </div>
  );
}
