// Works out, from a method and a path, which body a route takes and what it answers.

/**
 * Each route file's exports, by its path, such as "/api/sets/[id]". app/api/route-table.ts fills it in, because
 * lib/ may not import app/.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ApiRoutes {}

/** A value as it is after a trip through JSON. */
type Json<Value> = Value extends Date
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Json<Value[Key]> }
    : Value;

/** A handler that returns nothing answers `{}`. One that makes its own `Response` promises no JSON. */
type AnswerFor<Result> = Result extends Response ? unknown : Result extends object ? Json<Result> : object;

/** What a route's type carries for its callers. The property is never there at run time. */
export interface Contract<Sent, Result> {
  contract?: (body: Sent) => AnswerFor<Result>;
}

type Wildcard<Part> = string extends Part ? "*" : Part extends `[${string}]` ? "*" : Part;

/** The route's "/api/sets/[id]" and a caller's `/api/sets/${id}?have=3` both have the pattern "/api/sets/*". */
type Pattern<Path> = Path extends `${infer BeforeQuery}?${string}`
  ? Pattern<BeforeQuery>
  : Path extends `${infer Part}/${infer Rest}`
    ? `${Wildcard<Part>}/${Pattern<Rest>}`
    : Wildcard<Path>;

type RoutesByPattern = { [Path in keyof ApiRoutes as Pattern<Path>]: ApiRoutes[Path] };

type RouteAt<Path> = Pattern<Path> extends keyof RoutesByPattern ? RoutesByPattern[Pattern<Path>] : object;

/** It is `never` for a path with no route, so the compiler's complaint about a wrong path points at the method. */
export type MethodAt<Path> = keyof RouteAt<Path> & ("GET" | "POST" | "PUT" | "PATCH" | "DELETE");

type ContractOf<Method, Path> = RouteAt<Path>[Method & keyof RouteAt<Path>] extends infer Handler
  ? NonNullable<Handler["contract" & keyof Handler]>
  : never;

/** Where the method or the path is one of several, the body must suit them all. */
export type BodyOf<Method, Path> =
  ContractOf<Method, Path> extends (body: infer Body) => unknown ? Body : never;

export type AnswerOf<Method, Path> =
  ContractOf<Method, Path> extends (body: never) => infer Answer ? Answer : never;

/**
 * The arguments after the method and the path. A schema declared as `z.ZodType<T>` takes `unknown`, which would let
 * any body pass, so its route cannot be called until it is declared as `z.ZodType<T, T>`.
 */
export type BodyAnd<Options, Body> = unknown extends Body
  ? [body: never]
  : [Body] extends [undefined]
    ? [body?: undefined, options?: Options]
    : [body: Body, options?: Options];
