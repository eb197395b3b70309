'use client';

import Button, { type ButtonProps } from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import type { MouseEvent, ReactNode } from 'react';

export const Dialog = styled('dialog')(({ theme: { palette, shadows, typography, zIndex } }) => ({
  position: 'fixed',
  zIndex: zIndex.modal,
  inset: 0,
  width: 'min(520px, calc(100vw - 24px))',
  maxWidth: 'none',
  maxHeight: 'calc(100% - 32px)',
  overflowY: 'auto',
  padding: 20,
  border: 0,
  borderRadius: 10,
  boxShadow: shadows[12],
  // It may stand inside a table's cell, whose text is set differently.
  ...typography.body1,
  color: palette.text.primary,
  textAlign: 'left',
  whiteSpace: 'normal',
  '&:not([open])': { display: 'none' },
  '&::backdrop': { background: 'rgba(0, 0, 0, 0.45)' },
  '& > h2': { ...typography.h2, margin: '0 0 12px' },
}));

interface DialogButtonProps extends ButtonProps {
  dialogId: string;
  does: 'show-modal' | 'close';
}

/** Opens or closes a dialog. A recent browser needs no script for that. */
export function DialogButton({ dialogId, does, ...button }: DialogButtonProps): ReactNode {
  function run(event: MouseEvent): void {
    event.preventDefault();
    const dialog = document.getElementById(dialogId) as HTMLDialogElement;
    if (does === 'close') dialog.close();
    else dialog.showModal();
  }
  return <Button type="button" onClick={run} {...{ commandfor: dialogId, command: does }} {...button} />;
}
