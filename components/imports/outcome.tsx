import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import { COUNTS } from './columns';
import type { ImportProps } from './types';

/** How far an import has come, or how it ended. */
export function Outcome({ detail, t }: ImportProps): ReactNode {
  const { state } = detail;
  if (detail.scans) return <Note>{t('documents.recognising', detail.scans)}</Note>;
  if (state === 'surveying' || state === 'undoing' || state === 'undone')
    return <Note>{t(`imports.notes.${state}`)}</Note>;
  const [done, rows] = [COUNTS.reduce((sum, count) => sum + detail[count], 0), detail.rows ?? 0];
  if (state === 'failed' && done === 0) return null;
  return (
    <Panel title={state === 'done' ? t('imports.result') : t('imports.progress', { done, rows })}>
      {state === 'importing' && (
        <Box sx={{ mb: 2, color: 'text.secondary', display: 'grid', gap: 1 }}>
          <Progress label={t('imports.states.importing')} share={done / rows} />
          {t('imports.notes.importing')}
        </Box>
      )}
      <Box component="dl" sx={{ display: 'grid', gridTemplateColumns: 'repeat(4, minmax(0, 160px))', gap: 1, m: 0 }}>
        {COUNTS.map((count) => (
          <div key={count}>
            <Box component="dt" sx={{ color: 'text.secondary' }}>
              {t(`imports.counts.${count}`)}
            </Box>
            <Box component="dd" sx={{ m: 0, fontSize: { xs: 18, sm: 24 }, fontWeight: 600 }}>
              {detail[count].toLocaleString('en-US')}
            </Box>
          </div>
        ))}
      </Box>
    </Panel>
  );
}
