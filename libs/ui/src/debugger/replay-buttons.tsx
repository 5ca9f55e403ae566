import { messageOf } from '@isorama/sim-core/error';
import { Download, FolderOpen } from 'lucide-react';
import { useRef, useState } from 'react';
import type { LiveMatch } from '../match/live-match';
import { useMatch, type MatchProps } from '../match/use-match';
import { Button } from '../widgets';

async function download(match: LiveMatch, onProgress: (share: number) => void) {
  const { name, seed } = match.state.getState();
  const text = await match.saveReplay(onProgress);
  if (text === undefined) return;
  const replay = new Blob([text], { type: 'application/octet-stream' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(replay);
  link.download = `${`${name}-${seed}`.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.replay`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function ReplayButtons({ match, onOpen }: MatchProps & { onOpen?(file: File): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const hasBegun = useMatch(match, ({ view }) => view !== undefined);
  const [filmed, setFilmed] = useState<number>();
  async function save() {
    setFilmed(0);
    await download(match, setFilmed).catch((error: unknown) =>
      match.state.setState({ problem: `No replay was saved: ${messageOf(error)}` }),
    );
    setFilmed(undefined);
  }
  return (
    <>
      <Button
        variant="ghost"
        icon={Download}
        disabled={!hasBegun || filmed !== undefined}
        onClick={save}
      >
        {filmed ? `Saving… ${Math.floor(100 * filmed)}%` : 'Save replay'}
      </Button>
      {onOpen && (
        <>
          <Button variant="ghost" icon={FolderOpen} onClick={() => picker.current?.click()}>
            Open replay
          </Button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              if (target.files?.[0]) onOpen(target.files[0]);
              target.value = '';
            }}
          />
        </>
      )}
    </>
  );
}
