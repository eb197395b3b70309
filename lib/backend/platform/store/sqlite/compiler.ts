import {
  OperatorNode,
  PrimitiveValueListNode,
  SqliteQueryCompiler,
  ValuesNode,
  type BinaryOperationNode,
  type CompiledQuery,
  type QueryId,
  type RootOperationNode,
} from 'kysely';

// The driver frees a prepared statement only when the garbage collector gets to it, and one with a thousand values is
// dear to make and to hold. So statements are kept to few shapes.

/** A statement, which runs once for each of `rows` when it has them. */
export type RepeatedQuery = CompiledQuery & { rows?: (readonly unknown[])[] };

export class FewShapesCompiler extends SqliteQueryCompiler {
  /** An insert of many rows becomes an insert of one, repeated. */
  override compileQuery(node: RootOperationNode, queryId: QueryId): RepeatedQuery {
    const rows =
      node.kind === 'InsertQueryNode' && !node.with && node.values && ValuesNode.is(node.values)
        ? node.values.values
        : [];
    const [first] = rows;
    if (!first || rows.length < 2 || !rows.every(PrimitiveValueListNode.is)) return super.compileQuery(node, queryId);
    const single = super.compileQuery({ ...node, values: ValuesNode.create([first]) } as RootOperationNode, queryId);
    const rest = single.parameters.slice(first.values.length);
    return { ...single, rows: rows.map(({ values }) => [...values, ...rest]) };
  }

  /** A list after `in` is filled up to a power of two with its last value. */
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const { operator, rightOperand } = node;
    const isList = OperatorNode.is(operator) && operator.operator === 'in' && PrimitiveValueListNode.is(rightOperand);
    if (!isList || rightOperand.values.length > 4096) return super.visitBinaryOperation(node);
    const { values } = rightOperand;
    const length = 2 ** Math.ceil(Math.log2(values.length));
    const filled = Array.from({ length }, (_, index) => values[Math.min(index, values.length - 1)]);
    super.visitBinaryOperation({ ...node, rightOperand: PrimitiveValueListNode.create(filled) });
  }
}
