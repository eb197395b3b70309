/** Parameters that say who asked, or from where, and never what for. */
const VISIT =
  /^(?:_+t?|utm_\w+|spm|(?:j|php|asp)?sess(?:ion)?_?id|(?:access_?|csrf_?)?token|nonce|sign(?:ature)?|time_?stamp|no_?cache|ra?nd(?:om)?)$/i;
/** The time of asking, or a random number, as pages add them against caches. */
const FLEETING = /^(?:1[5-9]\d{8}(?:\d{3})?|0\.\d{6,})$/;
const NAMES_A_THING = /id|no|num|code|key/i;
const FRONT_PAGE = /^https?:\/\/[^/?#]+\/?(?:(?:index|default|home|main)(?:\.\w+)?)?(?:#\/?(?:index|home)?)?$/i;

/** An address, or a key made of one, without the parts that change from one visit to the next. */
export function lasting(address: string): string {
  return address.replace(/;jsessionid=[^?#]*/i, '').replace(/\?([^#]*)/g, (_, query: string) => {
    const kept = query.split('&').filter((pair) => !isPassing(pair));
    return kept.length > 0 ? `?${kept.join('&')}` : '';
  });
}

function isPassing(pair: string): boolean {
  const [name = '', value] = pair.split('=');
  if (value === undefined) return FLEETING.test(name);
  return VISIT.test(name) || (FLEETING.test(value) && !NAMES_A_THING.test(name));
}

export const isFrontPage = (address: string): boolean => FRONT_PAGE.test(address);
