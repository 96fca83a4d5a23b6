import { createLazyComponent } from "../../components/lazy-component.js";

export const ShareDialog = createLazyComponent(async () => (await import("./share-dialog.js")).ShareDialog);
