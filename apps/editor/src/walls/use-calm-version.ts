import type { Document } from '@isorama/scene';
import { useEffect, useState } from 'react';

const PAUSE_MS = 300;

/** A document's version, which waits for a pause in its own edits, so that a stroke stays quick. */
export function useCalmVersion(document: Document): number {
  const [version, setVersion] = useState(document.version);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = document.subscribe(({ ops }) => {
      clearTimeout(timer);
      if (ops.length === 0) setVersion(document.version);
      else timer = setTimeout(() => setVersion(document.version), PAUSE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [document]);
  return version;
}
