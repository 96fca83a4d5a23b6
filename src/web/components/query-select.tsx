import type { JSX } from "preact";
import { updateRouteParams, route } from "../route.js";
import { Select } from "./fields.js";

/** The option value for an absent parameter. It cannot collide with a label, which has no line break. */
const ANY_VALUE = "\n";

interface Props {
  readonly label: string;
  /** The name of the route parameter. */
  readonly name: string;
  /** The text of the option that removes the parameter. */
  readonly anyLabel: string;
  readonly options: readonly (readonly [string, string])[];
}

/** A select that is bound to a route parameter. A value that is not among `options` is added to them. */
export function QuerySelect({ label, name, anyLabel, options }: Props): JSX.Element {
  const value = route.value.params.get(name) ?? ANY_VALUE;
  const extraOptions =
    value === ANY_VALUE || options.some(([option]) => option === value) ? [] : [[value, value || "None"] as const];
  return (
    <Select
      label={label}
      value={value}
      options={[[ANY_VALUE, anyLabel], ...options, ...extraOptions]}
      onChange={(selected) => updateRouteParams({ [name]: selected === ANY_VALUE ? null : selected })}
    />
  );
}
