import type { Handlers } from '@/lib/backend/access/handler';
import { beginAttempt } from '@/lib/backend/people/bindings/attempts';
import type { signOnCalls } from '@/lib/contract/sign-on';
import { describeAttempt, registerColleague } from './newcomers';
import { bindOwn, ownBindings, unbindOwn } from './own';
import { ownershipFile, setUps, testProvider } from './set-up';

export const signOnHandlers: Handlers<typeof signOnCalls> = {
  'POST /web/signOn/start': (input, context) => beginAttempt(context, input),
  'POST /web/signOn/attempt': (key, context) => describeAttempt(context, key),
  'POST /web/signOn/register': (input, context) => registerColleague(context, input).then(() => null),
  'GET /web/signOn/ownership/{name}': ({ name }, context) => ownershipFile(context, name),
  'GET /account/bindings': (_input, context) => ownBindings(context),
  'POST /account/bindings': bindOwn,
  'DELETE /account/bindings/{provider}': unbindOwn,
  'GET /sysSignOn/list': (_input, context) => setUps(context),
  'POST /sysSignOn/test': ({ provider }, context) => testProvider(context, provider).then(() => null),
};
