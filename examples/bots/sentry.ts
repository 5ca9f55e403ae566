import type { Bot, Routine } from 'isorama/bot-ai';

// Guards the place where it stands. It needs no labels, so it works in any scene.

const BEAT = 1000;

export default function* sentry(bot: Bot): Routine {
  const post = { x: bot.me.x, y: bot.me.y };
  bot.draw.circle(post, BEAT, { color: '#38bdf8' });

  for (;;) {
    const { rounds, ammo, range, health, maxHealth } = bot.me;
    const [seen] = bot.visible(bot.foes(range));
    const [heard] = bot.audible(bot.foes(BEAT));

    if (health < maxHealth * 0.7 && (yield* visit(bot, bot.all('health')))) {
      bot.log('Patched up');
    } else if (rounds === 0 && ammo > 0) {
      yield* bot.reload();
    } else if (seen !== undefined && rounds > 0) {
      if (bot.distanceTo(seen) < range / 2) bot.step('back');
      yield* bot.aim(seen);
      yield* bot.fire();
    } else if (ammo === 0 && (yield* visit(bot, bot.all('ammo')))) {
      bot.log('Restocked');
    } else if (heard !== undefined && rounds > 0 && bot.distanceTo(post) < BEAT) {
      yield* bot.race(bot.walkUntilVisible(heard), bot.wait(1));
      yield* bot.race(bot.goTo(heard, { within: range * 0.8 }), bot.wait(0.3));
    } else {
      bot.reload();
      const watch = rounds > 0 ? bot.foes(range) : [];
      yield* bot.race(pace(bot, post), bot.select({ visible: { watch } }));
    }
  }
}

/** Walks to some place near the post, and looks around. */
function* pace(bot: Bot, post: { x: number; y: number }): Routine {
  const stray = () => (bot.random() - 0.5) * BEAT;
  const spot = { x: post.x + stray(), y: post.y + stray() };
  yield* bot.goTo(bot.walkingDistanceTo(spot) < BEAT ? spot : post);
  for (let look = 0; look < 3; look++) {
    yield* bot.turn(120);
    yield* bot.wait(0.4);
  }
}

/** Walks to the nearest of some pickups. False if there is none, or no way there. */
function* visit(bot: Bot, pickups: Set<number>): Routine<boolean> {
  const nearest = bot.nearest(pickups);
  return nearest !== undefined && (yield* bot.goTo(nearest));
}
