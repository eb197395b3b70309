import { Failure } from '@/lib/backend/platform/core/failure';
import { fileReply } from '@/lib/backend/platform/http/file-reply';
import { deleteFile } from '@/lib/backend/platform/files/store';
import type { Handlers } from '@/lib/backend/access/handler';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { policyCalls } from '@/lib/contract/policies';
import { addPolicy, deletePolicy, editPolicy } from './edit';
import { attach, policyFileName } from './files';
import { policyDetail, searchPolicies } from './queries';

async function requireFile(db: Db, id: string): Promise<string> {
  const name = await policyFileName(db, id);
  if (!name) throw new Failure('notFound', { key: 'attachments.notFound' });
  return name;
}

export const policyHandlers: Handlers<typeof policyCalls> = {
  'GET /workbenches/policy/page': (query, context) => searchPolicies(context, query),
  'GET /workbenches/policy/detail': ({ id }, context) => policyDetail(context, id),
  'POST /workbenches/policy/add': (input, context) => addPolicy(context, input),
  'POST /workbenches/policy/edit': (input, context) => editPolicy(context, input),

  'POST /workbenches/policy/delete': async ({ id }, { db }) => {
    await db.transaction().execute((tx) => deletePolicy(tx, id));
    return null;
  },

  'POST /workbenches/policy/file/add/{id}': async ({ id }, { db, file, now }) => {
    await db.transaction().execute((tx) => attach(tx, id, file, now));
    return { id: file.id };
  },

  'POST /workbenches/policy/file/delete': async ({ id }, { db }) => {
    await requireFile(db, id);
    await deleteFile(db, id);
    return null;
  },

  'GET /workbenches/policy/file/download/{id}': async ({ id, inline }, context) =>
    fileReply(context, { id, name: await requireFile(context.db, id) }, inline),
};
