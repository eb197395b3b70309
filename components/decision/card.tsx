import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { ExportButton } from '@/components/ui/export-button';
import { FactList } from '@/components/ui/fact-list';
import { Link } from '@/components/ui/link';
import { NoticeLink } from '@/components/ui/notice/notice-link';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { SmallTable } from '@/components/ui/small-table';
import type { DecisionCard, PastContract, PriceAdvice } from '@/lib/contract/decision';
import type { Outlook, Party } from '@/lib/contract/forecasts';
import { formatWan } from '@/lib/domain/money';
import styles from './decision.pcss';
import { Figures } from './figures';
import { Fold, Proof, Rows, Verdict, type Place } from './parts';
import { estimateOf } from './price-panel';
import { DATED_TERMS } from '@/lib/domain/facts';

const CHECKS_IN_BRIEF = 3;
const RIVALS_IN_BRIEF = 3;

interface CardProps extends Place {
  card: DecisionCard;
  outlook?: Outlook | null;
  price?: PriceAdvice | null;
}

/** Bid or no bid, on one phone screen. Unfolded, it has every condition with its ground and its passage. */
export function Card({ card, outlook, price, here }: CardProps): ReactNode {
  const [t, fields] = [useTranslations('decision'), useTranslations('notice.fields')];
  const { noticeId: id, scope, checks, dates, contracts, links } = card;
  const last = outlook?.history.find(({ likeBy, winners }) => likeBy === 'subject' && winners.length > 0);
  const rivals = outlook?.rivals.filter(({ name }) => !last?.winners.some((winner) => winner.name === name)) ?? [];
  const estimate = price && estimateOf(price);
  const names = (parties: Party[]): ReactNode => (
    <div className={styles.line}>
      {parties
        .slice(0, RIVALS_IN_BRIEF)
        .flatMap((party, at) => [at > 0 && '、', <CompanyLink key={party.name} id={party.id} name={party.name} />])}
    </div>
  );
  const missing = DATED_TERMS.filter(
    (name) =>
      !card.isSuspended && !dates.some((date) => date.name === name) && !(name === 'bondDeadline' && card.bond === 0),
  );
  const download = (
    <ExportButton route="GET /workbenches/decision/checklist/{id}" input={{ id }} variant="text" size="small">
      {t('checklist.export')}
    </ExportButton>
  );
  return (
    <Panel id="decision" title={t('title')} actions={<span className="no-print">{download}</span>}>
      <div className={styles.card}>
        <p className={clsx(styles.brief, scope ? styles.clamp : styles.muted)}>
          <Proof link={links.scope} here={here}>
            {scope ?? t('missing', { names: fields('scope') })}
          </Proof>
        </p>
        <Figures {...{ card, here }} />
        <div>
          <Row>
            <strong>{t('conditions')}</strong>
            {(['unmet', 'check', 'met'] as const).map((verdict) => {
              const count = checks.filter((check) => check.verdict === verdict).length;
              return count > 0 && <Verdict key={verdict} {...{ verdict, count }} />;
            })}
            {checks.length === 0 && <span className={styles.muted}>{t('noConditions')}</span>}
            {checks.length > 0 && !card.hasRecord && <Link href="/holdings">{t('noRecord')}</Link>}
          </Row>
          <Rows rows={checks.slice(0, CHECKS_IN_BRIEF)} brief here={here} />
        </div>
        <FactList
          lines={[
            { label: t('incumbent'), value: last && names(last.winners) },
            {
              label: t('rivals'),
              value:
                rivals.length > 0
                  ? names(rivals)
                  : !last && outlook && <span className={styles.muted}>{t('noRivals')}</span>,
            },
            { label: t('price'), value: estimate && <a href="#price">{t('prices.brief', estimate)}</a> },
          ]}
        />
        <p className={styles.muted}>
          {t(card.hasDocument ? 'partial.document' : 'partial.notice')}
          {card.recognised && t('recognised')}{' '}
          {card.amendedBy && <NoticeLink id={card.amendedBy}>{t('amended')}</NoticeLink>}
        </p>
        <Fold summary={t('more')}>
          {scope && <h3>{fields('scope')}</h3>}
          <p className={styles.passage}>
            <Proof link={links.scope} here={here}>
              {scope}
            </Proof>
          </p>
          {checks.length > 0 && <h3>{t('conditions')}</h3>}
          <Rows rows={checks} here={here} />
          {contracts && contracts.length > 0 && <Contracts contracts={contracts} />}
          <h3>{t('dates')}</h3>
          <Rows
            rows={dates.map(({ name, time, link }) => ({ key: name, text: `${fields(name)} ${time}`, link }))}
            here={here}
          />
          {missing.length > 0 && (
            <p className={styles.muted}>
              {t('missing', { names: missing.map((name) => fields(name)).join(t('separator')) })}
            </p>
          )}
          <p>
            <Link href="/holdings">{t('record')}</Link>
          </p>
        </Fold>
      </div>
    </Panel>
  );
}

function Contracts({ contracts }: { contracts: PastContract[] }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <h3>{t('decision.contracts.title')}</h3>
      <SmallTable
        label={t('decision.contracts.title')}
        rows={contracts}
        columns={[
          {
            ...{ key: 'name', header: t('decision.contracts.name'), card: 'title' },
            cell: ({ name, noticeId }) =>
              noticeId ? (
                <NoticeLink id={noticeId} calm>
                  {name}
                </NoticeLink>
              ) : (
                name
              ),
          },
          { key: 'buyer', header: t('holdings.fields.buyer'), card: 'wide', cell: ({ buyer }) => buyer },
          {
            key: 'amount',
            header: t('notice.fields.amountInWan'),
            align: 'right',
            cell: ({ amount }) => amount !== null && formatWan(amount),
          },
          { key: 'day', header: t('decision.contracts.day'), align: 'right', card: 'bare', cell: ({ day }) => day },
        ]}
      />
    </>
  );
}
