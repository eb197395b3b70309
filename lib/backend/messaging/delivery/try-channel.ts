import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { ActorContext } from '@/lib/backend/access/handler';
import { Hopeless } from '@/lib/backend/platform/jobs/job';
import { toJson } from '@/lib/backend/platform/core/json';
import { SECOND } from '@/lib/domain/time';
import { senders } from './channels';
import { prefixed, settle } from './job';
import type { Letter } from '@/lib/backend/messaging/outbox/letter';
import { writeMessage } from './message';
import { targetOf } from './own-channels';
import type { ChannelRow } from './tables';
import { takeTurn } from './turns';

/** Sends at once, quiet hours or not, so that the user sees the service's answer. */
export async function tryChannel(context: ActorContext, channel: ChannelRow): Promise<void> {
  const { db, settings, actor, now, t } = context;
  const target = targetOf(settings, channel);
  if (!target) throw new Failure('badInput', { key: 'delivery.problems.sealed' });
  const wait = await takeTurn(db, target, now);
  if (wait)
    throw new Failure('tooFrequent', { key: 'delivery.wait', values: { seconds: Math.ceil((wait - now) / SECOND) } });

  const id = newId();
  const letter: Letter = {
    title: { key: 'delivery.testTitle' },
    body: { key: 'delivery.testBody', values: { name: actor.name } },
    link: '/opportunityCheck',
    sections: [],
  };
  const { title = '', items = [] } = (await writeMessage(context, letter, t)) ?? {};
  const problem = await senders[channel.kind]
    .send(context, target, { title: prefixed(channel, title), items }, id)
    .then(
      () => null,
      (error: unknown) => {
        if (error instanceof Failure || error instanceof Hopeless) return error.wording;
        throw error;
      },
    );
  await db.transaction().execute(async (tx) => {
    await tx
      .insertInto('deliveries')
      .values({ id, channelId: channel.id, letter: toJson(letter), itemsSent: 0, state: 'queued', createdAt: now })
      .execute();
    await settle(tx, id, problem, now);
  });
  if (problem) throw new Failure('badInput', problem);
}
