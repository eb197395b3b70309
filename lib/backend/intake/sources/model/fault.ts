import type { Wording } from '@/messages';

/** `refused` is the portal's own error code or status; the others are read from the reply's content. */
export type FaultKind =
  'blocked' | 'captcha' | 'challenge' | 'tooWide' | 'layoutChanged' | 'blank' | 'slowDown' | 'refused';

/** A reply that is not the list or notice that was asked for. */
export class PortalFault extends Error {
  constructor(
    readonly kind: FaultKind,
    /** What was missing, or what the portal said. */
    readonly detail = '',
  ) {
    super(detail ? `${kind}: ${detail}` : kind);
    this.name = 'PortalFault';
  }

  get wording(): Wording {
    return { key: `portals.faults.${this.kind}`, values: { detail: this.detail } };
  }
}

const SIGNS: [FaultKind, RegExp][] = [
  [
    'blocked',
    /频繁访问|访问过于频繁|访问行为异常|访问被(?:拒绝|阻断|拦截)|禁止访问|应用防火墙|access denied|403 forbidden/i,
  ],
  ['slowDown', /(?:请求|操作)(?:过于|太)?频繁|too many requests/i],
  ['captcha', /安全验证|人机验证|滑动验证|拖动.{0,4}滑块|验证码|captcha/i],
];

/** A refusal says little. A long page that mentions 验证码 is some other page, with a sign-in box. */
const LONGEST_REFUSAL = 600;

/** The refusal that a short text spells out, if any. */
export function refusalIn(text: string): PortalFault | null {
  const words = text.replace(/\s+/g, ' ').trim();
  const sign = words.length <= LONGEST_REFUSAL && SIGNS.find(([, pattern]) => pattern.test(words));
  return sign ? new PortalFault(sign[0], words.slice(0, 80)) : null;
}

/** Why a reply with this visible text lacks what was expected of it. */
export function faultFor(text: string, missing: string): PortalFault {
  if (!text.trim()) return new PortalFault('blank');
  return refusalIn(text) ?? new PortalFault('layoutChanged', missing);
}

/** A firewall's page that has a browser work out a cookie before it is let in. */
export const isScriptChallenge = (markup: string): boolean =>
  /\$_ts\b|acw_sc__v|__jsl_clearance|document\.cookie\s*=/.test(markup);

export function faultOfStatus(status: number): PortalFault | null {
  if (status >= 200 && status < 300) return null;
  if (status === 429) return new PortalFault('slowDown', 'HTTP 429');
  // Firewalls in front of these portals answer 405 and 412 as well as 403.
  return new PortalFault([403, 405, 412].includes(status) ? 'blocked' : 'refused', `HTTP ${status}`);
}
