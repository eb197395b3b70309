/** Each way in which a call can fail, with its code in the reply and its HTTP status. Wording is under `errors`. */
export const FAILURES = {
  signInRequired: { code: 401, status: 401 },
  credentialsMissing: { code: 1011001, status: 400 },
  credentialsWrong: { code: 1011002, status: 401 },
  tokenInvalid: { code: 1011006, status: 401 },
  accountFrozen: { code: 1011007, status: 401 },
  sessionExpired: { code: 1011008, status: 401 },
  userGone: { code: 1011009, status: 401 },
  passwordChangeRequired: { code: 1011010, status: 403 },
  notApproved: { code: 1011011, status: 403 },
  identityUnbound: { code: 1011012, status: 409 },
  secondFactorRequired: { code: 1011013, status: 401 },
  badInput: { code: 1012001, status: 400 },
  unknownCall: { code: 1013001, status: 404 },
  forbidden: { code: 1013002, status: 403 },
  outOfScope: { code: 1013003, status: 403 },
  foreignOrigin: { code: 1013004, status: 403 },
  badJson: { code: 1015002, status: 400 },
  serverFault: { code: 1016002, status: 500 },
  dictionaryUnknown: { code: 2014001, status: 404 },
  dictionaryCodeTaken: { code: 2014002, status: 409 },
  dictionaryNameTaken: { code: 2014003, status: 409 },
  menuUnknown: { code: 2016001, status: 404 },
  menuCodeTaken: { code: 2016002, status: 409 },
  menuNameTaken: { code: 2016003, status: 409 },
  menuRouterMissing: { code: 2016004, status: 400 },
  menuNotTopLevel: { code: 20160010, status: 400 },
  menuCycle: { code: 20160011, status: 400 },
  notFound: { code: 404, status: 404 },
  conflict: { code: 409, status: 409 },
  tooLarge: { code: 413, status: 413 },
  tooFrequent: { code: 429, status: 429 },
  serviceFailed: { code: 502, status: 502 },
  apiDown: { code: 503, status: 503 },
  storeDown: { code: 1016003, status: 503 },
  overloaded: { code: 1016004, status: 503 },
  /** Only a browser says this, of itself. */
  offline: { code: 1016005, status: 503 },
  diskFull: { code: 507, status: 507 },
  timedOut: { code: 504, status: 504 },
} as const;

export type FailureKind = keyof typeof FAILURES;

const SESSION_FAILURES = [
  'signInRequired',
  'tokenInvalid',
  'accountFrozen',
  'sessionExpired',
  'userGone',
  'secondFactorRequired',
] as const;

/** Only these sign a user out. */
export function isSessionFailure(code: number): boolean {
  return SESSION_FAILURES.some((kind) => FAILURES[kind].code === code);
}
