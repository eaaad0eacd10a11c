import { loadDocuments } from "../inputs/sources";
import { compactJson, createJob, readJob } from "../runtime/job";
import type { ReadOptions, ReadReport, SourceList } from "../types";
import { publicOptions } from "./options";

/** The resources in some documents, as rules see them. */
export function read(sources: SourceList, options: ReadOptions = {}): ReadReport {
  const job = createJob(loadDocuments(sources), publicOptions(options));
  return JSON.parse(readJob(job, compactJson));
}
