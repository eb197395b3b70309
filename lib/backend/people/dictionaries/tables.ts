import type { Flag } from '@/lib/backend/platform/store/schema';

interface Item {
  id: string;
  code: string;
  sort: number;
  remark: string | null;
  /** As on the wire: 0 on, 1 off. */
  status: Flag;
}

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    dictionaries: Item & { name: string };
    dictionaryEntries: Item & { typeId: string; value: string; valueEn: string | null };
  }
}
