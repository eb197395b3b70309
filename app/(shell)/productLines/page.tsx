import { DeleteProductLine, ProductLineForm } from '@/components/reading/product-line-forms';
import { SweepNote } from '@/components/reading/sweep-note';
import { Empty } from '@/components/ui/empty';
import { Link } from '@/components/ui/link';
import { listPage } from '@/components/ui/list/list-page';
import type { Column } from '@/components/ui/list/types';
import { definePage } from '@/components/ui/page/define-page';
import { Row } from '@/components/ui/row';
import { wordRuleColumns } from '@/components/ui/word-rule';
import type { ProductLine } from '@/lib/contract/product-lines';
import { call, send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/productLines';
const STATUS = 'GET /workbenches/productLine/status';

export default definePage(path, async ({ query, title, user, t }) => {
  const [reply, progress] = await Promise.all([
    send('GET /workbenches/productLine/page', { pageSize: '50', ...query }),
    call(STATUS),
  ]);
  const mayEdit = may(user, 'productLine:edit');
  const notices: Column<ProductLine> = {
    ...{ key: 'notices', header: t('productLineAdmin.notices'), width: 100, align: 'right' },
    cell: (line) => (
      <Link href={`/opportunityCheck?keyCode=${line.keyCode}`}>{t('words.count', { count: line.notices })}</Link>
    ),
  };
  const actions: Column<ProductLine> = {
    ...{ key: 'actions', header: t('words.actions'), width: 120, card: 'actions' },
    cell: (line) => (
      <Row>
        <ProductLineForm line={line} />
        <DeleteProductLine line={line} />
      </Row>
    ),
  };
  return listPage<ProductLine & { id: number }>({
    ...{ path, query },
    reply: reply.success
      ? { ...reply, data: { ...reply.data, rows: reply.data.rows.map((line) => ({ ...line, id: line.keyCode })) } }
      : reply,
    name: 'productLines',
    label: t('productLineAdmin.list'),
    header: { title, description: t('productLineAdmin.description'), actions: mayEdit && <ProductLineForm /> },
    notes: <SweepNote route={STATUS} progress={progress} label={t('productLineAdmin.matching')} />,
    columns: [...wordRuleColumns(t), notices, ...(mayEdit ? [actions] : [])],
    empty: <Empty title={t('productLineAdmin.none')} hint={t('productLineAdmin.noneHint')} />,
  });
});
