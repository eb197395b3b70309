import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import { firstPage, trailTo, type MenuNode } from './tree';

const DAILY = [
  { name: 'notices', path: '/opportunityCheck', icon: 'Search' },
  { name: 'projects', path: '/keyProjects', icon: 'Star' },
  { name: 'customers', path: '/customerEdit', icon: 'Solution' },
] as const;

interface BottomBarProps {
  menu: MenuNode[];
  entry: string | undefined;
  /** The checkbox that opens the whole menu. */
  toggleId: string;
}

/** On a phone: those of the daily pages that the user's menu has, within reach of a thumb. */
export function BottomBar({ menu, entry, toggleId }: BottomBarProps): ReactNode {
  const t = useTranslations('shell.bottom');
  const home = { name: 'home', path: firstPage(menu), icon: 'Home' } as const;
  const daily = DAILY.filter(({ path }) => path !== home.path && trailTo(menu, path).length > 0);
  return (
    <nav className="bottom-bar no-print" aria-label={t('label')}>
      {[home, ...daily].map(({ name, path, icon }) => (
        <Link key={name} href={path} aria-current={path === entry ? 'page' : undefined}>
          <Icon name={icon} size={20} />
          {t(name)}
        </Link>
      ))}
      <label htmlFor={toggleId} aria-hidden>
        <Icon name="Appstore" size={20} />
        {t('all')}
      </label>
    </nav>
  );
}
