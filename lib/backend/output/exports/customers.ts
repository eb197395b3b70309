import { customersOfBuyers } from '@/lib/backend/sales/customers/units';
import type { OrderContext } from '@/lib/backend/output/orders/maker';
import { column, joined, NAME } from './columns';
import type { ExportColumn } from './list-export';

export interface Managed {
  /** The list customers within the user's data scope that the row's buyer counts as. */
  customers: { name: string; manager: string }[];
}

export async function customersOf(
  { db, actor }: OrderContext,
  buyerIds: (string | null | undefined)[],
): Promise<(buyerId: string | null | undefined) => Managed['customers']> {
  const customers = await customersOfBuyers(
    db,
    actor,
    buyerIds.flatMap((id) => id ?? []),
  );
  return (buyerId) => customers.filter(({ companyId }) => companyId === buyerId);
}

export function customerColumns<Row extends Managed>(): ExportColumn<Row>[] {
  const access = 'customer:query';
  return [
    column('listCustomer', ({ customers }) => joined(customers.map(({ name }) => name)), { access, ...NAME }),
    column('accountManager', ({ customers }) => joined(customers.map(({ manager }) => manager)), { access, width: 12 }),
  ];
}
