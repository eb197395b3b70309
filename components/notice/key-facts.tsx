import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FactList, type FactLine } from '@/components/ui/fact-list';
import { Link } from '@/components/ui/link';
import { Tag } from '@/components/ui/tag';
import type { NoticeDetail } from '@/lib/contract/notices';
import { CORRECTABLE_FACTS, type CorrectableFact, descriptorOf } from '@/lib/domain/facts';
import { conflictAnchor } from '@/lib/domain/proofs';
import { CorrectFact } from './correct-fact';
import { CorrectLines } from './correct-lines';
import { factText } from './fact-text';
import { FactValue, PARTIES } from './fact-value';
import styles from './notice.pcss';
import { Jump, ProofLink } from './proof-link';

/** While `correcting`, the empty facts are listed too, so that they can be filled in. */
export function KeyFacts({ notice, correcting }: { notice: NoticeDetail; correcting: boolean }): ReactNode {
  const t = useTranslations();

  function lineOf(fact: CorrectableFact): FactLine {
    const isKnown = factText(t, fact, notice[fact]) !== '';
    const stated = fact in notice.stated ? notice.stated[fact as keyof typeof notice.stated] : notice[fact];
    const isMoved = fact in notice.stated && String(stated) !== String(notice[fact]);
    const isCorrected = notice.corrections.some((each) => each.fact === fact && each.undoneAt === null);
    const conflicts = notice.conflicts.flatMap(({ value, ...rival }, at) =>
      rival.fact === fact ? { value, anchor: conflictAnchor(at) } : [],
    );
    const proven = (content: ReactNode): ReactNode => <ProofLink {...{ notice, fact }}>{content}</ProofLink>;
    // A company's name leads to its own page, so there the label leads to the passage.
    const isParty = PARTIES.includes(fact);
    const [name, shown] = [t(`notice.fields.${fact}`), <FactValue key={fact} {...{ notice, fact }} />];
    const value = (
      <>
        <div>
          {isKnown ? (
            isParty ? (
              shown
            ) : (
              proven(shown)
            )
          ) : (
            <small>{t(isMoved && fact !== 'awardAmount' ? 'notice.toBeAnnounced' : 'notice.unstated')}</small>
          )}{' '}
          {isMoved && <small>{t('notice.moved', { stated: factText(t, fact, stated) || 'none' })}</small>}{' '}
          {isCorrected && (
            <a href="#corrections">
              <Tag tone="blue">{t('corrections.corrected')}</Tag>
            </a>
          )}
          {conflicts.map(({ value: other, anchor }) => (
            <div key={anchor} className={styles.conflict}>
              <Jump to={anchor}>{t('notice.conflict', { value: factText(t, fact, other) })}</Jump>
            </div>
          ))}
        </div>
        {correcting && <CorrectFact noticeId={notice.id} slot={{ fact, cell: null }} value={notice[fact]} />}
      </>
    );
    return { label: isParty ? proven(name) : name, value: (isKnown || isMoved || isCorrected || correcting) && value };
  }

  const productLines = notice.productLines.flatMap(({ keyCode, name }, at) => [
    at > 0 && '、',
    <Link key={keyCode} href={`/opportunityCheck?keyCode=${keyCode}`}>
      {name}
    </Link>,
  ]);
  const lines = [
    ...CORRECTABLE_FACTS.filter((fact) => correcting || !descriptorOf(fact).long).map(lineOf),
    {
      label: t('notice.productLines'),
      value: (notice.ict || notice.containsIct || notice.linesCorrected || correcting) && (
        <>
          <div>
            {notice.ict ? productLines : t(notice.containsIct ? 'market.containsIct' : 'market.notIct')}{' '}
            {notice.linesCorrected && <Tag>{t('market.correct.byStaff')}</Tag>}
          </div>
          {correcting && <CorrectLines notice={notice} />}
        </>
      ),
    },
  ];
  if (!lines.some(({ value }) => value)) return t('notice.noFacts');
  return (
    <div className={styles.facts}>
      <FactList lines={lines} />
    </div>
  );
}
