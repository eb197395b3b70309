import { useEffect, useEffectEvent } from 'react';
import type { Failed } from './replies';

export interface Toast {
  severity: 'success' | 'info' | 'warning' | 'error';
  text: string;
  /** In milliseconds, where the usual time does not fit. */
  shownFor?: number;
}

/** What one part of a page tells another, where features may not import each other. */
export interface PageEvents {
  /** Null takes the one on show away. */
  toast: Toast | null;
  /** A message with a title, in the corner. */
  notification: { title: string; text: string };
  inboxChanged: null;
  /** A call from the browser failed, and its caller does not show the failure itself. */
  callFailed: Failed;
  /** Opens the login dialog. */
  signInWanted: null;
}

export function emit<Name extends keyof PageEvents>(name: Name, detail: PageEvents[Name]): void {
  window.dispatchEvent(new CustomEvent(`workbench:${name}`, { detail }));
}

export function usePageEvent<Name extends keyof PageEvents>(
  name: Name,
  listener: (detail: PageEvents[Name]) => void,
): void {
  const onEvent = useEffectEvent((event: Event) => listener((event as CustomEvent<PageEvents[Name]>).detail));
  useEffect(() => {
    const handle = (event: Event): void => onEvent(event);
    window.addEventListener(`workbench:${name}`, handle);
    return () => window.removeEventListener(`workbench:${name}`, handle);
  }, [name]);
}

/** Fires on a control whose unsent value was put back, for whatever shows that value in its place. */
export const RESTORED = 'workbench:restored';
