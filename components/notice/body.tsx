import type { ReactNode } from 'react';
import { openDocuments } from '@/lib/web/request-facts';
import { currentRequestId } from '@/lib/web/viewer';
import { Article } from './article';

/** The API writes this HTML afresh from the notice's text, so none of a portal's own markup is in it. */
export async function NoticeBody({ html }: { html: string }): Promise<ReactNode> {
  const requestId = await currentRequestId();
  const markup = openDocuments().get(requestId)?.markup;
  return <Article source={markup ? { requestId, at: markup.push(html) - 1 } : html} />;
}
