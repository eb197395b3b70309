'use client';

import { use, useMemo, type ReactNode } from 'react';
import { NonceContext } from '@/components/ui/providers';
import { openDocuments } from '@/lib/web/request-facts';
import styles from './notice.pcss';

/** Markup that is written into the document and nowhere else, so that a long notice does not travel twice. */
interface InDocument {
  requestId: string;
  at: number;
}

/** What the browser read from the document, for when the user comes back to its page. */
const kept: string[] = [];

function markupOf({ requestId, at }: InDocument): string {
  if (typeof window === 'undefined') return openDocuments().get(requestId)?.markup[at] ?? '';
  return (kept[at] ??= document.querySelector(`[data-markup="${at}"]`)?.innerHTML ?? '');
}

/** Lights the passages that the address points at. It is all CSS, so it works before and without script. */
function chosenPassages(html: string): string {
  const anchors = [...html.matchAll(/<span id="([\w-]+)">/g)].map(([, anchor]) => anchor);
  const all = anchors.map((anchor) => `.${styles.body}:has(#${anchor}:target) [data-anchors~="${anchor}"]`);
  return all.length > 0 ? `${all.join()}{background:#cfe4ff;box-shadow:0 2px 0 #0958d9}` : '';
}

export function Article({ source }: { source: string | InDocument }): ReactNode {
  const [text, at] = typeof source === 'string' ? [source] : [markupOf(source), source.at];
  const html = useMemo(() => ({ __html: text }), [text]);
  return (
    <>
      <style nonce={use(NonceContext)} suppressHydrationWarning>
        {chosenPassages(text)}
      </style>
      <article
        lang="zh-CN"
        className={styles.body}
        data-markup={at}
        dangerouslySetInnerHTML={html}
        suppressHydrationWarning
      />
    </>
  );
}
