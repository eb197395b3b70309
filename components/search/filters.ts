import type { FiltersProps } from '@/components/ui/form/filters';
import { linesField } from '@/components/ui/form/lines-field';
import { regionOptions } from '@/components/ui/form/region-options';
import type { FieldSpec, Option } from '@/components/ui/form/types';
import { TYPE_TONES } from '@/components/ui/notice/tags';
import type { Translate } from '@/components/ui/page/define-page';
import { familyOf, type NoticeType } from '@/lib/domain/notice-types';
import { PERIODS } from '@/lib/domain/periods';
import { TERM_FIELDS } from '@/lib/domain/search-syntax';
import type { Query } from '@/lib/web/addresses';
import { call } from '@/lib/web/api';
import { offeredEntries } from '@/lib/web/dictionaries';

// prettier-ignore
const SWITCHES = [
  'open',
  'unassigned',
  'myCustomers',
  'unread',
] as const;

const SELDOM = ['preferred', 'largeFirms'] as const;

/** Only a link sets these. Each then shows, so that it can be taken off. */
const ASIDES = ['provinceOnly', 'undated', 'unwanted'] as const;

/** The industries and regions to choose from. The product lines are asked for beside them. */
export async function filterChoices(query: Query): Promise<Record<'industries' | 'regions', Option[]>> {
  const [industries, regions] = await Promise.all([
    call('GET /workbenches/straw/subject/tradeNew'),
    regionOptions([query.region ?? []].flat()),
    call('GET /workbenches/straw/subject/subject/product'),
  ]);
  return { industries: industries.map(({ code, name }) => ({ value: code, label: name })), regions };
}

export async function searchFilters(t: Translate, query: Query): Promise<Omit<FiltersProps, 'path' | 'query'>> {
  const [types, lines, { industries, regions }] = await Promise.all([
    offeredEntries('noticeTypes'),
    linesField(t),
    filterChoices(query),
  ]);
  const options = {
    scope: [
      { value: '', label: t('search.scopes.all') },
      ...TERM_FIELDS.map((field) => ({ value: field, label: t(`search.scopes.${field}`) })),
    ],
    type: types
      .map(({ code }) => Number(code) as NoticeType)
      .map((type) => ({
        ...{ value: type, label: t(`noticeTypes.${type}`) },
        ...{ tone: TYPE_TONES[type], depth: familyOf(type) === type ? 0 : 1 },
      })),
    period: [
      { value: '', label: t('ui.any') },
      ...PERIODS.map((period) => ({ value: period, label: t(`search.periods.${period}`) })),
    ],
  };
  const switchOf = (name: (typeof SWITCHES | typeof SELDOM | typeof ASIDES)[number]): FieldSpec => ({
    name,
    label: t(`search.switches.${name}`),
    kind: 'checkbox',
  });
  const keyword = { label: t('search.keyword'), placeholder: t('search.keywordHint'), suggest: 'keyword' as const };
  return {
    fields: [
      { name: 'scope', label: t('search.scope'), kind: 'select', options: options.scope, width: 92 },
      { name: 'keyword', kind: 'search', ...keyword },
    ],
    more: [
      lines,
      { name: 'type', label: t('search.type'), kind: 'multi', options: options.type, width: 140 },
      { name: 'region', label: t('search.region'), kind: 'multi', options: regions, width: 140 },
      { name: 'industry', label: t('search.industry'), kind: 'multi', options: industries, width: 120 },
      { name: 'period', label: t('search.period'), kind: 'select', options: options.period, width: 104 },
      ...SWITCHES.map(switchOf),
    ],
    advanced: [
      { name: 'anyWords', label: t('search.anyWords'), placeholder: t('search.anyWordsHint'), width: 180 },
      { name: 'excludeWords', label: t('search.excludeWords'), placeholder: t('search.excludeWordsHint'), width: 180 },
      { name: 'startDate', label: t('search.startDate'), kind: 'date', width: 146 },
      { name: 'endDate', label: t('search.endDate'), kind: 'date', width: 146 },
      { name: 'minAmount', label: t('search.minAmount'), kind: 'number', width: 112 },
      { name: 'maxAmount', label: t('search.maxAmount'), kind: 'number', width: 112 },
      { name: 'closingInDays', label: t('search.closingInDays'), kind: 'number', width: 112 },
      ...SELDOM.map(switchOf),
      { name: 'callsOnly', label: t('search.switches.callsOnly'), kind: 'checkbox' },
      { name: 'hidden', label: t('search.switches.hidden'), kind: 'checkbox' },
      ...ASIDES.filter((name) => query[name]).map(switchOf),
    ],
    help: t('search.syntax'),
  };
}
