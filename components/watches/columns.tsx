import { CompanyLink } from '@/components/ui/company-link';
import { watchFields } from '@/components/ui/company/watch-fields';
import { EditDialog } from '@/components/ui/form/edit-dialog';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { actionsColumn } from '@/components/ui/list/common-columns';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Tag } from '@/components/ui/tag';
import type { Watch } from '@/lib/contract/watches';

export function watchColumns(t: Translate, groups: string[]): Column<Watch>[] {
  return [
    {
      ...{ key: 'name', header: t('watches.name'), card: 'title' },
      cell: ({ name, companyId }) => (
        <div className="two-lines">{companyId ? <CompanyLink name={name} id={companyId} /> : name}</div>
      ),
    },
    {
      ...{ key: 'kind', header: t('watches.kind'), width: 100, card: 'bare' },
      cell: ({ kind }) => <Tag tone={kind === 'rival' ? 'orange' : 'blue'}>{t(`watches.kinds.${kind}`)}</Tag>,
    },
    { key: 'group', header: t('watches.group'), width: 140, cell: ({ group }) => group },
    {
      ...{ key: 'lastNoticeOn', header: t('customers.fields.lastNoticeOn'), width: 112 },
      cell: ({ id, lastNoticeOn }) =>
        lastNoticeOn ? (
          <Link href={`/addWatchedCompany?watchId=${id}`}>{lastNoticeOn}</Link>
        ) : (
          <Tag>{t('customers.unmatched')}</Tag>
        ),
    },
    {
      key: 'alerts',
      header: t('watches.alertsHeader'),
      width: 80,
      cell: ({ alerts }) => t(alerts ? 'watches.alertsOn' : 'watches.alertsOff'),
    },
    actionsColumn(t, 200, (watch) => (
      <>
        <EditDialog
          route="POST /workbenches/company/monitor/save"
          title={t('watches.edit')}
          values={{ id: watch.id }}
          fields={watchFields(t, groups, watch)}
        />
        <Form
          route="DELETE /workbenches/company/monitor/cancel/{id}"
          values={{ id: watch.id }}
          submit={t('watches.cancel')}
          done={t('watches.cancelled')}
          button={{ size: 'small', variant: 'text', color: 'inherit' }}
        />
      </>
    )),
  ];
}
