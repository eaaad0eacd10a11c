import { asText } from "../check/parts";
import { view, workspace } from "../state";

/** The settings of the Check view decide answers here too, so they must not be out of sight. */
export function SettingsNote() {
  const { parameters, context, anyParameters } = workspace.value;
  const settings = [
    ...Object.keys(parameters).map((name) => `parameter ${name}`),
    ...Object.entries(context).map(([key, value]) => `${key} = ${asText(value)}`),
    ...(anyParameters ? ["defaults ignored"] : []),
  ];
  if (settings.length === 0) return null;
  return (
    <p class="access-note">
      Read with these settings: {settings.join(", ")}.{" "}
      <button type="button" class="link" onClick={() => (view.value = "check")}>
        Change the settings
      </button>
    </p>
  );
}
