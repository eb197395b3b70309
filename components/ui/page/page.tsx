import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Row } from '../row';
import { Heading } from './heading';
import styles from './page.pcss';

interface PageProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** On a phone the actions take the bottom bar's place. For a page that is about one thing. */
  atThumb?: boolean;
  /** It stands inside another page, which has the main heading. */
  inPane?: boolean;
  /** Tabs or a search box, under the title. */
  extra?: ReactNode;
  /** Panels, lists and notes, one under the other. */
  children: ReactNode;
}

export function Page({ title, description, actions, atThumb, inPane, extra, children }: PageProps): ReactNode {
  return (
    <div className={styles.page} data-at-thumb={atThumb || undefined}>
      <div className={styles.top}>
        <div className={styles.heading}>
          {inPane ? <h2>{title}</h2> : <Heading>{title}</Heading>}
          {description && <div className={styles.description}>{description}</div>}
        </div>
        {actions && <Row className={clsx('no-print', atThumb && styles.thumb)}>{actions}</Row>}
      </div>
      {extra}
      {children}
    </div>
  );
}
