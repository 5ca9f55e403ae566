import { compileNodes } from '@isorama/scene';
import { useEffect, useState } from 'react';
import { useEditor } from '../../workspace/use-editor';
import { ChoiceValue, TextValue, type ValueProps } from '../value-fields';

/** One of the Labels and Exits of the scene at `path`. It is plain text while that cannot be read. */
export function EntranceValue({
  path,
  ...field
}: ValueProps<string> & { path: string; unset: string }) {
  const { project } = useEditor();
  const [found, setFound] = useState<{ path: string; names: string[] }>();
  useEffect(() => {
    let isWanted = true;
    async function read() {
      const scene = await project.openScene(path);
      await project.settled();
      const { labels, exits = [] } = compileNodes(scene);
      const names = [...new Set([...labels, ...exits].flatMap(({ name }) => name || []))];
      if (isWanted) setFound({ path, names });
    }
    // Problems tells of a scene that is missing.
    read().catch(() => undefined);
    return () => void (isWanted = false);
  }, [project, path]);
  if (found?.path !== path) return <TextValue {...field} placeholder={field.unset} />;
  return <ChoiceValue {...field} choices={found.names} />;
}
