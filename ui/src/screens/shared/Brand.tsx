import "./shared.css";
import { common } from "../../i18n/common";

export function Brand() {
  return (
    <span class="brand">
      <img src="/icon.svg" alt="" />
      {common().appName}
    </span>
  );
}
