import { Popover, Tooltip as Radix } from 'radix-ui';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import './popups.css';

export interface TooltipProps {
  text: ReactNode;
  shortcut?: string;
  side?: 'top' | 'right' | 'bottom' | 'left';
  children: ReactElement;
}

export function Tooltip({ text, shortcut, side = 'bottom', children }: TooltipProps) {
  if (!text) return children;
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="tooltip" side={side} sideOffset={6} collisionPadding={8}>
          {text}
          {shortcut && <Kbd>{shortcut}</Kbd>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

const COMPLAINT_MS = 8000;

export interface ComplaintProps {
  text: string | undefined;
  /** Called for Escape, for a click elsewhere, and after a while. */
  onClose(): void;
  children: ReactElement;
}

/** Says, under a field, why it did not take what was typed. The focus stays where it is. */
export function Complaint({ text, onClose, children }: ComplaintProps) {
  useEffect(() => {
    if (text === undefined) return;
    const timer = setTimeout(onClose, COMPLAINT_MS);
    return () => clearTimeout(timer);
  }, [text, onClose]);
  const leaveFocus = (event: Event) => event.preventDefault();
  return (
    <Popover.Root open={text !== undefined} onOpenChange={onClose}>
      <Popover.Anchor asChild>{children}</Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          role="alert"
          className="tooltip complaint"
          sideOffset={4}
          collisionPadding={8}
          onOpenAutoFocus={leaveFocus}
          onCloseAutoFocus={leaveFocus}
          onFocusOutside={leaveFocus}
        >
          {text}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

export function Kbd({ children }: { children: ReactNode }) {
  return <kbd className="kbd">{children}</kbd>;
}
