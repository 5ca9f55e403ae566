import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import './theme.css';

/** Wraps a whole app: loads the theme, and lets tooltips share one delay. */
export function Theme({ children }: { children: ReactNode }) {
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      {children}
    </Tooltip.Provider>
  );
}
