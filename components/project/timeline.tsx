import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLinks } from '@/components/ui/company-link';
import { Link } from '@/components/ui/link';
import { TypeTag } from '@/components/ui/notice/tags';
import { Row } from '@/components/ui/row';
import type { ProjectStep } from '@/lib/contract/projects';
import { formatWan } from '@/lib/domain/money';
import styles from './project.pcss';

export function Timeline({ steps, noticeId }: { steps: ProjectStep[]; noticeId: string }): ReactNode {
  return (
    <ol className={styles.timeline}>
      {steps.map((step) => (
        <Step key={step.id} step={step} noticeId={noticeId} />
      ))}
    </ol>
  );
}

function Step({ step, noticeId }: { step: ProjectStep; noticeId: string }): ReactNode {
  const t = useTranslations();
  const { id, title, type, publishedAt, winners, region, budget, awardAmount, bidDeadline, movedTo } = step;
  const copies = [step, ...step.copies];
  const isCurrent = copies.some((copy) => copy.id === noticeId);
  const amount = awardAmount ?? budget;
  return (
    <li aria-current={isCurrent ? 'step' : undefined}>
      <Row>
        <time>{publishedAt.slice(0, 10)}</time>
        {type && <TypeTag type={type} />}
        {isCurrent ? <strong>{t('project.current')}</strong> : <Link href={`/bidsDetails/${id}`}>{title}</Link>}
      </Row>
      <Row className={styles.details}>
        {winners.length > 0 && (
          <span>
            <CompanyLinks names={winners} region={region} />
          </span>
        )}
        {amount !== null && (
          <span>{t(awardAmount === null ? 'project.budget' : 'project.amount', { sum: formatWan(amount) })}</span>
        )}
        {(movedTo || bidDeadline) && (
          <span>
            {movedTo && bidDeadline
              ? t('project.moved', { from: bidDeadline, to: movedTo })
              : t('project.deadline', { time: movedTo ?? bidDeadline ?? '' })}
          </span>
        )}
        {copies.length > 1 && (
          <span>
            {t('project.sources')}
            {copies.map((copy, index) => {
              const name = copy.source ?? t('project.unnamedSource');
              return (
                <span key={copy.id}>
                  {index > 0 && ' · '}
                  {copy.id === noticeId ? name : <Link href={`/bidsDetails/${copy.id}`}>{name}</Link>}
                </span>
              );
            })}
          </span>
        )}
      </Row>
    </li>
  );
}
