import { Amount } from '@/components/ui/amount';
import { CompanyLink } from '@/components/ui/company-link';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import { NoticeLink } from '@/components/ui/notice/notice-link';
import { SampleTag } from '@/components/ui/notice/tags';
import type { Translate } from '@/components/ui/page/define-page';
import { Tag } from '@/components/ui/tag';
import type { Plan } from '@/lib/contract/plans';

export function planColumns(t: Translate): Column<Plan>[] {
  return [
    {
      key: 'name',
      header: t('notice.fields.projectName'),
      card: 'title',
      cell: ({ id, name, sample }) => (
        <div className="two-lines" title={name}>
          {sample && <SampleTag />} <NoticeLink id={id}>{name}</NoticeLink>
        </div>
      ),
    },
    {
      key: 'stage',
      header: t('plans.stage'),
      card: 'under',
      cell: ({ id, stage, tenders }) => (
        <>
          <Tag tone="purple">{t(`plans.stages.${stage}`)}</Tag>{' '}
          {tenders.length > 0 && (
            <Link href={`/bidsDetails/${id}#plan`}>{t('plans.tenderCount', { count: tenders.length })}</Link>
          )}
        </>
      ),
    },
    { key: 'regionName', header: t('notice.fields.region'), card: 'under', cell: (row) => row.regionName },
    {
      key: 'owner',
      header: t('plans.owner'),
      card: 'under',
      cell: ({ owner, region }) =>
        owner && (
          <div className="two-lines">
            <CompanyLink name={owner} region={region} />
          </div>
        ),
    },
    {
      key: 'amount',
      card: 'bare',
      header: t('plans.investment'),
      width: 120,
      align: 'right',
      sort: 'desc',
      cell: ({ amount }) => amount !== null && <Amount fen={amount} />,
    },
    {
      key: 'needs',
      header: t('plans.needs'),
      width: 220,
      card: 'wide',
      cell: ({ sector, productLines }) => {
        const needs = [...productLines, ...(sector ? [t(`plans.sectors.${sector}.needs`)] : [])].join(t('plans.comma'));
        return (
          needs && (
            <div className="two-lines" title={needs}>
              {needs}
            </div>
          )
        );
      },
    },
    {
      key: 'day',
      header: t('notice.fields.publishedAt'),
      width: 104,
      sort: 'desc',
      card: 'bare',
      cell: ({ day }) => day,
    },
  ];
}
