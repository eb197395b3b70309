import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Empty } from '@/components/ui/empty';
import { ExportButton } from '@/components/ui/export-button';
import { Note } from '@/components/ui/note';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import type { SheetPreview } from '@/lib/contract/ecosystem';
import { formatWan, fromWan } from '@/lib/domain/money';
import { toQuery } from '@/lib/domain/route';
import type { Query } from '@/lib/web/addresses';

const SHEET = {
  overflowX: 'auto',
  '& table': { borderCollapse: 'collapse', fontSize: 13, fontVariantNumeric: 'tabular-nums' },
  '& th, & td': { px: 1, py: 0.75, border: 1, borderColor: 'divider', textAlign: 'left', whiteSpace: 'nowrap' },
  '& th': { background: 'var(--head)' },
  '& td': { maxWidth: 420, overflow: 'hidden', textOverflow: 'ellipsis' },
  '& td[data-kind=number], & td[data-kind=money]': { textAlign: 'right' },
};

interface PreviewProps {
  sheet: SheetPreview;
  question: Query;
  mayExport: boolean;
}

/** An ecosystem result as its export will hold it. */
export function EcosystemPreview({ sheet, question, mayExport }: PreviewProps): ReactNode {
  const t = useTranslations('ecosystem');
  const { name, columns, rows, exportedRows, totalRows } = sheet;
  const route = 'GET /workbenches/winbidder/export';
  const actions = (
    <>
      <Button href={`/winnerCheck${toQuery(question)}`}>{t('back')}</Button>
      {mayExport && totalRows > 0 && (
        <>
          <ExportButton route={route} input={{ ...question, format: 'csv' }}>
            {t('exportCsv')}
          </ExportButton>
          <ExportButton route={route} input={question} variant="contained">
            {t('exportExcel')}
          </ExportButton>
        </>
      )}
    </>
  );
  return (
    <Page
      title={name}
      description={totalRows > 0 && t('previewed', { shown: rows.length, exportedRows })}
      actions={actions}
    >
      {exportedRows < totalRows && <Note severity="warning">{t('cutShort', { exportedRows, totalRows })}</Note>}
      <Panel>
        {totalRows === 0 ? (
          <Empty title={t('none')} hint={t('noneHint')} />
        ) : (
          <Box role="region" aria-label={name} tabIndex={0} sx={SHEET}>
            <table>
              <thead>
                <tr>
                  {columns.map(({ header }) => (
                    <th key={header} scope="col">
                      {header}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row, line) => (
                  <tr key={line}>
                    {row.map((value, at) => (
                      <td key={at} data-kind={columns[at]?.kind}>
                        {typeof value === 'number' && columns[at]?.kind === 'money' ? formatWan(fromWan(value)) : value}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </Box>
        )}
      </Panel>
    </Page>
  );
}
