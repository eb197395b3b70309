import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Tag } from '@/components/ui/tag';
import type { FactName } from '@/lib/contract/facts';
import type { NoticeDetail } from '@/lib/contract/notices';
import { proofAnchor } from '@/lib/domain/proofs';
import styles from './notice.pcss';

/** A plain link within the page, as only a real change of the fragment moves `:target`. Its text can still be selected. */
export function Jump({ to, title, children }: { to: string; title?: string; children: ReactNode }): ReactNode {
  return (
    <a href={`#${to}`} title={title} className={styles.proof} draggable={false}>
      {children}
    </a>
  );
}

interface ProofLinkProps {
  notice: NoticeDetail;
  fact: FactName;
  children: ReactNode;
}

/** Makes a fact the link to the passage that it was read from, where there is one. */
export function ProofLink({ notice, fact, children }: ProofLinkProps): ReactNode {
  const t = useTranslations('notice');
  const words = useTranslations('documents');
  const proofs = notice.evidence.filter((proof) => proof.fact === fact);
  if (proofs.length === 0) return children;
  const jump = (
    <Jump to={proofAnchor(fact)} title={t('proof.of', { fact: t(`fields.${fact}`) })}>
      {children}
    </Jump>
  );
  if (!proofs.some(({ recognised }) => recognised)) return jump;
  return (
    <span title={words('markHint')}>
      {jump} <Tag tone="gold">{words('mark')}</Tag>
    </span>
  );
}
