import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { RICH_TEXT_LOOK } from './look';

/** `html` must come from the API, which has sanitised it. */
export function RichText({ html }: { html: string }): ReactNode {
  return <Box component="article" sx={RICH_TEXT_LOOK} dangerouslySetInnerHTML={{ __html: html }} />;
}
