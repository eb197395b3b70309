import { read, utils } from '@e965/xlsx';
import type { Input } from '@/lib/contract';
import { fromWan } from '@/lib/domain/money';
import { toQuery } from '@/lib/domain/route';
import type { ProjectBench } from './bench';

const WAN = fromWan(1);

/** Short ways to ask each screen what it shows. Sums are in 万元. */
export function surfacesOf(bench: () => ProjectBench) {
  const call: ProjectBench['manager']['call'] = (route, input) => bench().manager.call(route, input);
  return {
    call,
    detail: (id: string) => call('GET /workbenches/straw/subject/detail/{id}', { id }),
    pursuit: (id: string) => call('GET /workbenches/pursuit/detail', { id }),
    lots: async (id: string) => (await bench().project(id)).lots.map(({ amount }) => amount && amount / WAN),
    total: async () => (await bench().months()).reduce((sum, { amount }) => sum + amount, 0) / WAN,

    correct: (noticeId: string, fact: Input<'POST /workbenches/correction/add'>['fact'], value: string, cell = {}) =>
      call('POST /workbenches/correction/add', { noticeId, fact, value, ...cell }),

    async follow(noticeId: string) {
      await call('POST /workbenches/pursuit/follow', { ids: [noticeId] });
      const { id } = await bench()
        .db.selectFrom('pursuits')
        .select('id')
        .where('noticeId', '=', noticeId)
        .executeTakeFirstOrThrow();
      return id;
    },

    /** The cells of some columns of the notices export, a list a row. */
    async exported(columns: string[], query = {}) {
      const address = `/workbenches/order/export${toQuery({ kind: 'notices', format: 'xlsx', columns, query: toQuery(query) })}`;
      const response = await bench().manager.request(address);
      const [sheet] = Object.values(read(await response.arrayBuffer()).Sheets);
      return utils.sheet_to_json<unknown[]>(sheet!, { header: 1, raw: false }).slice(1);
    },
  };
}

export const sumOf = (cells: unknown[]): number =>
  cells.reduce<number>((sum, cell) => sum + (Number(String(cell).replaceAll(',', '')) || 0), 0);
