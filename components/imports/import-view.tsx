import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Live } from '@/components/ui/live';
import { Note } from '@/components/ui/note';
import { Page } from '@/components/ui/page/page';
import { Row } from '@/components/ui/row';
import { isUnderWay } from '@/lib/domain/import-fields';
import { formatMinute } from '@/lib/domain/time';
import { Actions } from './actions';
import { Mapping } from './mapping';
import { Outcome } from './outcome';
import { Questions } from './questions';
import { Preview, Refusals } from './rows';
import { StateTag } from './state-tag';
import type { ImportProps } from './types';

export function ImportView(props: ImportProps): ReactNode {
  const { detail, t } = props;
  const { id, state, rows, remarks } = detail;
  const about = [
    rows !== null && t('imports.rows', { rows }),
    t(`imports.ways.${detail.way}`),
    detail.owner,
    formatMinute(detail.createdAt),
  ];
  return (
    <Page
      title={detail.name}
      description={
        <Row>
          <StateTag state={state} />
          {about.filter(Boolean).join(' · ')}
        </Row>
      }
      actions={<Actions {...props} />}
    >
      {isUnderWay(state) && <Live route="GET /workbenches/import/detail/{id}" input={{ id }} shown={detail} />}
      {detail.error && <Note severity="error">{detail.error}</Note>}
      {state === 'ready' ? <Questions {...props} /> : <Outcome {...props} />}
      {state !== 'surveying' && remarks.length > 0 && (
        <Note severity={detail.incomplete ? 'warning' : 'info'}>
          <Box component="ul" sx={{ m: 0, pl: 2 }}>
            {remarks.map((remark, index) => (
              <li key={index}>{remark}</li>
            ))}
          </Box>
        </Note>
      )}
      {detail.preview.length > 0 && <Preview {...props} />}
      {state === 'ready' && !detail.hasOnlyDocuments && <Mapping {...props} />}
      {detail.refusals.length > 0 && <Refusals {...props} />}
    </Page>
  );
}
