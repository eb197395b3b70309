'use client';

import { styled } from '@mui/material/styles';
import { useEffect, useEffectEvent, useRef, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import { PHONE } from './screens';

const Details = styled('details')(({ theme: { palette, shadows, zIndex } }) => ({
  position: 'relative',
  '& > summary': {
    display: 'flex',
    alignItems: 'center',
    gap: 6,
    minHeight: 32,
    padding: '0 10px',
    borderRadius: 6,
    cursor: 'pointer',
    listStyle: 'none',
    whiteSpace: 'nowrap',
    [PHONE]: { minHeight: 40 },
    '&::-webkit-details-marker': { display: 'none' },
    '&::after': { content: '""', border: '4px solid transparent', borderTopColor: 'currentColor', marginTop: 4 },
    '&:hover': { background: palette.action.hover },
  },
  '& > div': {
    position: 'absolute',
    zIndex: zIndex.drawer,
    right: 0,
    top: '100%',
    minWidth: '100%',
    padding: 4,
    borderRadius: 8,
    color: palette.text.primary,
    background: palette.background.paper,
    boxShadow: shadows[4],
    '& > a, & > label, & > [role=group] > a': {
      display: 'flex',
      alignItems: 'center',
      gap: 8,
      padding: '8px 12px',
      [PHONE]: { minHeight: 42 },
      borderRadius: 4,
      color: 'inherit',
      cursor: 'pointer',
      whiteSpace: 'nowrap',
      '&:hover': { background: palette.action.hover, textDecoration: 'none' },
      '&[aria-current]': { color: palette.primary.main, fontWeight: 600 },
    },
    '& input': { accentColor: palette.primary.main },
  },
  '&[data-upward] > div': { top: 'auto', bottom: '100%' },
}));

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
    <Details
      ref={details}
      className={className}
      data-dropdown
      data-upward={upward || undefined}
      onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}
      {...(opensOnHover && HOVERING)}
      suppressHydrationWarning
    >
      <summary aria-label={name}>{label}</summary>
      <div>{children}</div>
    </Details>
  );
}
