'use client';

import clsx from 'clsx';
import { useEffect, useEffectEvent, useRef, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import styles from './dropdown.pcss';

interface DropdownProps {
  label: ReactNode;
  /** What screen readers hear, where the label is a picture. */
  name?: string;
  upward?: boolean;
  opensOnHover?: boolean;
  onToggle?(open: boolean): void;
  className?: string;
  /** Links, or labels with a checkbox. */
  children: ReactNode;
}

function followMouse({ pointerType, type, currentTarget }: PointerEvent<HTMLDetailsElement>): void {
  if (pointerType === 'mouse') currentTarget.open = type === 'pointerenter';
}

/** A mouse has opened the menu by the time it clicks the label, and the click must not shut it again. */
function keepOpen(event: MouseEvent<HTMLDetailsElement>): void {
  const isMouse = event.detail > 0 && matchMedia('(hover: hover)').matches;
  if (isMouse && event.currentTarget.open && (event.target as Element).closest('summary')) event.preventDefault();
}

const HOVERING = { onPointerEnter: followMouse, onPointerLeave: followMouse, onClick: keepOpen };

/** A small menu that opens without script. */
export function Dropdown({
  label,
  name,
  upward,
  opensOnHover,
  onToggle,
  className,
  children,
}: DropdownProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const reportOpen = useEffectEvent(() => onToggle?.(true));
  useEffect(() => {
    // It may have been opened while the script was on its way.
    if (details.current?.open) reportOpen();
    function closeIfLeft(event: Event): void {
      const own = details.current;
      if (!own?.open || own.querySelector('dialog[open]')) return;
      const isEscape = event instanceof KeyboardEvent && event.key === 'Escape';
      if (isEscape && own.contains(document.activeElement)) own.querySelector('summary')?.focus();
      // The path still holds a target that the click has since taken off the page.
      const isOutside = event.type !== 'keydown' && !event.composedPath().includes(own);
      const isChosen = event.type === 'click' && (event.target as Element).closest('a');
      if (isEscape || isOutside || isChosen) own.open = false;
    }
    const events = ['click', 'keydown', 'keyup'];
    events.forEach((type) => document.addEventListener(type, closeIfLeft));
    return () => events.forEach((type) => document.removeEventListener(type, closeIfLeft));
  }, []);
  return (
    <details
      ref={details}
      className={clsx(styles.dropdown, className)}
      data-dropdown
      data-upward={upward || undefined}
      onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}
      {...(opensOnHover && HOVERING)}
      suppressHydrationWarning
    >
      <summary aria-label={name}>{label}</summary>
      <div>{children}</div>
    </details>
  );
}
