import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { mediaQuery, PHONE } from '@/components/ui/screens';
import type { Instant } from '@/lib/domain/time';
import { HOME } from '@/lib/web/addresses';
import { GREETING_COOKIE, hasCookie, writeCookie } from '@/lib/web/browser-cookies';
import { timeOfDay } from './time-of-day';

const GREETING_DELAY = 1000;
const SHOWN_FOR = 4500;

/** Greets once a sign-in, in the header. A phone has room for it only on the home page. */
export function Greeting({ now }: { now: Instant }): ReactNode {
  const t = useTranslations('shell.greeting');
  const pathname = usePathname();
  const [greetedAt, setGreetedAt] = useState<string | null>(null);
  useEffect(() => {
    function greet(): void {
      if (!hasCookie(GREETING_COOKIE)) return;
      writeCookie(GREETING_COOKIE, null);
      if (pathname === HOME || !mediaQuery(PHONE).matches) setGreetedAt(pathname);
    }
    const timers = [setTimeout(greet, GREETING_DELAY), setTimeout(setGreetedAt, GREETING_DELAY + SHOWN_FOR, null)];
    return () => timers.forEach(clearTimeout);
  }, [pathname]);
  return (
    <div className="greeting" aria-live="polite" data-testid="greeting">
      {greetedAt === pathname && (
        <div>
          <b>{t(timeOfDay(now))}</b>
          {t('welcomeBack')}
        </div>
      )}
    </div>
  );
}
