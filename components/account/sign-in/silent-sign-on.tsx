'use client';

import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import type { Output } from '@/lib/contract';
import { toQuery } from '@/lib/domain/route';
import type { CompanyProvider } from '@/lib/domain/sign-on';
import { SECOND } from '@/lib/domain/time';
import { BASE_PATH } from '@/lib/domain/wire';
import { signOnAddress } from '@/lib/web/addresses';

const BRIDGE_WAIT = 4 * SECOND;

// Only the browser knows the link's anchor, and this runs long before the page's own script has arrived.
const LEAVE_AT_ONCE = `leaving=1;location.replace(document.currentScript.dataset.to+'&anchor='+encodeURIComponent(location.hash))`;

/** DingTalk's page asks for consent each time, and its bridge does not. */
async function byBridge(start: string): Promise<string> {
  const [reply, { default: requestAuthCode }] = await Promise.all([
    fetch(`${start}&bridge=1`),
    import('dingtalk-jsapi/entry/union').then(() => import('dingtalk-jsapi/api/runtime/permission/requestAuthCode')),
  ]);
  const { url, state, realm } = (await reply.json()) as Output<'POST /web/signOn/start'>;
  const silence = new Promise<null>((resolve) => setTimeout(resolve, BRIDGE_WAIT, null));
  const granted = await Promise.race([requestAuthCode({ corpId: realm }).catch(() => null), silence]);
  return granted ? `${BASE_PATH}/api/sign-on-return${toQuery({ code: granted.code, state, bridge: true })}` : url;
}

const never = (): (() => void) => () => undefined;

/** Leaves for the provider with no tap, with or without script. */
export function SilentSignOn({
  provider,
  next,
  nonce,
}: {
  provider: CompanyProvider;
  next: string;
  nonce: string;
}): ReactNode {
  const to = signOnAddress(provider, { redirect: next });
  const fromServer = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  useEffect(() => {
    if (fromServer) return;
    const start = `${to}&anchor=${encodeURIComponent(location.hash)}`;
    if (provider === 'dingtalk')
      void byBridge(start)
        .catch(() => start)
        .then((address) => location.replace(address));
    else if (!('leaving' in window)) location.replace(start);
  }, [fromServer, provider, to]);
  if (!fromServer) return null;
  return (
    <>
      {provider !== 'dingtalk' && (
        <script
          nonce={nonce}
          data-to={to}
          suppressHydrationWarning
          dangerouslySetInnerHTML={{ __html: LEAVE_AT_ONCE }}
        />
      )}
      <noscript>
        <meta httpEquiv="refresh" content={`0;url=${to}`} />
      </noscript>
    </>
  );
}
