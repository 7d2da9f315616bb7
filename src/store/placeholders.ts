import { type SQL, sql } from "drizzle-orm";

/** A value given when a prepared query runs. */
export function given<T>(name: string): SQL<T> {
  return sql<T>`${sql.placeholder(name)}`;
}

/** The same for several columns, each under its own name. */
export function allGiven<Name extends string>(...names: Name[]): Record<Name, SQL> {
  return Object.fromEntries(names.map((name) => [name, given(name)])) as Record<Name, SQL>;
}
