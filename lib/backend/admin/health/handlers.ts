import { createHash, timingSafeEqual } from 'node:crypto';
import { sql } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Handlers } from '@/lib/backend/access/handler';
import { appliedMigrations, migrationsAfter } from '@/lib/backend/platform/store/migrate';
import type { observeCalls } from '@/lib/contract/observe';
import { metricsReply } from './metrics';
import { proveWrite } from './prove-write';

const digest = (secret: string): Buffer => createHash('sha256').update(secret).digest();

export const observeHandlers: Handlers<typeof observeCalls> = {
  'GET /health': async (_input, { db }) => {
    await sql`select 1`.execute(db);
    return { status: 'ok' };
  },

  'GET /ready': async (_input, { db }) => {
    if (migrationsAfter(await appliedMigrations(db)).length > 0) throw new Failure('storeDown');
    await proveWrite(db);
    return { status: 'ok' };
  },

  'GET /metrics': async (_input, { db, now, settings: { METRICS_TOKEN }, bearer = '' }) => {
    if (!METRICS_TOKEN || !timingSafeEqual(digest(bearer), digest(METRICS_TOKEN))) {
      throw new Failure('forbidden', { key: 'doctor.metricsToken' });
    }
    return metricsReply(db, now);
  },
};
