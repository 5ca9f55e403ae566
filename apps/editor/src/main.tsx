import { messageOf } from '@isorama/sim-core/error';
import { EmptyState, Theme } from '@isorama/ui';
import { Unplug } from 'lucide-react';
import { createRoot } from 'react-dom/client';
import { FEATURES } from './features';
import { startSession } from './shell/session';
import { Workspace } from './shell/workspace';

const page = await startSession(FEATURES).then(
  (session) => <Workspace session={session} />,
  (error: unknown) => (
    <EmptyState icon={Unplug} tone="error" title="The editor cannot reach its project">
      {messageOf(error)}
    </EmptyState>
  ),
);
createRoot(document.getElementById('root') as HTMLElement).render(<Theme>{page}</Theme>);
