import Button, { type ButtonProps } from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import { useSyncExternalStore, type ReactNode } from 'react';
import { DialogButton } from './dialog';
import styles from './form.pcss';

interface ButtonsProps {
  /** The dialog that the form stands in. */
  dialogId: string | undefined;
  look: ButtonProps | undefined;
  isBare: boolean;
  busy: boolean;
  children: ReactNode;
}

const never = (): (() => void) => () => undefined;

/** A form's last line. A list has dozens of closed dialogs, so the server writes theirs as plain elements. */
export function Buttons({ dialogId, look, isBare, busy, children }: ButtonsProps): ReactNode {
  const t = useTranslations('ui');
  const hasScript = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  if (dialogId && !hasScript) {
    return (
      <div className={styles.buttons} data-plain>
        <button type="button" {...{ commandfor: dialogId, command: 'close' }}>
          {t('cancel')}
        </button>
        <button type="submit">{children}</button>
      </div>
    );
  }
  return (
    <div className={styles.buttons}>
      {dialogId && (
        <DialogButton dialogId={dialogId} does="close" color="inherit">
          {t('cancel')}
        </DialogButton>
      )}
      <Button type="submit" variant={isBare ? 'outlined' : 'contained'} {...look} loading={busy || undefined}>
        {children}
      </Button>
    </div>
  );
}
