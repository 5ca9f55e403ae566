import { messageOf } from '@isorama/sim-core/error';
import { Button, EmptyState } from '@isorama/ui';
import { CircleAlert, Workflow } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { gamesOf } from '../game';
import type { SceneTab } from '../model';
import { useEditor } from '../workspace/use-editor';
import { botKey, entriesOf, type Entry } from './entries';
import { Findings } from './findings';
import { MachineView, RefusedMachine } from './machine-view';
import { machinesOf } from './machines';
import { RoleList } from './role-list';
import { Fault, SourceLink } from './source-links';
import { useSelectedRole } from './use-selected-role';
import './machines.css';

export function MachinesPanel() {
  const machines = machinesOf(useEditor());
  const { builtIn, tab, chosen } = useStore(machines.state);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (!failure) machines.loadBuiltIn().catch((error: unknown) => setFailure(messageOf(error)));
  }, [machines, failure]);

  const selected = useSelectedRole(tab);
  const { object, entry: wanted } = selected ?? {};
  useEffect(() => void (wanted && machines.choose(wanted)), [machines, object, wanted]);

  const game = tab && machines.gameOf(tab.scene);
  const builtInRoles = tab?.scene.settings.game?.description?.builtInRoles;
  const entries = useMemo(
    () => builtIn && entriesOf(builtIn, game, builtInRoles),
    [builtIn, game, builtInRoles],
  );
  if (failure) {
    const retry = <Button onClick={() => setFailure(undefined)}>Try Again</Button>;
    return (
      <EmptyState
        icon={CircleAlert}
        tone="error"
        title="The machines could not be read"
        actions={retry}
      >
        {failure}
      </EmptyState>
    );
  }
  if (!entries) return <EmptyState icon={Workflow} title="Reading the machines…" />;

  const shown =
    entries.find(({ key }) => key === chosen) ??
    entries.find(({ machine }) => machine) ??
    entries[0];
  const script = selected?.entry === shown.key ? selected.script : undefined;
  return (
    <div className="machines">
      <RoleList {...{ entries, shown }} onChoose={(key) => machines.choose(key)} />
      <div className="machines-main">
        <GameNotice tab={tab} />
        {script && (
          <p className="machines-note">
            The script <SourceLink place={{ file: script, line: 1 }}>{script}</SourceLink> drives
            the selected unit.
          </p>
        )}
        {shown.machine ? (
          <MachineView
            key={JSON.stringify([shown.key, shown.machine.input])}
            entry={shown}
            machine={shown.machine}
          />
        ) : shown.fault ? (
          <RefusedMachine entry={shown} fault={shown.fault} />
        ) : (
          <NoChart entry={shown} />
        )}
      </div>
    </div>
  );
}

/** Says why a game's roles are missing, or are not those of its files as they now stand. */
function GameNotice({ tab }: { tab: SceneTab | undefined }) {
  const editor = useEditor();
  const games = gamesOf(editor);
  const { trusted } = useStore(games.state);
  if (!tab) return <p className="machines-note">Open a scene to see the roles of its game too.</p>;
  const [run, game] = [games.runOf(tab.scene), machinesOf(editor).gameOf(tab.scene)];
  const fault = run?.fault ?? game?.fault;
  if (fault) {
    const isStale = run?.fault && game?.roles.length;
    return (
      <Fault message={fault}>{isStale ? 'This shows the last version that loaded.' : ''}</Fault>
    );
  }
  if (run || trusted !== false || !tab.scene.settings.game) return null;
  return (
    <p className="machines-note">
      The game’s own machines show once its code has run: play it, or trust the project.
      <Button onClick={() => void editor.run('game.trust')}>Trust and Show Them</Button>
    </p>
  );
}

function NoChart({ entry: { name, note, see = [], findings } }: { entry: Entry }) {
  const editor = useEditor();
  const others = see.map((bot) => (
    <Button key={bot} onClick={() => machinesOf(editor).choose(botKey(bot))}>
      Show {bot}
    </Button>
  ));
  return (
    <>
      <EmptyState
        icon={Workflow}
        title={`The role ${name} has no machine of its own`}
        actions={others.length > 0 && others}
      >
        {note}
      </EmptyState>
      {findings.length > 0 && <Findings findings={findings} />}
    </>
  );
}
