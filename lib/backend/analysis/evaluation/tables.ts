import type { Json } from '@/lib/backend/platform/core/json';
import type { Model } from '@/lib/contract/evaluation';
import type { Side } from '@/lib/domain/evaluation';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** A side with no row uses the default. */
    evaluationModels: { side: Side; model: Json<Model> };
  }
}
