import type { Bot, Routine } from 'isorama/bot-ai';

// Walks a round of labels, and breaks off to fight whatever it sees.

const ROUND = ['Gate', 'Garden', 'Yard', 'Lookout', 'Camp'];

export default function* patrol(bot: Bot): Routine {
  bot.draw.line([...ROUND, ROUND[0]], { color: '#38bdf8' });
  let next = 0;

  function* walkTheRound(): Routine {
    for (; ; next = (next + 1) % ROUND.length) {
      if (bot.me.ammo < bot.me.magazine) yield* fetchAmmo(bot);
      yield* bot.goTo(ROUND[next], { within: 80 });
      yield* bot.turn(-70);
      yield* bot.wait(0.5);
      yield* bot.turn(140);
      yield* bot.wait(0.5);
    }
  }

  for (;;) {
    // The walk is stopped when the watch ends, and is taken up again at the same label.
    const spotted = bot.until(() => targetOf(bot) !== undefined);
    yield* bot.race(spotted, walkTheRound());
    bot.log(`Contact on the way to ${ROUND[next]}`);
    yield* fight(bot);
  }
}

function targetOf(bot: Bot): number | undefined {
  const { rounds, ammo, range } = bot.me;
  const [nearest] = rounds + ammo > 0 ? bot.visible(bot.foes(range)) : [];
  return nearest;
}

function* fight(bot: Bot): Routine {
  for (let foe = targetOf(bot); foe !== undefined; foe = targetOf(bot)) {
    // Legs and hands work at once, so it gives ground as it shoots.
    if (bot.distanceTo(foe) < 300) bot.step('back');
    if (bot.me.rounds === 0) yield* bot.reload();
    else if (yield* bot.aim(foe)) yield* bot.fire();
  }
  bot.reload();
}

function* fetchAmmo(bot: Bot): Routine {
  const box = bot.nearest(bot.all('ammo'));
  if (box !== undefined) yield* bot.goTo(box);
}
