import "../features/setup/shared.css";
import { common } from "../locales/common";

export function Brand() {
  return (
    <span class="brand">
      <img src="/icon.svg" alt="" />
      {common().appName}
    </span>
  );
}
