import Button from '@mui/material/Button';
import { policyColumns } from '@/components/policies/columns';
import { policyFilters } from '@/components/policies/fields';
import { Empty } from '@/components/ui/empty';
import { narrowestRegions } from '@/components/ui/form/region-options';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { single } from '@/lib/web/addresses';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import { asksNothing } from '@/lib/web/paging';

const path = '/policyFiles';

export default definePage(path, async ({ query: given, user, title, t }) => {
  const region = narrowestRegions(given.region);
  const query = { ...given, region };
  const [reply, filters] = await Promise.all([send('GET /workbenches/policy/page', query), policyFilters(t, region)]);
  const mayEdit = may(user, 'policy:edit');
  const add = mayEdit && (
    <Button href="/policyFiles/edit" variant="contained">
      {t('policies.add')}
    </Button>
  );
  const why = !asksNothing(given) ? 'filtered' : mayEdit ? 'editor' : 'reader';
  return listPage({
    ...{ path, query, reply, filters },
    name: 'policies',
    label: t('policies.listed'),
    header: { title, description: t('policies.description'), actions: add },
    columns: policyColumns(t, single(given.keyword)),
    sortedBy: 'publishedOn',
    empty: (
      <Empty title={t(why === 'filtered' ? 'policies.noMatch' : 'policies.none')} hint={t(`policies.hints.${why}`)} />
    ),
  });
});
