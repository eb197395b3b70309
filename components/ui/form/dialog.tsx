'use client';

import Button, { type ButtonProps } from '@mui/material/Button';
import type { MouseEvent, ReactNode } from 'react';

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
