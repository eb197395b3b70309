declare const content: unique symbol;

/** A text column that holds JSON of a known shape. */
export type Json<Value> = string & { readonly [content]: Value };

export function toJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value) as Json<Value>;
}

export function fromJson<Value>(json: Json<Value>): Value {
  return JSON.parse(json) as Value;
}
