import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import type { Translate } from '@/components/ui/page/define-page';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import { FORECAST_KINDS, type ForecastKind } from '@/lib/domain/forecasts';
import { toQuery } from '@/lib/domain/route';
import { send } from '@/lib/web/api';
import type { Query } from '@/lib/web/addresses';
import { forecastColumns } from './columns';

interface ComingProps {
  t: Translate;
  of: ({ companyId: string } | { supplierId: string }) & Query;
  kinds?: readonly ForecastKind[];
}

/** A list clips long names to two lines. Here they stand whole. */
const NAMES_WIDTH = 320;

/** One company's open forecasts, a panel for each kind. A reader who may not see forecasts gets none. */
export async function ComingPanels({ t, of, kinds = FORECAST_KINDS }: ComingProps): Promise<ReactNode> {
  const shown = ['name', 'amount', 'window', 'companyId' in of ? 'suppliers' : 'buyer'];
  const columns = forecastColumns(t)
    .filter(({ key }) => shown.includes(key))
    .map((column) => (column.key === shown.at(-1) ? { ...column, width: NAMES_WIDTH } : column));
  return Promise.all(
    kinds.map(async (kind) => {
      const reply = await send('POST /workbenches/forecast/intention/search', { ...of, kind, pageSize: 5 });
      if (!reply.success || reply.data.totalRows === 0) return null;
      const title = t(`portraits.coming.${kind}`);
      const all = t('portraits.seeAll', { count: reply.data.totalRows });
      return (
        <Panel key={kind} title={title} actions={<Link href={`/bidsNotice${toQuery({ ...of, kind })}`}>{all}</Link>}>
          <SmallTable label={title} rows={reply.data.rows} columns={columns} />
        </Panel>
      );
    }),
  );
}
