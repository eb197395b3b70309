import type { Json } from '@/lib/backend/platform/core/json';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Only what an administrator has set. A secret's value is sealed. */
    config: { groupName: string; name: string; value: Json<unknown> };
  }
}
