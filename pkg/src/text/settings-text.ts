/** The `failsWhen` of a result, as the command line and the hooks word it. */
export function settingsText(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
    .join(", ");
}
