export const BASE_PATH = '/workbench';

export const SESSION_HEADER = 'websession';

/** Marks a reply that carries a new session's token, which the web tier must keep from the browser. */
export const STARTS_SESSION_HEADER = 'workbench-starts-session';

/** Carries a browser's lasting secret to the sign-in call, since no page may see it. */
export const BROWSER_HEADER = 'workbench-browser';

export const BROWSER_BOUND_PATHS = ['/web/login', '/web/signOn/register'];
export const LOGOUT_PATH = '/workbenches/logout';

/** The language for a visitor's replies. A signed-in user's own setting wins. */
export const LOCALE_HEADER = 'workbench-locale';

/** Ties a reply to its lines in the logs. */
export const REQUEST_ID_HEADER = 'x-request-id';

/** On the health call's reply: whether a proxy forwarded the request, and whether it is a named one. */
export const PROXY_HEADER = 'workbench-proxy';

/** Tells the API where the browser reached the workbench, for links in the files that it makes. */
export const ORIGIN_HEADER = 'workbench-origin';

/** Where the web tier sends the calls of one page together, and the header without which that path is unknown. */
export const BATCH_PATH = '/web/batch';
export const BATCH_HEADER = 'workbench-batch';
export const MAX_BATCH = 50;

export const REQUEST_TIMEOUT = 40_000;

export const SESSION_LIFETIME = 604_800_000;

export const DEFAULT_PAGE_SIZE = 10;
export const MAX_PAGE_SIZE = 100;

/** Totals are exact up to here, and no page starts beyond it. */
export const TOTAL_CAP = 10_000;
