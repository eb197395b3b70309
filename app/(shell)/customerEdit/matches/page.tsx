import Button from '@mui/material/Button';
import { MatchAnswers, matchColumns } from '@/components/customers/matches';
import { Empty } from '@/components/ui/empty';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/customerEdit/matches';

export default definePage(path, async ({ query, user, title, t }) => {
  const mayEdit = may(user, 'customer:edit');
  return listPage({
    ...{ path, query },
    reply: await send('GET /workbenches/customer/matches', query),
    name: 'matches',
    label: t('customers.matches.listed'),
    header: { title, description: t('customers.matches.description') },
    columns: matchColumns(t, mayEdit),
    onSelection: mayEdit ? <MatchAnswers /> : undefined,
    empty: (
      <Empty title={t('customers.matches.none')}>
        <Button href="/customerEdit" variant="outlined">
          {t('customers.matches.back')}
        </Button>
      </Empty>
    ),
  });
});
