import { messageOf } from '@isorama/sim-core/error';
import { useEffect, useState } from 'react';

/** The outcome of `work`, which runs again whenever it is another function. It is empty meanwhile. */
export function useAsync<Value>(work: (() => Promise<Value>) | undefined): {
  value?: Value;
  fault?: string;
} {
  const [done, setDone] = useState<{ work: unknown; value?: Value; fault?: string }>();
  useEffect(() => {
    let wanted = true;
    work?.().then(
      (value) => wanted && setDone({ work, value }),
      (error: unknown) => wanted && setDone({ work, fault: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, [work]);
  return done && done.work === work ? done : {};
}
