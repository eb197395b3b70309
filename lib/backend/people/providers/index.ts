import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Services } from '@/lib/backend/platform/services';
import { PROVIDERS, type ProviderName } from '@/lib/domain/sign-on';
import { dingtalk } from './dingtalk';
import { feishu } from './feishu';
import { oidc } from './oidc';
import type { Connection, Provider } from './provider';
import { wechat } from './wechat';
import { wecom } from './wecom';

export const providers: Record<ProviderName, Provider> = { wechat, wecom, dingtalk, feishu, oidc };

export async function connectTo(services: Services, provider: ProviderName): Promise<Connection> {
  const connection = await providers[provider].connect(services);
  if (!connection) throw new Failure('badInput', { key: 'signOn.problems.notSetUp' });
  return connection;
}

export interface ProviderState {
  provider: ProviderName;
  name: string;
  ready: boolean;
}

export async function stateOf(context: Services & { t: Translate }, provider: ProviderName): Promise<ProviderState> {
  const connection = await providers[provider].connect(context);
  return { provider, name: connection?.name ?? context.t(`signOn.names.${provider}`), ready: connection !== null };
}

export function providerStates(context: Services & { t: Translate }): Promise<ProviderState[]> {
  return Promise.all(PROVIDERS.map((provider) => stateOf(context, provider)));
}
