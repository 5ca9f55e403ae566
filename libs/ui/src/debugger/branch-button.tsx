import { GitBranch } from 'lucide-react';
import { useState } from 'react';
import { useMatch, type MatchProps } from '../match/use-match';
import { Button, Dialog, Tooltip } from '../widgets';

/** Has the bots play on from this tick. It asks before it runs the code of an opened replay. */
export function BranchButton({ match, isInPast }: MatchProps & { isInPast: boolean }) {
  const view = useMatch(match, (state) => state.view);
  const [asking, setAsking] = useState(false);
  const replay = view?.replay;
  const canBranch = replay ? replay.differences.length === 0 && !view.frame.over : isInPast;
  const question = view?.description
    ? {
        what: 'game',
        why: 'Its game’s code came in the file. A branch runs that code in this page, where it can reach your project.',
        yes: 'Run it and branch',
      }
    : {
        what: 'scripts',
        why: 'Its bots are scripts that came in the file. A branch runs them in this page, where they can reach your project.',
        yes: 'Run them and branch',
      };
  const close = () => setAsking(false);
  const branch = () => {
    close();
    void match.branch();
  };
  return (
    <>
      <Tooltip text="Drops the recording after this tick, so that the bots play on afresh.">
        <Button
          variant="ghost"
          icon={GitBranch}
          disabled={!canBranch}
          onClick={replay?.hasScripts ? () => setAsking(true) : branch}
        >
          Branch here
        </Button>
      </Tooltip>
      {asking && (
        <Dialog
          title={`Run this replay’s ${question.what}?`}
          description={`${question.why} Go on only if you trust whoever made it.`}
          onClose={close}
          actions={
            <>
              <Button onClick={close}>Cancel</Button>
              <Button variant="primary" onClick={branch}>
                {question.yes}
              </Button>
            </>
          }
        />
      )}
    </>
  );
}
