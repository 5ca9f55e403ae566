import { messageOf } from '@isorama/sim-core/error';
import { EmptyState, LiveMatch, Theme } from '@isorama/ui';
import { ServerConnection } from '@isorama/project-files';
import { Unplug } from 'lucide-react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { Simulator } from './simulator';

// First, so that its worker loads while the server answers.
const match = new LiveMatch();
const page = await ServerConnection.open().then(
  (server) => <App simulator={new Simulator(server, match)} />,
  (error: unknown) => (
    <EmptyState icon={Unplug} tone="error" title="The simulator cannot reach its server">
      {messageOf(error)} Run <code>isorama sim</code>, and open the address that it prints.
    </EmptyState>
  ),
);

createRoot(document.getElementById('root') as HTMLElement).render(<Theme>{page}</Theme>);
