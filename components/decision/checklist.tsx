import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ExportButton } from '@/components/ui/export-button';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import type { ChecklistRow, Colleague } from '@/lib/contract/pursuits';
import { ellipsis } from '@/lib/domain/ellipsis';
import { pursuitAddress } from '@/lib/domain/pursuits';
import styles from './decision.pcss';
import { Proof, Verdict } from './parts';

interface ChecklistProps {
  id: string;
  rows: ChecklistRow[];
  /** The group that is shown. All of them would be hundreds of forms. */
  group?: string;
  /** Empty for one who may not assign. */
  colleagues: Colleague[];
}

export function Checklist({ id, rows, group: asked, colleagues }: ChecklistProps): ReactNode {
  const [t, all] = [useTranslations('decision.checklist'), useTranslations()];
  const groups = [...new Set(rows.map(({ group }) => group))];
  const current = groups.find((group) => group === asked) ?? groups[0];
  const shown = rows.filter(({ group }) => group === current);
  if (!current) return null;
  const actions = (
    <Row>
      {colleagues.length > 0 && (
        <Form
          key={current}
          route="POST /workbenches/pursuit/assignRows"
          values={{ id }}
          fields={[
            {
              ...{
                name: 'toId',
                kind: 'select',
                label: t('columns.assignee'),
                hint: t('assignHint'),
                value: colleagues[0]?.id,
              },
              options: [
                ...colleagues.map(({ id: value, name, organisation }) => ({
                  value,
                  label: `${name} · ${organisation}`,
                })),
                { value: '', label: t('nobody') },
              ],
            },
            {
              name: 'keys',
              kind: 'checkboxes',
              label: t('columns.text'),
              options: shown.map(({ key, text }) => ({ value: key, label: ellipsis(text, 80) })),
            },
          ]}
          dialog={{ opener: t('assign'), title: t('assign') }}
          button={{ size: 'small' }}
          submit={all('words.save')}
          done={t('assigned')}
        />
      )}
      <ExportButton route="GET /workbenches/pursuit/checklistSheet" input={{ id }} variant="text" size="small">
        {t('export')}
      </ExportButton>
    </Row>
  );
  return (
    <Panel id="checklist" title={t('title')} actions={actions}>
      <div className={styles.card}>
        <Row>
          {groups.map((group) => {
            const own = rows.filter((row) => row.group === group);
            const label = t('tab', {
              group: t(`groups.${group}`),
              done: own.filter(({ done }) => done).length,
              count: own.length,
            });
            return group === current ? (
              <strong key={group}>{label}</strong>
            ) : (
              <Link key={group} href={`${pursuitAddress(id)}?list=${group}#checklist`}>
                {label}
              </Link>
            );
          })}
        </Row>
        <ul className={styles.rows}>
          {shown.map(({ key, text, link, verdict, assignee, done, doneBy, mayTick }) => (
            <li key={key}>
              <div className={styles.text}>
                {verdict && <Verdict verdict={verdict} />}{' '}
                <span className={done ? styles.done : undefined}>
                  <Proof link={link}>{text}</Proof>
                </span>
                <div className={styles.muted}>
                  {[assignee && t('assignedTo', { name: assignee }), doneBy && t('doneBy', { name: doneBy })]
                    .filter(Boolean)
                    .join(' · ')}
                </div>
              </div>
              {mayTick && (
                <Form
                  key={String(done)}
                  route="POST /workbenches/pursuit/tick"
                  values={{ id, key, done: !done }}
                  button={{
                    size: 'small',
                    variant: done ? 'text' : 'outlined',
                    'aria-label': `${t(done ? 'untick' : 'tick')} ${ellipsis(text, 40)}`,
                  }}
                  submit={t(done ? 'untick' : 'tick')}
                />
              )}
            </li>
          ))}
        </ul>
        <p className={styles.muted}>{t('caveat')}</p>
      </div>
    </Panel>
  );
}
