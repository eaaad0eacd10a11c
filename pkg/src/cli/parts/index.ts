import type { Job } from "../../runtime/job";
import type { PolicySet, ProgressListener } from "../../runtime/policy-set";
import type { PolicyInfo } from "../../types";
import { type Captured, capture, isCiFormat, type Output } from "../output/destinations";
import { wantsColour } from "../output/print";
import { withProgress } from "../output/progress";
import { writeStdout } from "../write/stdout";
import { isInventory, sizeOf } from "./inventory";
import type { Style } from "./messages";
import { type Batch, batchesOf, type Piece, piecesOf } from "./pieces";
import { type Plan, planFrom } from "./plan";
import { Spool } from "./spool";
import { Total } from "./total";
import { Workers } from "./workers";
import { JsonWriter, type Sink, TextWriter, type Writer } from "./writers";

interface Destination {
  output: Output;
  style: Style;
  writer: Writer;
  /** Holds the report, unless it is printed as it comes. */
  spool?: Spool;
}

/**
 * Judges a run on worker threads and prints its results. Gives what is left to print and write, or nothing, with
 * nothing printed, if the run must be judged in one piece.
 */
export async function judgeInParts(
  policies: PolicySet,
  { documents, ...job }: Job,
  outputs: Output[],
  described: PolicyInfo[],
): Promise<Captured | undefined> {
  const isOnePart = (batches: Batch[]) => batches.length === 1 && !documents.some(isInventory);
  const batches = batchesOf(documents);
  if (isOnePart(batches)) return undefined;
  // A mistake in the options is refused before any work.
  policies.close(job, {}, () => undefined);

  const folders = new Set(documents.map((input) => input.folder));
  const roots = [...folders].map((folder) => ({ name: "", unreadable: "", folder }));
  const workers = new Workers({ policies: policies.sources, job, roots });
  try {
    const plan = await withProgress((tell) => planFrom(workers.map("survey", followed(batches, tell))));
    if (!plan || isOnePart(plan.batches)) return undefined;
    const destinations = outputs.map(destinationOf);
    const judge = (tell?: ProgressListener) => judgeAll(workers, plan, destinations, tell);
    // A bar would be drawn among the results.
    const total = await (process.stdout.isTTY ? judge() : withProgress(judge));
    const captured = policies.close(job, total, (report) => capture(report, outputs, described));
    for (const destination of destinations) await finish(destination, captured);
    return captured;
  } finally {
    await workers.stop();
  }
}

async function judgeAll(workers: Workers, plan: Plan, destinations: Destination[], tell?: ProgressListener) {
  await workers.relate(plan.related);
  const total = new Total();
  const styles = [...new Set(destinations.map(({ style }) => style))];
  for await (const [{ continues }, { tally, texts }] of workers.map("judge", followed(plan.batches, tell), styles)) {
    total.add(tally, continues);
    for (const { writer, style } of destinations) await writer.add(texts[style] ?? "");
  }
  return total;
}

function* followed(batches: Batch[], tell?: ProgressListener): Generator<Piece> {
  const total = batches.flat().reduce((sum, input) => sum + sizeOf(input), 0);
  let done = 0;
  for (const piece of piecesOf(batches)) {
    yield piece;
    done += piece.documents.reduce((sum, input) => sum + sizeOf(input), 0);
    tell?.(Math.floor((100 * Math.min(done, total)) / total), 100);
  }
}

function destinationOf(output: Output): Destination {
  const spool = output.file === undefined && !isCiFormat(output.format) ? undefined : new Spool();
  const sink: Sink = spool ? (data) => spool.write(data) : writeStdout;
  if (output.format !== "text") return { output, spool, style: "json", writer: new JsonWriter(sink) };
  return { output, spool, style: !spool && wantsColour() ? "coloured" : "plain", writer: new TextWriter(sink) };
}

async function finish({ output, writer, spool }: Destination, { texts }: Captured): Promise<void> {
  const { format, file } = output;
  const rest = await writer.end(String(texts.get(output)));
  spool?.write(rest.endsWith("\n") ? rest : `${rest}\n`);
  if (!spool) texts.set(output, rest);
  else if (isCiFormat(format) || file === undefined) texts.set(output, Buffer.concat([...spool.read()]).toString());
  else texts.set(output, spool.read());
}
