import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { PRINT } from '@/components/ui/screens';

export const CHOSEN = { background: '#cfe4ff', boxShadow: '0 2px 0 #0958d9' };

const LOOK = {
  fontSize: 15,
  lineHeight: 1.8,
  '& p': { my: 0.75 },
  '& .table-scroll': { my: 1.5, overflowX: 'auto' },
  '& table': { minWidth: '60%', borderCollapse: 'collapse', fontSize: 14, lineHeight: 1.6 },
  '& td, & th': { minWidth: '5.5em', px: 1.25, py: 0.75, border: '1px solid #d5d9df', textAlign: 'left' },
  '& [id]': { scrollMarginTop: '35vh' },
  '& mark.proof:not(.hit)': { background: 'none' },
  '& th': { bgcolor: 'background.default' },
  [PRINT]: {
    fontSize: 13,
    '& .table-scroll': { overflow: 'visible' },
    '& table': { fontSize: 11 },
    '& td, & th': { minWidth: 0, px: 0.5 },
    '& tr': { breakInside: 'avoid' },
    '& mark': { background: 'none !important', boxShadow: 'none !important' },
  },
};

/** Lights the passages that the address points at. It is all CSS, so it works before and without script. */
function chosenPassages(html: string): Record<string, typeof CHOSEN> {
  const anchors = [...html.matchAll(/<span id="([\w-]+)">/g)].map(([, anchor]) => anchor).sort();
  const all = anchors.map((anchor) => `&:has(#${anchor}:target) mark.proof[data-anchors~="${anchor}"]`);
  // A browser without :has() lights the first piece only.
  return { '& :target + mark.proof:not(:empty)': CHOSEN, ...(all.length > 0 && { [all.join()]: CHOSEN }) };
}

/** The API writes this HTML afresh from the notice's text, so none of a portal's own markup is in it. */
export function NoticeBody({ html }: { html: string }): ReactNode {
  const look = { ...LOOK, ...chosenPassages(html) };
  return <Box component="article" lang="zh-CN" sx={look} dangerouslySetInnerHTML={{ __html: html }} />;
}
