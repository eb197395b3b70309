import dns, { type LookupAddress } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { FetchFault } from './fault';

type Allowances = Pick<Settings, 'ALLOWED_NETWORKS' | 'CCGP_BASE_URL'>;

export const bareHost = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '');

function isWithin(address: string, network: string): boolean {
  const cidr = ipaddr.isValid(network) ? `${network}/${network.includes(':') ? 128 : 32}` : network;
  if (!ipaddr.isValidCIDR(cidr)) return false;
  const [ip, range] = [ipaddr.process(address), ipaddr.parseCIDR(cidr)];
  return ip.kind() === range[0].kind() && ip.match(range);
}

/** The operator named this very host: in the allow list, or as the mirror of 中国政府采购网. */
function isNamed({ ALLOWED_NETWORKS, CCGP_BASE_URL }: Allowances, url: URL): boolean {
  const port = url.port || (url.protocol === 'https:' ? 443 : 80);
  const names = [url.hostname, `${url.hostname}:${port}`];
  const isMirror = CCGP_BASE_URL !== undefined && new URL(CCGP_BASE_URL).origin === url.origin;
  return isMirror || ALLOWED_NETWORKS.some((entry) => names.includes(entry.toLowerCase()));
}

/** Whether a request for this URL may go to this IP address: a public one, or one that the operator allowed. */
export function mayReach(settings: Allowances, url: URL, address: string): boolean {
  if (ipaddr.process(address).range() === 'unicast' || isNamed(settings, url)) return true;
  return settings.ALLOWED_NETWORKS.some((network) => isWithin(address, network));
}

function checked(settings: Allowances, url: URL, found: LookupAddress[]): LookupAddress[] {
  const allowed = found.filter(({ address }) => mayReach(settings, url, address));
  if (allowed.length === 0) throw new FetchFault('privateNetwork', url.host);
  return allowed;
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
export function guardedLookup(settings: Allowances, url: URL): LookupFunction {
  return (hostname, options, done) => {
    dns.promises
      .lookup(hostname, { family: options.family, all: true })
      .then((found) => checked(settings, url, found))
      .then(
        (allowed) => (options.all ? done(null, allowed) : done(null, allowed[0]?.address ?? '', allowed[0]?.family)),
        (error: Error) => done(error, ''),
      );
  };
}

/** Checks what no socket of ours will look up: an IP address, and a name that a proxy is to resolve. */
export async function checkTarget(settings: Allowances, url: URL, viaProxy: boolean): Promise<void> {
  const host = bareHost(url);
  if (ipaddr.isValid(host)) return void checked(settings, url, [{ address: host, family: 0 }]);
  if (!viaProxy || isNamed(settings, url)) return;
  // Many intranets cannot resolve outside names, and leave that to the proxy.
  const found = await dns.promises.lookup(host, { all: true }).catch(() => []);
  const soundsInternal = /^[^.]+\.?$|\.(?:localhost|local|internal|lan)\.?$/.test(host);
  if (found.length > 0 ? found.some(({ address }) => !mayReach(settings, url, address)) : soundsInternal) {
    throw new FetchFault('privateNetwork', url.host);
  }
}
