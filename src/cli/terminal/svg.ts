// A separate module, so that the bundle loads the SVG renderer only for `--svg`.
export { toSVG } from "../../index.js";
