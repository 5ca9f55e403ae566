// The manual and the welcome view are fetched when first shown, so that they never slow a start.
import { Dialog } from '@isorama/ui';
import { Loaded } from './loaded';

const loadManual = () => import('./manual-panel');
const loadWelcome = () => import('./welcome');

export function ManualPanel() {
  return (
    <Loaded what="the manual" load={loadManual}>
      {({ Manual }) => <Manual />}
    </Loaded>
  );
}

/** `onLeave` is called when the user has chosen something. */
export function Welcome({ onLeave }: { onLeave?(): void }) {
  return (
    <Loaded what="the welcome view" load={loadWelcome}>
      {({ WelcomeView }) => <WelcomeView onLeave={onLeave} />}
    </Loaded>
  );
}

export function WelcomeDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Welcome" widthPx={920} onClose={onClose}>
      <Welcome onLeave={onClose} />
    </Dialog>
  );
}
