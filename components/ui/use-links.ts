import { useRouter } from 'next/navigation';
import { useEffect, useTransition } from 'react';
import { BASE_PATH } from '@/lib/domain/wire';
import { useBusyWhile } from './busy';

/** Hands a plain click on any `Link` to the router. Nothing is fetched ahead, as lines are slow. */
export function useLinks(): void {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  useBusyWhile(pending);
  useEffect(() => {
    function open(event: MouseEvent): void {
      // The path still holds a link that the click has since taken off the page.
      const link = event.composedPath().find((node): node is Element => node instanceof Element && node.matches('a'));
      const moves = link?.getAttribute('data-link');
      const wantsWindow = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.button !== 0;
      if (!link || moves == null || event.defaultPrevented || wantsWindow || link.matches('[target], [download]'))
        return;
      event.preventDefault();
      const address = link.getAttribute('href')?.slice(BASE_PATH.length) ?? '';
      startTransition(() => router[moves === 'step' ? 'replace' : 'push'](address, { scroll: !moves }));
    }
    // React listens on the document too, and did so first, so a link's own handler can still prevent this one.
    document.addEventListener('click', open);
    return () => document.removeEventListener('click', open);
  }, [router]);
}
