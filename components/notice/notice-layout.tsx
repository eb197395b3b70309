import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './notice.pcss';

export const FACTS_ANCHOR = 'facts';

interface NoticeLayoutProps {
  /** What a reader wants first. */
  lead?: ReactNode;
  facts: ReactNode;
  children: ReactNode;
}

export function NoticeLayout({ lead, facts, children }: NoticeLayoutProps): ReactNode {
  const t = useTranslations('notice');
  return (
    <div className={clsx(styles.stack, styles.layout)}>
      {lead}
      {facts}
      <div className={styles.stack}>
        {children}
        <a href={`#${FACTS_ANCHOR}`} className={clsx(styles.back, 'no-print')}>
          {t('backToFacts')}
        </a>
      </div>
    </div>
  );
}
