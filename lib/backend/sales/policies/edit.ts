import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { documentOf } from '@/lib/backend/reading/extract/document';
import type { ActorContext } from '@/lib/backend/access/handler';
import { keepRichText, releaseRichText } from '@/lib/backend/messaging/editor-images/store';
import { lock } from '@/lib/backend/platform/store/dialect';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { PolicyInput } from '@/lib/contract/policies';
import { regionPath } from '@/lib/domain/regions';
import { searchable } from './search-text';

const holderOf = (id: string): string => `policy:${id}`;

export const policyNotFound = (): Failure => new Failure('notFound', { key: 'policies.errors.notFound' });

/** Holds the policy against other edits until the transaction ends, and gives its version. */
export async function holdPolicy(tx: Db, id: string): Promise<number> {
  await lock(tx, holderOf(id));
  const policy = await tx.selectFrom('policies').select('version').where('id', '=', id).executeTakeFirst();
  if (!policy) throw policyNotFound();
  return policy.version;
}

async function columnsOf(
  { db, actor, now }: ActorContext,
  id: string,
  input: PolicyInput,
): Promise<Omit<Schema['policies'], 'id' | 'version'>> {
  const { title, publishedOn, issuer = null, documentNo = null, expiresOn = null, region = null, url = null } = input;
  if (region && regionPath(region).at(-1)?.code !== region)
    throw new Failure('badInput', { key: 'policies.errors.region' }, 'region');
  if (expiresOn && expiresOn < publishedOn)
    throw new Failure('badInput', { key: 'policies.errors.expiry' }, 'expiresOn');
  await releaseRichText(db, holderOf(id));
  // An emptied editor still sends an empty paragraph.
  const given = input.content?.replace(/^(?:<p>(?:\s|<br>)*<\/p>)+$/, '');
  const content = given ? await keepRichText(db, holderOf(id), given) : '';
  const { text } = documentOf({ html: content, text: null });
  return {
    ...{ title, issuer, documentNo, publishedOn, expiresOn, region, url, content },
    industries: toJson([...new Set(input.industries)]),
    searchText: searchable([title, issuer, documentNo, text].join('|')),
    editorId: actor.userId,
    updatedAt: now,
  };
}

export function addPolicy(context: ActorContext, input: PolicyInput): Promise<{ id: string }> {
  const id = newId();
  return context.db.transaction().execute(async (db) => {
    const columns = await columnsOf({ ...context, db }, id, input);
    await db
      .insertInto('policies')
      .values({ ...columns, id, version: 1 })
      .execute();
    return { id };
  });
}

export function editPolicy(
  context: ActorContext,
  { id, version, ...input }: PolicyInput & { id: string; version: number },
): Promise<{ id: string }> {
  return context.db.transaction().execute(async (db) => {
    if ((await holdPolicy(db, id)) !== version) throw new Failure('conflict', { key: 'policies.errors.changed' });
    const columns = await columnsOf({ ...context, db }, id, input);
    await db
      .updateTable('policies')
      .set({ ...columns, version: version + 1 })
      .where('id', '=', id)
      .execute();
    return { id };
  });
}

export async function deletePolicy(tx: Db, id: string): Promise<void> {
  await holdPolicy(tx, id);
  await releaseRichText(tx, holderOf(id));
  const files = tx.selectFrom('policyFiles').select('id').where('policyId', '=', id);
  await tx.deleteFrom('files').where('id', 'in', files).execute();
  await tx.deleteFrom('policies').where('id', '=', id).execute();
}
