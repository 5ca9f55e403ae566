import type { Bot, Routine } from 'isorama/bot-ai';

// Crouches behind a low wall and listens. If no one comes, it jumps the wall and fetches someone.

const PATIENCE_SECONDS = 12;

export default function* ambusher(bot: Bot): Routine {
  bot.draw.circle('Hide', bot.config.scouts.footstepRange, { color: '#f472b6' });
  for (;;) {
    if (bot.me.ammo === 0) yield* restock(bot);
    yield* bot.goTo('Hide');
    yield* bot.together(bot.crouch(), bot.aim('Ruin door'), bot.reload());

    while (bot.me.ammo > 0) {
      const watch = bot.foes();
      const { events, changed } = yield* bot.select({
        // It believes that none of them can be heard, so the first sound wakes it.
        audible: { watch, believed: [] },
        timeout: PATIENCE_SECONDS,
      });
      if (events.length === 0) yield* lure(bot);
      else yield* strike(bot, changed.audible[0]);
    }
  }
}

/** Faces a sound, and shoots if its maker shows itself. */
function* strike(bot: Bot, heard: number): Routine {
  yield* bot.aim(heard);
  const { events } = yield* bot.select({ visible: { watch: bot.foes(750) }, timeout: 1 });
  if (events.length === 0) return;
  bot.draw.text(bot.me.id, 'Now!', { color: '#f472b6', seconds: 1 });
  for (let shots = bot.me.rounds; shots > 0; shots--) {
    const [victim] = bot.visible(bot.foes(750));
    if (victim === undefined) break;
    yield* bot.aim(victim);
    yield* bot.fire();
  }
  yield* bot.reload();
}

function* lure(bot: Bot): Routine {
  const prey = bot.nearest(bot.foes(1200));
  if (prey === undefined || bot.me.health < bot.me.maxHealth * 0.7) return;
  bot.log('Too quiet. Going over the wall.');
  yield* bot.aim('Ruin door');
  yield* bot.jump();
  const noticed = () => bot.foes(bot.config.enemies.aggroRange - 20).size > 0;
  yield* bot.race(bot.goTo(prey), bot.until(noticed, 5));

  yield* bot.goTo('Wall');
  yield* bot.aim('Hide');
  yield* bot.jump();
  yield* bot.together(bot.goTo('Hide'), bot.aim('Ruin door'));
  yield* bot.crouch();
}

function* restock(bot: Bot): Routine {
  yield* bot.stand();
  yield* bot.until(() => bot.all('ammo').size > 0);
  yield* bot.goTo(bot.nearest(bot.all('ammo')) ?? 'Hide');
}
