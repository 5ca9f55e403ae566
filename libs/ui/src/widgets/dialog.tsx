import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Button } from './button';
import './popups.css';

export interface DialogProps {
  title: string;
  description?: ReactNode;
  /** Called for Escape, the close button and a click outside. */
  onClose(): void;
  /** Buttons for the footer, the main one last. */
  actions?: ReactNode;
  widthPx?: number;
  /** A click outside leaves it open, for one that holds work which took time. */
  staysOpen?: boolean;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: DialogProps) {
  const { title, description, onClose, actions, widthPx = 440, staysOpen, children } = props;
  const [opener] = useState(document.activeElement);
  // Radix returns focus only to a trigger of its own. Leave it be if the dialog's work moved it.
  const returnFocus = () => {
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  };
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" />
        <Radix.Content
          className="dialog"
          style={{ width: widthPx }}
          onCloseAutoFocus={returnFocus}
          onInteractOutside={(event) => staysOpen && event.preventDefault()}
          {...(description ? {} : { 'aria-describedby': undefined })}
        >
          <Radix.Title className="dialog-title">{title}</Radix.Title>
          {description && (
            <Radix.Description className="dialog-description">{description}</Radix.Description>
          )}
          {children && <div className="dialog-body">{children}</div>}
          {actions && <div className="dialog-actions">{actions}</div>}
          {/* Last, so that focus starts in the body. */}
          <Radix.Close asChild>
            <Button
              variant="ghost"
              icon={X}
              className="icon-button dialog-close"
              aria-label="Close"
            />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
