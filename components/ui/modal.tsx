import Close from '@mui/icons-material/Close';
import Dialog from '@mui/material/Dialog';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import IconButton from '@mui/material/IconButton';
import { useTranslations } from 'next-intl';
import { useId, type ReactNode } from 'react';

interface ModalProps {
  title: string;
  /** In pixels, at most. */
  width?: number;
  role?: 'alertdialog';
  /** Without it, there is no way out but through the content. */
  onClose?(): void;
  children: ReactNode;
}

/** A dialog that only script opens, for as long as it is rendered. Load it lazily. One that needs no script is a `Form`'s. */
export function Modal({ title, width = 420, role, onClose, children }: ModalProps): ReactNode {
  const t = useTranslations('ui');
  const titleId = useId();
  const paper = { sx: { m: 1.5, width, maxWidth: 'calc(100% - 24px)' } };
  return (
    <Dialog
      open
      role={role}
      aria-labelledby={titleId}
      onClose={(_, why) => why === 'escapeKeyDown' && onClose?.()}
      slotProps={{ paper }}
    >
      <DialogTitle id={titleId} variant="h2" component="h2">
        {title}
      </DialogTitle>
      <DialogContent>{children}</DialogContent>
      {onClose && (
        <IconButton aria-label={t('close')} onClick={onClose} sx={{ position: 'absolute', top: 10, right: 12 }}>
          <Close fontSize="small" />
        </IconButton>
      )}
    </Dialog>
  );
}
