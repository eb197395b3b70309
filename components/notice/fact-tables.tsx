import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { CompanyLink, CompanyLinks } from '@/components/ui/company-link';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import type { IntentionItem, Lot } from '@/lib/contract/facts';
import type { NoticeDetail } from '@/lib/contract/notices';
import type { CellField, CorrectableTable } from '@/lib/domain/corrections';
import { formatYuan, scaled, type Fen } from '@/lib/domain/money';
import { CorrectFact } from './correct-fact';
import { Mismatches } from './doubts';
import styles from './notice.pcss';
import { ProofLink } from './proof-link';

type ListFact = 'lots' | 'bidders' | 'items' | 'products' | 'contacts';
type Columns<Fact extends ListFact> = ComponentProps<typeof SmallTable<NoticeDetail[Fact][number]>>['columns'];

/** The facts that are lists, a panel each. */
export function FactTables({ notice, correcting }: { notice: NoticeDetail; correcting: boolean }): ReactNode {
  const t = useTranslations('notice');
  const ui = useTranslations('ui');
  const { region, lots, bidders, winners, qualifications } = notice;
  const sum = (fen: Fen | null): ReactNode =>
    fen !== null && <span title={t('yuan', { sum: formatYuan(fen) })}>{ui('yuan', scaled(fen))}</span>;

  function panel(fact: ListFact | 'qualifications', content: ReactNode): ReactNode {
    return (
      notice[fact].length > 0 && (
        <Panel title={<ProofLink {...{ notice, fact }}>{t(`fields.${fact}`)}</ProofLink>}>{content}</Panel>
      )
    );
  }

  function table<Fact extends ListFact>(fact: Fact, columns: Columns<Fact>): ReactNode {
    return panel(
      fact,
      <>
        {(fact === 'lots' || fact === 'items') && <Mismatches notice={notice} table={fact} />}
        <SmallTable label={t(`fields.${fact as ListFact}`)} rows={notice[fact]} columns={columns} />
      </>,
    );
  }

  function cell(fact: CorrectableTable, row: Lot | IntentionItem, field: CellField, shown: ReactNode): ReactNode {
    const rows: (Lot | IntentionItem)[] = notice[fact];
    if (!correcting || rows.length < 2) return shown;
    const slot = { fact, cell: { row: rows.indexOf(row), field, name: row.name } };
    const value = 'winner' in row ? row[field] : row.budget;
    return (
      <>
        {shown} <CorrectFact noticeId={notice.id} slot={slot} value={value} />
      </>
    );
  }

  // A lone lot only repeats the key facts, unless it was won at a rate. So does a list of just the winners.
  const showsLots = lots.length > 1 || lots.some(({ rate }) => rate);
  const isResult = winners.length > 0 || lots.some(({ winner, amount }) => winner ?? amount);
  const showsBidders = bidders.some(({ name, rank, members }) => rank || members.length > 0 || !winners.includes(name));
  return (
    <>
      {table('items', [
        { key: 'name', header: t('columns.item'), card: 'title', width: 200, cell: ({ name }) => name },
        { key: 'need', header: t('columns.need'), card: 'wide', cell: ({ need }) => need },
        {
          key: 'budget',
          header: t('fields.budget'),
          align: 'right',
          cell: (row) => cell('items', row, 'budget', sum(row.budget)),
        },
        { key: 'month', header: t('columns.expectedMonth'), cell: ({ expectedMonth }) => expectedMonth },
      ])}
      {showsLots &&
        table('lots', [
          { key: 'name', header: t('columns.lot'), card: 'bare', cell: ({ name }) => name },
          {
            key: 'budget',
            header: t('fields.budget'),
            align: 'right',
            cell: (row) => cell('lots', row, 'budget', sum(row.budget)),
          },
          {
            key: 'winner',
            header: t('fields.winners'),
            card: 'bare',
            cell: (row) =>
              isResult && cell('lots', row, 'winner', row.winner && <CompanyLink name={row.winner} region={region} />),
          },
          {
            key: 'amount',
            header: t('fields.awardAmount'),
            align: 'right',
            cell: (row) => isResult && cell('lots', row, 'amount', sum(row.amount)),
          },
          { key: 'rate', header: t('columns.rate'), cell: ({ rate }) => rate },
        ])}
      {showsBidders &&
        table('bidders', [
          { key: 'lot', header: t('columns.lot'), card: 'bare', cell: ({ lot }) => lot },
          {
            key: 'rank',
            header: t('columns.rank'),
            card: 'bare',
            width: 80,
            cell: ({ name, rank }) => (rank === null ? winners.includes(name) && t('won') : t('ranked', { rank })),
          },
          {
            key: 'name',
            header: t('columns.bidder'),
            card: 'bare',
            cell: ({ name }) => <CompanyLink name={name} region={region} />,
          },
          {
            key: 'members',
            header: t('columns.members'),
            cell: ({ members }) => members.length > 0 && <CompanyLinks names={members} region={region} />,
          },
          { key: 'amount', header: t('columns.bid'), align: 'right', cell: ({ amount }) => sum(amount) },
        ])}
      {panel(
        'qualifications',
        <ul className={styles.conditions}>
          {qualifications.map((text, at) => (
            <li key={at}>{text}</li>
          ))}
        </ul>,
      )}
      {table('products', [
        { key: 'name', header: t('columns.product'), card: 'title', cell: ({ name }) => name },
        { key: 'brand', header: t('columns.brand'), cell: ({ brand }) => brand },
        { key: 'model', header: t('columns.model'), cell: ({ model }) => model },
      ])}
      {table('contacts', [
        { key: 'role', header: t('columns.party'), card: 'bare', cell: ({ role }) => t(`contactRoles.${role}`) },
        { key: 'name', header: t('columns.person'), card: 'bare', cell: ({ name }) => name },
        {
          key: 'phone',
          header: t('columns.phone'),
          card: 'bare',
          cell: ({ phone }) => phone && <Phones text={phone} />,
        },
      ])}
    </>
  );
}

/** Each whole number can be tapped to call. A masked or partial one stays text. */
function Phones({ text }: { text: string }): ReactNode {
  return text.split(/(?<![\d*])(1\d{10}|0\d{2,3}-?\d{7,8})(?![\d*])/).map((piece, at) =>
    at % 2 === 1 ? (
      <a key={at} href={`tel:${piece}`}>
        {piece}
      </a>
    ) : (
      piece
    ),
  );
}
