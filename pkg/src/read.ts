import { compactJson, createJob, readJob } from "./job";
import { publicOptions } from "./options";
import { loadDocuments } from "./sources";
import type { ReadOptions, ReadReport, SourceList } from "./types";

/** The resources in some documents, as rules see them. */
export function read(sources: SourceList, options: ReadOptions = {}): ReadReport {
  const job = createJob(loadDocuments(sources), publicOptions(options));
  return JSON.parse(readJob(job, compactJson));
}
