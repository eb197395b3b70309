'use client';

import { useTranslations } from 'next-intl';
import { createContext, use, type ReactNode } from 'react';
import { Link } from '../link';
import styles from './page.pcss';

export interface Kin {
  title: string;
  path: string;
  current: boolean;
}

/** The pages that share this one's menu entry, itself included. The shell knows them. */
export const KinContext = createContext<Kin[]>([]);

/** A page's title. Among its kin, it is the chosen one of their tabs. */
export function Heading({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('ui');
  const kin = use(KinContext);
  if (kin.length < 2) return <h1>{children}</h1>;
  return (
    <nav className={styles.kin} aria-label={t('kin')}>
      {kin.map(({ title, path, current }) =>
        current ? (
          <h1 key={path}>{children}</h1>
        ) : (
          <Link key={path} href={path}>
            {title}
          </Link>
        ),
      )}
    </nav>
  );
}
