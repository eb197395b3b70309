import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FactList } from '@/components/ui/fact-list';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import { SmallTable } from '@/components/ui/small-table';
import type { Machine, RunningProcess } from '@/lib/contract/machine';
import { formatSize } from '@/lib/domain/file-types';
import { DAY, formatMinute, HOUR, MINUTE, SECOND } from '@/lib/domain/time';

const TWO_COLUMNS = { display: 'grid', gridTemplateColumns: { md: '1fr 1fr' }, gap: { xs: 1.5, sm: 2 } };

function Capacity({ title, totalBytes, freeBytes }: Machine['memory'] & { title: string }): ReactNode {
  const t = useTranslations('machine');
  return (
    <Panel title={title}>
      <Box sx={{ mb: 1 }}>{t('free', { free: formatSize(freeBytes), total: formatSize(totalBytes) })}</Box>
      <Progress label={t('used', { title })} share={1 - freeBytes / totalBytes} />
    </Panel>
  );
}

function Processes({ processes }: { processes: RunningProcess[] }): ReactNode {
  const t = useTranslations('machine');
  function uptime({ uptimeSeconds }: RunningProcess): string {
    const time = uptimeSeconds * SECOND;
    const [days, hours] = [Math.floor(time / DAY), Math.floor((time % DAY) / HOUR)];
    return t('duration', { days, hours, minutes: Math.floor((time % HOUR) / MINUTE) });
  }
  return (
    <Panel title={t('processes')}>
      <SmallTable
        label={t('processes')}
        rows={processes}
        columns={[
          { key: 'role', header: t('process'), card: 'title', cell: ({ role }) => t(`roles.${role}`) },
          { key: 'host', header: t('host'), cell: ({ host }) => host },
          { key: 'pid', header: t('pid'), cell: ({ pid }) => pid },
          { key: 'memory', header: t('memory'), cell: ({ memoryBytes }) => formatSize(memoryBytes) },
          { key: 'uptime', header: t('uptime'), cell: uptime },
        ]}
      />
    </Panel>
  );
}

export function MachineView({ host, memory, disk, database, queue, processes }: Machine): ReactNode {
  const t = useTranslations('machine');
  const state = useTranslations('timers.states');
  const jobs = (['waiting', 'running', 'failed'] as const).map((status) => ({
    label: state(status),
    value: <Link href={`/system/jobs?searchStatus=${status}`}>{queue[status]}</Link>,
  }));
  const store = [
    { label: t('engine'), value: database.kind },
    { label: t('size'), value: formatSize(database.bytes) },
    { label: t('fileBytes'), value: formatSize(database.fileBytes) },
  ];
  const facts = [
    { label: t('host'), value: host.name },
    { label: t('system'), value: host.system },
    { label: t('processor'), value: t('load', { cores: host.cores, load: host.load.toFixed(2) }) },
    { label: t('version'), value: `${host.version} · Node.js ${host.node}` },
  ];
  return (
    <>
      {!processes.some(({ role }) => role === 'worker') && <Note severity="error">{t('noWorker')}</Note>}
      <Box sx={TWO_COLUMNS}>
        <Capacity title={t('memory')} {...memory} />
        {disk && <Capacity title={t('disk')} {...disk} />}
        <Panel title={t('queue')}>
          <FactList
            lines={[...jobs, { label: t('oldest'), value: queue.oldestDueAt && formatMinute(queue.oldestDueAt) }]}
          />
        </Panel>
        <Panel title={t('database')}>
          <FactList lines={store} />
        </Panel>
      </Box>
      <Processes processes={processes} />
      <Panel title={t('server')}>
        <FactList lines={facts} />
      </Panel>
    </>
  );
}
