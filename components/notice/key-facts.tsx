import Box from '@mui/material/Box';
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
import { FactValue } from './fact-value';
import { Jump, ProofLink } from './proof-link';

const LOOK = {
  '& dl > div': { alignItems: 'baseline' },
  '& dd > button': { minWidth: 44 },
  '& dd': { display: 'flex', alignItems: 'baseline', justifyContent: 'space-between', gap: 0.5 },
  '& small': { display: 'inline-block', color: 'text.secondary' },
  '& .conflict': { fontSize: 13, color: 'warning.main' },
};

/** While `correcting`, the empty facts are listed too, so that they can be filled in. */
export function KeyFacts({ notice, correcting }: { notice: NoticeDetail; correcting: boolean }): ReactNode {
  const t = useTranslations();

  function lineOf(fact: CorrectableFact): FactLine {
    const isKnown = factText(t, fact, notice[fact]) !== '';
    const stated = fact in notice.stated ? notice.stated[fact as keyof typeof notice.stated] : notice[fact];
    const isMoved = fact in notice.stated && stated !== notice[fact];
    const isCorrected = notice.corrections.some((each) => each.fact === fact && each.undoneAt === null);
    const conflicts = notice.conflicts.flatMap(({ value, ...rival }, at) =>
      rival.fact === fact ? { value, anchor: conflictAnchor(at) } : [],
    );
    const value = (
      <>
        <div>
          {isKnown ? (
            <FactValue notice={notice} fact={fact} />
          ) : (
            <small>{t(isMoved ? 'notice.toBeAnnounced' : 'notice.unstated')}</small>
          )}{' '}
          {isMoved && <small>{t('notice.moved', { stated: factText(t, fact, stated) || 'none' })}</small>}{' '}
          {isCorrected && (
            <a href="#corrections">
              <Tag tone="blue">{t('corrections.corrected')}</Tag>
            </a>
          )}
          {conflicts.map(({ value: other, anchor }) => (
            <div key={anchor} className="conflict">
              {t('notice.conflict', { value: factText(t, fact, other) })}
              <Jump to={anchor}>{t('notice.proof.see')}</Jump>
            </div>
          ))}
        </div>
        {correcting ? (
          <CorrectFact noticeId={notice.id} slot={{ fact, cell: null }} value={notice[fact]} />
        ) : (
          <ProofLink notice={notice} fact={fact} />
        )}
      </>
    );
    return { label: t(`notice.fields.${fact}`), value: (isKnown || isMoved || isCorrected || correcting) && value };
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
    <Box sx={LOOK}>
      <FactList lines={lines} />
    </Box>
  );
}
