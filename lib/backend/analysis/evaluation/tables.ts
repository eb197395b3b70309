import type { Json } from '@/lib/backend/platform/core/json';
import type { Model } from '@/lib/contract/evaluation';
import type { Side } from '@/lib/domain/evaluation';

export interface EvaluationTables {
  /** A side with no row uses the default. */
  evaluationModels: { side: Side; model: Json<Model> };
}
