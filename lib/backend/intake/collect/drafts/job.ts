import { z } from 'zod';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { customPortal } from '@/lib/backend/intake/sources/custom/portal';
import { propose } from '@/lib/backend/intake/sources/custom/propose';
import { remembering } from '@/lib/backend/intake/sources/custom/sampling';
import { forCategory, TEMPLATES } from '@/lib/backend/intake/sources/custom/templates';
import { PortalFault } from '@/lib/backend/intake/sources/model/fault';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import { sourceRules } from '@/lib/contract/source-rules';
import type { Wording } from '@/messages';
import { interactiveFetch } from '../fetch/fetcher';
import { getSource, portalOf } from '../sources/open';
import { troubleOf } from '../trouble';
import { previewRules } from './preview';
import { firstCategory } from './rules';
import type { Preview } from './tables';

const failure = (text: Wording): Preview => ({ notices: [], findings: [{ level: 'error', text }] });

/** A site that we have never read has not "changed its layout". */
function explain(error: unknown, hasRules: boolean): Wording {
  if (!(error instanceof PortalFault) || error.kind !== 'layoutChanged') return troubleOf(error).wording;
  return { key: hasRules ? 'collect.preview.noRows' : 'collect.preview.noList' };
}

/** Proposes rules where the draft has none, and previews them. At a polite pace that outlasts a request's time limit. */
export const tryDraft: Job<{ id: string }> = {
  kind: 'collect.draft',
  payload: z.object({ id: z.string() }),
  priority: PRIORITY.urgent,
  async run({ id }, context) {
    const draft = await context.db.selectFrom('sourceDrafts').selectAll().where('id', '=', id).executeTakeFirst();
    if (!draft) return;
    const source = draft.sourceId ? await getSource(context.db, draft.sourceId) : undefined;
    const category = source ? firstCategory(source, context.settings) : '';
    const fetch = remembering(interactiveFetch(context, (source ? portalOf(source) : customPortal).pace));
    let tried = { name: draft.name, rules: fromJson(draft.rules) };
    let preview: Preview;
    try {
      if (!tried.rules.format) {
        const { name, rules } = await propose({ postBody: '', ...forCategory(tried.rules, category) }, fetch);
        // What names a category stays as it was written.
        const written = TEMPLATES.flatMap((key) =>
          tried.rules[key]?.includes('{category') ? [[key, tried.rules[key]]] : [],
        );
        tried = { name: source ? draft.name : name, rules: { ...rules, ...Object.fromEntries(written) } };
      }
      preview = await previewRules(forCategory(sourceRules.parse(tried.rules), category), fetch);
    } catch (error) {
      preview = failure(explain(error, tried.rules.format !== undefined));
    }
    await context.finish((tx) =>
      tx
        .updateTable('sourceDrafts')
        .set({ name: tried.name, rules: toJson(tried.rules), preview: toJson(preview) })
        .where('id', '=', id)
        // Rules that were changed meanwhile have a job of their own.
        .where('rules', '=', draft.rules)
        .execute(),
    );
  },
  async onGiveUp({ id }, reason, tx) {
    await tx
      .updateTable('sourceDrafts')
      .set({ preview: toJson(failure(reason)) })
      .where('id', '=', id)
      .execute();
  },
};
