/** What to fetch. It is plain JSON, because jobs store it. */
export interface OutsideRequest {
  url: string;
  /** GET when absent. */
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
  /** The host needs legacy TLS renegotiation. */
  legacyTls?: boolean;
}

export interface OutsideReply {
  /** The address that answered, after redirects. Relative links resolve against it. */
  url: string;
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string | undefined>;
  body: Uint8Array;
}
