import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { ImportProps } from './types';

export function Actions({ detail, t }: ImportProps): ReactNode {
  const { id, state, rows, questions, mayResume } = detail;
  const brought = detail.added + detail.updated + detail.unchanged;
  const hasBegun = state === 'importing' || brought + detail.refused > 0;
  const isTakenBack = state === 'undoing' || state === 'undone';
  const undo = t(state === 'importing' ? 'imports.undo.stop' : 'imports.undo.opener');
  return (
    <>
      {!hasBegun && !isTakenBack && (
        <Form
          route="POST /workbenches/import/discard"
          values={{ id }}
          submit={t('imports.discard')}
          button={{ variant: 'outlined', color: 'inherit' }}
          next="/imports"
        />
      )}
      {(state === 'importing' || (brought > 0 && !isTakenBack)) && (
        <Form
          route="POST /workbenches/import/undo"
          values={{ id }}
          submit={t('imports.undo.submit')}
          button={{ variant: 'outlined', color: 'inherit' }}
          dialog={{ opener: undo, title: t('imports.undo.title'), text: t('imports.undo.text') }}
        />
      )}
      {((state === 'ready' && questions.length === 0) || mayResume) && (
        <Form
          route="POST /workbenches/import/start"
          values={{ id }}
          submit={mayResume ? t('imports.resume') : t('imports.start', { rows: rows ?? 0 })}
          button={{ variant: 'contained' }}
        />
      )}
      {state === 'done' && brought > 0 && (
        <Button variant="contained" href={`/opportunityCheck?batchId=${id}`}>
          {t('imports.view')}
        </Button>
      )}
    </>
  );
}
