import type { z } from "zod";
import type { Contract } from "@/lib/client/api-types";

/** What a route takes from a request. */
export interface Takes<Param extends string, Body, Sent> {
  /** The names in square brackets in the route's path. They give `params` its type. */
  params?: Param[];
  /** The schema of the JSON body, which is read once the caller has been let in. */
  body?: z.ZodType<Body, Sent>;
  /** The most bytes that the body may have, if not `LIMITS.requestBytes`. */
  limit?: number;
}

export interface Call<Param extends string> {
  request: Request;
  params: Record<Param, string>;
}

/** The function that Next calls. */
export type NextHandler<Param extends string> = (
  request: Request,
  context: { params: Promise<Record<Param, string>> },
) => Promise<Response>;

export type Route<Param extends string, Sent, Result> = NextHandler<Param> & Contract<Sent, Result>;

/**
 * Makes a route whose handler is told `Who` is calling. `Sent` is the body as a client writes it, and `Body` as the
 * schema hands it on, with its defaults filled in. The handler returns a `Response`, or a value to send as JSON.
 */
export type RouteMaker<Who> = <Result, Param extends string = never, Body = undefined, Sent = undefined>(
  takes: Takes<Param, Body, Sent>,
  handler: (call: Call<Param> & Who & { body: Body }) => Promise<Result>,
) => Route<Param, Sent, Result>;
