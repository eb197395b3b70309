import type { RequestContext } from '@/lib/backend/access/handler';
import { connectTo, providers, providerStates } from '@/lib/backend/people/providers';
import { wecomSignOnConfig } from '@/lib/backend/people/providers/wecom';
import { addressFor } from '@/lib/backend/platform/config/address';
import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId, newSecret } from '@/lib/backend/platform/core/ids';
import { download } from '@/lib/backend/platform/http/download';
import type { SignOnSetUp } from '@/lib/contract/sign-on';
import { CALLBACK_PAGE, type ProviderName } from '@/lib/domain/sign-on';

const callbackOf = async (context: RequestContext): Promise<string> => (await addressFor(context)) + CALLBACK_PAGE;

export async function setUps(context: RequestContext): Promise<SignOnSetUp[]> {
  const callback = await callbackOf(context);
  return Promise.all(
    (await providerStates(context)).map(async (state) => {
      const { group, hosts } = providers[state.provider];
      return { ...state, group, callback, ...(await hosts(context)) };
    }),
  );
}

/** Offers a made-up code. A service that refuses only that has accepted our address, our id and our secret. */
export async function testProvider(context: RequestContext, provider: ProviderName): Promise<void> {
  const { identify } = await connectTo(context, provider);
  const madeUp = {
    callback: await callbackOf(context),
    code: newId(),
    state: newId(),
    verifier: newSecret(),
    bridge: true,
  };
  await identify(madeUp).catch((error: unknown) => {
    if (!(error instanceof Failure && error.wording.key === 'signOn.problems.stale')) throw error;
  });
}

export async function ownershipFile(context: RequestContext, name: string): Promise<Response> {
  const { fileName, fileContent } = await readConfig(context, wecomSignOnConfig);
  if (name !== fileName || !fileContent) throw new Failure('notFound');
  return download({ name, content: fileContent, type: 'text/plain', inline: true });
}
