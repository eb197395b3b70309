import { useRouter } from 'next/navigation';
import type { Input, Output, Route } from '@/lib/contract';
import { SECOND } from '@/lib/domain/time';
import { useCall } from '@/lib/web/use-call';

export interface PollerProps<R extends Route> {
  route: R;
  input: Input<R>;
  /** What the page was rendered from. */
  shown: Output<R>;
  /** Between two calls. */
  seconds?: number;
}

export default function Poller({ route, input, shown, seconds = 1 }: PollerProps<Route>): null {
  const router = useRouter();
  useCall(route, input, {
    fallbackData: shown,
    refreshInterval: seconds * SECOND,
    dedupingInterval: 0,
    onSuccess: (latest) => JSON.stringify(latest) !== JSON.stringify(shown) && router.refresh(),
  });
  return null;
}
