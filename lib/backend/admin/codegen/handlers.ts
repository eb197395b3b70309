import { Failure } from '@/lib/backend/platform/core/failure';
import { addressFor, publicAddress } from '@/lib/backend/platform/config/address';
import { download } from '@/lib/backend/platform/http/download';
import type { Handlers } from '@/lib/backend/access/handler';
import { pageOfList } from '@/lib/backend/platform/store/paging';
import type { Output } from '@/lib/contract';
import type { codegenCalls, CodeOrder } from '@/lib/contract/codegen';
import { BASE_PATH } from '@/lib/domain/wire';
import { describeCalls, listCalls } from './catalogue';
import { writeCurl } from './curl';
import { writeOpenApi } from './openapi';
import { writeClient } from './typescript';

// The examples are no `.sh` file, because running them all would change data.
const FORMATS = {
  openapi: { name: 'workbench-openapi.json', write: writeOpenApi },
  typescript: { name: 'workbench-client.ts', write: writeClient },
  curl: { name: 'workbench-curl.txt', write: writeCurl },
};

function generate({ format, ids }: CodeOrder, address = ''): Output<'GET /codeGenerate/preview'> {
  const calls = describeCalls(ids);
  const unknown = ids?.find((id) => !calls.some((call) => call.id === id));
  if (unknown) throw new Failure('notFound', { key: 'codegen.unknownCall', values: { id: unknown } });
  const { name, write } = FORMATS[format];
  return { name, content: write(calls, `${address}${BASE_PATH}/api`), calls: calls.length };
}

export const codegenHandlers: Handlers<typeof codegenCalls> = {
  'GET /codeGenerate/page': async ({ searchValue = '', ...paging }, context) => {
    const found = listCalls(context.actor.locale).filter(({ method, path, summary, access }) =>
      `${method} ${path} ${summary} ${access}`.toLowerCase().includes(searchValue.toLowerCase()),
    );
    return { ...pageOfList(found, paging), mcpAddress: `${await addressFor(context)}/api/mcp` };
  },

  'GET /codeGenerate/preview': async (order, context) => generate(order, await publicAddress(context)),

  'GET /codeGenerate/download': async (order, context) => download(generate(order, await publicAddress(context))),
};
