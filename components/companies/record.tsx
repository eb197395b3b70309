import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { FactList } from '@/components/ui/fact-list';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { SmallTable } from '@/components/ui/small-table';
import type { CompanyDetail, CompanyRef } from '@/lib/contract/companies';
import { formatMinute } from '@/lib/domain/time';

const QUIET = { variant: 'text', size: 'small' } as const;

interface RecordProps {
  company: CompanyDetail;
  mayEdit: boolean;
}

/** Who a company is: its spellings, its place in a group, and what staff have decided about it. */
export function CompanyRecord({ company, mayEdit }: RecordProps): ReactNode {
  const t = useTranslations('companies');
  const { id, parent, parentDecided, roles, branches } = company;
  const merged: (CompanyDetail['merged'][number] | CompanyRef)[] = [...company.merged, ...company.namesakes];
  const by = ({ userName, createdAt }: NonNullable<CompanyDetail['parentDecided']>): string =>
    `${userName ?? t('formerUser')} ${formatMinute(createdAt)}`;
  const undo = (row: { id: string }): ReactNode => (
    <Form
      route="POST /workbenches/companyRecord/unmerge"
      values={{ id: row.id }}
      submit={t('unmerge')}
      button={QUIET}
      done={t('unmerged')}
    />
  );
  const lines = [
    { label: t('place'), value: company.placeName },
    { label: t('operator'), value: company.operatorName },
    {
      label: t('parent'),
      value: (parent || parentDecided) && (
        <>
          {parent ? <CompanyLink id={parent.id} name={parent.name} /> : t('noParent')}{' '}
          {parentDecided && t('setBy', { who: by(parentDecided) })}
        </>
      ),
    },
    {
      label: t('notices'),
      value: (
        <Row>
          {roles.length === 0 && t('noNotices')}
          {roles.map(({ role, notices }) => (
            <Link key={role} href={`/opportunityCheck?companyId=${id}&companyRole=${role}`}>
              {t('asRole', { role: t(`roles.${role}`), notices })}
            </Link>
          ))}
        </Row>
      ),
    },
    { label: t('spellings'), value: company.spellings.join('、'), wide: true },
    {
      label: t('branches'),
      wide: true,
      value:
        branches.length > 0 &&
        branches.flatMap((branch, at) => [
          at > 0 && '、',
          <CompanyLink key={branch.id} id={branch.id} name={branch.name} />,
        ]),
    },
  ];
  return (
    <>
      <Panel title={t('record')} actions={mayEdit && <RecordActions company={company} />}>
        <FactList lines={lines} />
      </Panel>
      {merged.length > 0 && (
        <Panel title={t('merges')}>
          <SmallTable<(typeof merged)[number]>
            label={t('merges')}
            rows={merged}
            columns={[
              { key: 'name', header: t('mergedName'), card: 'title', cell: ({ name }) => name },
              { key: 'place', header: t('place'), cell: ({ placeName }) => placeName },
              { key: 'by', header: t('mergedBy'), cell: (row) => ('createdAt' in row ? by(row) : t('sameName')) },
              { key: 'undo', header: t('actions'), card: 'bare', width: 120, cell: (row) => mayEdit && undo(row) },
            ]}
          />
        </Panel>
      )}
    </>
  );
}

function RecordActions({ company: { id, parent, parentDecided } }: Pick<RecordProps, 'company'>): ReactNode {
  const t = useTranslations('companies');
  const saving = { values: { id }, button: QUIET, done: t('picking.parentOf.done') };
  return (
    <Row className="no-print">
      <Button href={`/companies?merge=${id}`} {...QUIET}>
        {t('mergeInto')}
      </Button>
      <Button href={`/companies?parentOf=${id}`} {...QUIET}>
        {t('setParent')}
      </Button>
      {parent && <Form route="POST /workbenches/companyRecord/setParent" submit={t('dropParent')} {...saving} />}
      {parentDecided && (
        <Form route="POST /workbenches/companyRecord/resetParent" submit={t('resetParent')} {...saving} />
      )}
    </Row>
  );
}
