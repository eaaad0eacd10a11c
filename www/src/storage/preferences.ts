// A browser may refuse storage. The page then works without it, and `saved.ts` tells the user.
type Area = "localStorage" | "sessionStorage";

export function recall(area: Area, name: string): string | undefined {
  try {
    return window[area].getItem(`bylaw.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, name: string, value: string): void {
  try {
    if (recall(area, name) !== value) window[area].setItem(`bylaw.${name}`, value);
  } catch {}
}
