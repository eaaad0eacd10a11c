const formats = new Map<string, Intl.DateTimeFormat>();
const MOST_KEPT = 1000;

/** The offset from UTC in seconds of an IANA time zone at a time. It throws if there is no such zone. */
export function zoneOffset(timeZone: string, epochSeconds: number): number {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  if (formats.size < MOST_KEPT) formats.set(timeZone, format);
  const [, sign = "+", hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(epochSeconds * 1000)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}
