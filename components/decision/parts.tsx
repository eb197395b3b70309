import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Tag } from '@/components/ui/tag';
import type { Check } from '@/lib/contract/decision';
import { BASE_PATH } from '@/lib/domain/wire';
import styles from './decision.pcss';

const TONES = { met: 'green', unmet: 'red', check: 'orange' } as const;

/** `here` is the page that it stands on. Only a plain link, and there a bare fragment, moves `:target`. */
export interface Place {
  here?: string;
}

export function addressOf(link: string, here?: string): string {
  return here && link.startsWith(`${here}#`) ? link.slice(here.length) : BASE_PATH + link;
}

/** Makes a fact the link to its passage, where there is one. */
export function Proof({ link, here, children }: { link?: string | null; children: ReactNode } & Place): ReactNode {
  const t = useTranslations('notice.proof');
  if (!link) return children;
  return (
    <a href={addressOf(link, here)} title={t('link')} className={styles.proof} draggable={false}>
      {children}
    </a>
  );
}

export function Verdict({ verdict, count }: Pick<Check, 'verdict'> & { count?: number }): ReactNode {
  const t = useTranslations('decision.verdicts');
  return <Tag tone={TONES[verdict]}>{[t(verdict), count].filter(Boolean).join(' ')}</Tag>;
}

interface RowsProps extends Place {
  rows: (Pick<Check, 'key' | 'text' | 'link'> & Partial<Check>)[];
  /** A line of each, and no notes. */
  brief?: boolean;
}

export function Rows({ rows, brief, here }: RowsProps): ReactNode {
  return (
    <ul className={`${styles.rows} ${brief ? styles.brief : ''}`}>
      {rows.map(({ key, text, link, verdict, note }) => (
        <li key={key}>
          {verdict && <Verdict verdict={verdict} />}
          <div className={styles.text}>
            <div className={brief ? styles.line : undefined}>
              <Proof {...{ link, here }}>{text}</Proof>
            </div>
            {note && !brief && <div className={styles.muted}>{note}</div>}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Fold({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
