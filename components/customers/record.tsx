import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { FactList } from '@/components/ui/fact-list';
import { Panel } from '@/components/ui/panel';
import type { Output } from '@/lib/contract';
import { fullRegionName } from './fields';

const UNITS = { display: 'flex', flexWrap: 'wrap', gap: '6px 24px', m: 0, p: 0, listStyle: 'none' };

export function CustomerRecord({ customer }: { customer: Output<'GET /workbenches/customer/detail'> }): ReactNode {
  const t = useTranslations();
  const { level, industry, note, units } = customer;
  return (
    <>
      <Panel>
        <FactList
          lines={[
            { label: t('customers.fields.level'), value: level && t('customers.level', { level }) },
            { label: t('customers.fields.manager'), value: customer.manager },
            { label: t('customers.fields.industry'), value: industry && t(`industries.${industry}`) },
            { label: t('customers.fields.region'), value: fullRegionName(customer.region) },
            {
              label: t('customers.fields.subUnits'),
              value: t(customer.subUnits ? 'customers.subUnitsOn' : 'customers.subUnitsOff'),
            },
            { label: t('customers.fields.aliases'), value: customer.aliases.join('；'), wide: true },
            {
              label: t('customers.fields.note'),
              value: note && <Box sx={{ whiteSpace: 'pre-wrap' }}>{note}</Box>,
              wide: true,
            },
          ]}
        />
      </Panel>
      {units.length > 0 && (
        <Panel title={t('customers.units', { count: customer.unitCount })}>
          <Box component="ul" sx={UNITS}>
            {units.map((unit) => (
              <li key={unit.id}>
                <CompanyLink {...unit} />
              </li>
            ))}
            {customer.unitCount > units.length && <li>…</li>}
          </Box>
        </Panel>
      )}
    </>
  );
}
