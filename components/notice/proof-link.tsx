import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PHONE } from '@/components/ui/screens';
import { Tag } from '@/components/ui/tag';
import type { FactName } from '@/lib/contract/facts';
import type { NoticeDetail } from '@/lib/contract/notices';
import { proofAnchor } from '@/lib/domain/proofs';

const LOOK = {
  display: 'inline-block',
  p: 0.5,
  my: -0.5,
  fontSize: 12,
  color: 'text.secondary',
  whiteSpace: 'nowrap',
  textDecoration: 'underline dotted',
  textUnderlineOffset: 3,
  [PHONE]: { p: 1, my: -1 },
};

/** A plain link within the page, as only a real change of the fragment moves `:target`. */
export function Jump({ to, label, children }: { to: string; label?: string; children: string }): ReactNode {
  return (
    <Box component="a" href={`#${to}`} aria-label={label} className="no-print" sx={LOOK}>
      {children}
    </Box>
  );
}

/** Leads to the passage that a fact was read from. */
export function ProofLink({ notice, fact }: { notice: NoticeDetail; fact: FactName }): ReactNode {
  const t = useTranslations('notice');
  const words = useTranslations('documents');
  const proofs = notice.evidence.filter((proof) => proof.fact === fact);
  if (proofs.length === 0) return null;
  const jump = (
    <Jump to={proofAnchor(fact)} label={t('proof.of', { fact: t(`fields.${fact}`) })}>
      {t('proof.link')}
    </Jump>
  );
  if (!proofs.some(({ recognised }) => recognised)) return jump;
  return (
    <span title={words('markHint')} style={{ whiteSpace: 'nowrap' }}>
      <Tag tone="gold">{words('mark')}</Tag>
      {jump}
    </span>
  );
}
