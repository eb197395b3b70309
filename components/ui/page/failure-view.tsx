import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { BASE_PATH } from '@/lib/domain/wire';
import { HOME } from '@/lib/web/addresses';
import { Link } from '../link';
import { Row } from '../row';
import styles from './failure-view.pcss';

export type View = '400' | '403' | '404' | '500' | '503';

interface FailureViewProps {
  view: View;
  /** The API's own words. */
  reason?: string;
  /** The page to try again, when the fault is the server's. */
  address?: string;
}

/** Every page downloads it as its error boundary, so it does without MUI's Button. */
export function FailureView({ view, reason, address }: FailureViewProps): ReactNode {
  const t = useTranslations('failurePage');
  return (
    <div className={styles.failure}>
      <p>{view}</p>
      <h1>{t(`${view}.text`)}</h1>
      <p>{view === '503' ? t('503.hint', { reason: reason ?? '' }) : reason}</p>
      <Row>
        {address && view.startsWith('5') && <a href={BASE_PATH + address}>{t('retry')}</a>}
        <Link href={HOME}>{t('home')}</Link>
      </Row>
    </div>
  );
}
